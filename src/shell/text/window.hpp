#pragma once

#include <array>

#include "contract/about.hpp"

/// The words of the window's shared parts.
namespace noripan::text {

inline constexpr Label product{"Noripan", "놀이판"};
inline constexpr Label new_game{"New game", "새 게임"};
inline constexpr Label undo{"Undo", "되돌리기"};
inline constexpr Label redo{"Redo", "되돌리기 취소"};
inline constexpr Label hint{"Hint", "힌트"};
inline constexpr Label panel{"Tools", "도구"};
inline constexpr Label menu{"Save, open and share", "저장, 열기, 공유"};
inline constexpr Label more_games{"More", "더 보기"};
inline constexpr Label game_setup{"Game settings", "게임 설정"};
inline constexpr Label own_game{"Game", "게임"};
inline constexpr Label are_you_sure{"Are you sure?", "정말 할까요?"};
inline constexpr Label go_ahead{"Yes, go ahead", "네, 할래요"};
inline constexpr Label stay{"No", "아니요"};
inline constexpr Label bring_back{"Bring back", "이전 게임 되살리기"};
inline constexpr Label dismiss{"Dismiss", "닫기"};
inline constexpr Label back{"Back", "돌아가기"};
inline constexpr Label pause{"Pause", "일시 정지"};
inline constexpr Label paused{"Paused", "일시 정지 중"};
inline constexpr Label paused_note{"The clock has stopped.", "시계가 멈춰 있어요."};
inline constexpr Label resume{"Resume", "계속하기"};
inline constexpr Phrase<std::string> not_saving{"Not saving. {}", "저장되지 않고 있어요. {}"};

inline constexpr Label overlays{"Debug overlays", "디버그 오버레이"};
inline constexpr Label inspector{"Inspector", "인스펙터"};
inline constexpr Label assisted{"Assisted", "도움 받음"};
inline constexpr Label assisted_no_record{"Assisted: sets no record", "도움 받음: 기록 제외"};
inline constexpr Label assisted_after_end{"The first result stands", "첫 결과만 기록돼요"};
inline constexpr Label assisted_causes{
    "By an overlay, a hint, an undo, a chosen seed or a known board",
    "오버레이, 힌트, 되돌리기, 시드 지정, 이미 본 판은 도움으로 쳐요"};
inline constexpr Label settings{"Settings", "설정"};
inline constexpr Label language{"Language", "언어"};
inline constexpr Label english{"English", "English"};
inline constexpr Label korean{"한국어", "한국어"};
inline constexpr Label korean_in_latin{"Korean", "Korean"};
inline constexpr Label theme{"Theme", "테마"};
inline constexpr Label light{"Light", "밝게"};
inline constexpr Label dark{"Dark", "어둡게"};
inline constexpr Label high_contrast{"High contrast", "고대비"};
inline constexpr Label interface_size{"Size", "화면 배율"};
inline constexpr Label automatic{"Auto", "자동"};
inline constexpr Phrase<long> size_note{
    "Auto follows the display, which asks for {}%, and grows with a large window.",
    "자동은 디스플레이 설정({}%)을 따르고, 창이 크면 함께 커져요."};
inline constexpr Phrase<long> size_limited{"This window has room for {}% only.",
                                           "창이 작아서 {}%로 보여 줘요."};
inline constexpr Label screen_and_sound{"Screen and sound", "화면과 소리"};
inline constexpr Label sound{"Sound", "소리"};
inline constexpr Label sound_note{"Each game has its own, and a few notes at the end.",
                                  "수를 둘 때와 게임이 끝날 때 작은 소리를 내요."};
inline constexpr Label sound_on{"Sound on", "소리 켜짐"};
inline constexpr Label sound_off{"Sound off", "소리 꺼짐"};
inline constexpr Label full_screen{"Full screen", "전체 화면"};
inline constexpr Label animations{"Animations", "애니메이션"};
inline constexpr Label animations_note{
    "Turn off for reduced motion: ripples, stones and traces then appear at once.",
    "끄면 움직임이 줄어들어요. 칸, 돌, 사다리 길이 바로 나타나요."};
inline constexpr Label draw_always{"Draw every frame", "항상 다시 그리기"};
inline constexpr Label draw_always_note{
    "Keeps drawing when nothing changes, which uses more power.",
    "바뀐 것이 없어도 화면을 계속 그려요. 전력을 더 써요."};

inline constexpr Label help{"How to play", "놀이 방법"};
inline constexpr Label rules{"Rules", "규칙"};
inline constexpr Label controls{"Controls", "조작"};
inline constexpr Label keys_everywhere{"In every game", "모든 게임 공통"};
inline constexpr Label start_card_keys{"Enter starts at once. Tab goes through the choices.",
                                       "엔터를 누르면 바로 시작해요. 탭으로 고를 수 있어요."};
inline constexpr Label page_keys{"Tab goes through the page.", "탭을 누르면 차례로 읽어요."};
inline constexpr Label speed_coach{"Speed coach", "속도 코치"};
inline constexpr Label pages{"Games and pages", "게임과 화면"};
inline constexpr Phrase<std::string> overlay_is_on{"{}: on", "{}: 켬"};
inline constexpr Label overlay_is_off{"Off", "끔"};
inline constexpr Label space_plays_again{"Space plays again.", "스페이스를 누르면 한 판 더 해요."};

inline constexpr std::array shared_keys{
    KeyHelp{{"F1", "F1"}, {"Rules and keys", "규칙과 조작법"}},
    KeyHelp{{"F2, Ctrl+N", "F2, Ctrl+N"}, new_game},
    KeyHelp{{"Space", "Space"}, {"After an ending: play again", "게임이 끝난 뒤 한 판 더"}},
    KeyHelp{{"Ctrl+1, Ctrl+2…", "Ctrl+1, Ctrl+2…"}, {"Choose a game", "게임 고르기"}},
    KeyHelp{{"Ctrl+T, Ctrl+L, Ctrl+R", "Ctrl+T, Ctrl+L, Ctrl+R"},
            {"Today, Learn, Records", "오늘의 도전, 배우기, 기록"}},
    KeyHelp{{"Ctrl+Z, Ctrl+Y", "Ctrl+Z, Ctrl+Y"}, {"Undo, redo", "되돌리기, 되돌리기 취소"}},
    KeyHelp{{"P", "P"},
            {"Pause a game with a clock, and resume it", "시계가 가는 게임 일시 정지, 계속하기"}},
    KeyHelp{{"Ctrl+S, Ctrl+O", "Ctrl+S, Ctrl+O"},
            {"Save the game to a file, open one", "게임을 파일로 저장, 열기"}},
    KeyHelp{{"Ctrl+Shift+C, Ctrl+V", "Ctrl+Shift+C, Ctrl+V"},
            {"Copy the game as text, paste one", "게임을 글로 복사, 붙여넣기"}},
    KeyHelp{{"Left, Right, Space", "왼쪽, 오른쪽, Space"},
            {"In a replay: step, play", "다시 보기에서 한 수씩 이동, 재생"}},
    KeyHelp{{"F3", "F3"},
            {"Show the mines or the answer. The game then counts as assisted.",
             "지뢰나 정답 보기. 도움 받은 게임으로 표시돼요."}},
    KeyHelp{{"F4, H", "F4, H"},
            {"Show what can be worked out; give a hint. Both count as assistance.",
             "분석 보기, 힌트. 둘 다 도움으로 쳐요."}},
    KeyHelp{{"F9", "F9"}, {"Open or close the tools", "도구 열기, 닫기"}},
    KeyHelp{{"F12", "F12"},
            {"Inspector: step through a move; see the state, the actions and the frame loop",
             "인스펙터: 한 단계씩 보기, 상태, 동작, 프레임 루프"}},
    KeyHelp{{"F7, F8, F6", "F7, F8, F6"},
            {"In the inspector: a step back, a step on, play the steps",
             "인스펙터에서 이전 단계, 다음 단계, 재생"}},
    KeyHelp{{"S, N, L, B", "S, N, L, B"},
            {"With a screen reader: hear the state, the neighbours, the line, the board",
             "화면 낭독기로 상황, 둘레, 줄, 판 전체 듣기"}},
    KeyHelp{{"Tab, Shift+Tab", "Tab, Shift+Tab"},
            {"Go from control to control; Enter presses it", "버튼 사이를 이동, Enter로 누르기"}},
    KeyHelp{{"Page Up, Page Down", "Page Up, Page Down"},
            {"Scroll a page, or the tools after Tab", "페이지 넘기기, Tab을 누른 뒤 도구 넘기기"}},
    KeyHelp{{"Ctrl with +, -, 0", "Ctrl과 +, -, 0"},
            {"Larger, smaller, the display's size", "화면 확대, 축소, 자동 배율"}},
    KeyHelp{{"Ctrl+M", "Ctrl+M"}, {"Sound on or off", "소리 켜기, 끄기"}},
    KeyHelp{{"Esc", "Esc"}, {"Back to the board", "게임판으로 돌아가기"}},
    KeyHelp{{"F11, Ctrl+Q", "F11, Ctrl+Q"}, {"Full screen, quit", "전체 화면, 끝내기"}},
};

}  // namespace noripan::text
