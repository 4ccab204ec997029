#pragma once

#include <array>
#include <string>

#include "base/phrase.hpp"
#include "state/action_log.hpp"

/// The inspector's words.
namespace noripan::text {

inline constexpr Label step_through{"Step through", "한 단계씩"};
inline constexpr Label nothing_to_step{"Make a move, then watch here how the rules make it.",
                                       "한 수를 두면 규칙이 하는 일을 여기서 볼 수 있어요."};
inline constexpr Counted invite_to_step{
    "The rules make this move in {} step. Press F8 to see it.",
    {"The rules make this move in {} steps. Play them, or take one at a time with F8.",
     "규칙은 이 수를 {}단계로 처리해요. 재생하거나 F8로 하나씩 보세요."}};
inline constexpr Label previous_step{"Previous step (F7)", "이전 단계 (F7)"};
inline constexpr Label next_step{"Next step (F8)", "다음 단계 (F8)"};
inline constexpr Label play_steps{"Play the steps (F6)", "단계 재생 (F6)"};
inline constexpr Label stop_steps{"Pause (F6)", "멈추기 (F6)"};
inline constexpr Label empty_data{"empty", "없음"};

inline constexpr Phrase<int, int> at_step{"Step {} of {}", "{1}단계 중 {0}단계"};
inline constexpr Label looking_back{"The board as it was", "그때의 판"};
inline constexpr Label back_to_game{"Back to now (Esc)", "지금으로 (Esc)"};

inline constexpr Label game_state{"GameState", "게임 상태 (GameState)"};
inline constexpr Label pointed_at{"Pointed at", "가리킨 곳"};
inline constexpr Label point_at_board{"nothing yet", "아직 없음"};

inline constexpr Label actions{"Actions: cause and change", "동작: 원인과 변화"};
inline constexpr Label no_actions{"Nothing has happened yet.", "아직 아무 일도 없었어요."};
inline constexpr Label newer_actions{"Newer", "최근"};
inline constexpr Label older_actions{"Older", "이전"};
inline constexpr Label changed_nothing{"Nothing changed", "바뀐 것 없음"};
inline constexpr Label changed_all{"Another game is on the table", "판이 새로 놓였어요"};
/// By `Deed`. A move has words of its own.
inline constexpr std::array deeds{Label{"Move", "수 두기"},
                                  Label{"Refused move", "둘 수 없는 수"},
                                  Label{"Start a game", "게임 시작"},
                                  Label{"Undo", "되돌리기"},
                                  Label{"Redo", "되돌리기 취소"},
                                  Label{"Ask for a hint", "힌트 요청"},
                                  Label{"Pause or resume", "일시 정지, 계속하기"},
                                  Label{"Switch an overlay", "오버레이 전환"},
                                  Label{"Go to a page", "페이지 이동"},
                                  Label{"Open or close the tools", "도구 열기, 닫기"},
                                  Label{"Change a setting", "설정 바꾸기"}};
/// By `Turn`, where no click or key is known.
inline constexpr std::array movers{Label{"A player", "플레이어"}, Label{"The dealer", "딜러"},
                                   Label{"The computer", "컴퓨터"}};
inline constexpr Label by_program{"The program", "프로그램"};
/// Empty for none.
std::string describe(Language in, const Cause& cause);

inline constexpr Label frame_loop{"Frame loop", "프레임 루프"};
/// By `Phase`.
inline constexpr std::array phases{Label{"Input", "입력"}, Label{"Update", "갱신"},
                                   Label{"Draw", "그리기"}, Label{"Present", "화면 표시"}};
inline constexpr Phrase<double, double> phase_times{"mean {:.2f}, most {:.2f} ms",
                                                    "평균 {:.2f}, 최대 {:.2f} ms"};
inline constexpr Phrase<long> frame_number{"Frame {}", "프레임 {}"};
inline constexpr Label hold_loop{"Hold", "루프 세우기"};
inline constexpr Label run_loop{"Run", "계속"};
inline constexpr Label one_frame{"One frame", "한 프레임"};
inline constexpr Label hold_note{
    "While it is held, the clock stands still and a move waits for the next frame.",
    "루프를 세우면 시계가 멈추고, 둔 수는 다음 프레임을 기다려요."};
inline constexpr Phrase<long> held_at{"Loop held at frame {}", "{}프레임에서 루프를 세웠어요"};
inline constexpr Label move_waits{"a move waits", "한 수 대기 중"};

}  // namespace noripan::text
