<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-noripan">
    <comment>Noripan game</comment>
    <comment xml:lang="ko">놀이판 게임</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="noripan-game "/></magic>
    <glob pattern="*.noripan"/>
  </mime-type>
  <mime-type type="application/x-piskvork">
    <comment>Omok record</comment>
    <comment xml:lang="ko">오목 기보</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="Piskvorky "/></magic>
    <glob pattern="*.psq"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay or board</comment>
    <comment xml:lang="ko">지뢰찾기 리플레이 또는 판</comment>
    <!-- Above the usual weight, at which AVI video claims it too. -->
    <glob pattern="*.avf" weight="60"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.rmv"/>
    <glob pattern="*.rawvf"/>
    <glob pattern="*.mbf"/>
  </mime-type>
</mime-info>
