<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.noripan.Noripan</id>
  <name>Noripan</name>
  <name xml:lang="ko">놀이판</name>
  <summary>The small games Koreans grow up with</summary>
  <summary xml:lang="ko">어릴 적부터 하던 작은 게임 모음</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Noripan has Minesweeper, Number Baseball, the ladder draw, tic-tac-toe and Omok in one window,
      in Korean and English. Every move is saved as it is made, and every game can be replayed.
    </p>
    <p xml:lang="ko">
      놀이판은 지뢰찾기, 숫자야구, 사다리타기, 틱택토, 오목을 창 하나에 담았습니다. 한 수 둘 때마다
      저절로 저장되고, 끝난 판은 언제든 다시 볼 수 있습니다.
    </p>
  </description>
  <launchable type="desktop-id">org.noripan.Noripan.desktop</launchable>
  <provides>
    <binary>noripan</binary>
    <binary>pbrain-noripan</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
