#pragma once

#include <array>

#include "base/phrase.hpp"
#include "contract/about.hpp"
#include "state/records.hpp"

/// The words of records, replays and sharing.
namespace noripan::text {

inline constexpr Label records{"Records", "기록"};
inline constexpr Label games_played{"Games", "게임"};
inline constexpr Label wins{"Wins", "승리"};
inline constexpr Label streak{"Streak", "연승"};
inline constexpr Label best_streak{"Longest", "최다 연승"};
/// By `Measure`.
inline constexpr std::array best_score{Label{"Best time", "최고 기록"},
                                       Label{"Fewest tries", "최소 시도"}};
inline constexpr Label honest_only{
    "Assisted games are listed, but do not count towards wins, streaks or bests.",
    "도움 받은 게임은 목록에만 남고 승리, 연승, 최고 기록에는 들어가지 않습니다."};
inline constexpr Phrase<std::string> progress{"Progress: {}", "기록 변화: {}"};
inline constexpr Label latest_wins{"Your latest wins; lower is better.",
                                   "최근 승리한 게임입니다. 낮을수록 좋습니다."};
inline constexpr Label win_rate{"Wins among the last ten games.", "직전 열 판의 승률입니다."};
inline constexpr Label nothing_to_plot{"A plot appears once there are wins to compare.",
                                       "비교할 승리 기록이 쌓이면 그래프가 나타납니다."};
inline constexpr Phrase<std::string> history{"History: {}", "지난 게임: {}"};
inline constexpr Label no_games{"No games yet. Each one that you finish is listed here.",
                                "아직 기록이 없습니다. 끝낸 게임이 여기에 쌓입니다."};
inline constexpr Label newer{"Newer", "이전"};
inline constexpr Label older{"Older", "다음"};
inline constexpr Phrase<int, int, int> page_range{"{} to {} of {}", "전체 {2}판 중 {0}~{1}"};
/// By `Ending`.
inline constexpr std::array endings{Label{"Won", "승리"}, Label{"Lost", "패배"},
                                    Label{"Drawn", "무승부"}, Label{"Done", "완료"},
                                    Label{"Abandoned", "중단"}};
inline constexpr Label export_csv{"Export CSV", "CSV로 내보내기"};
inline constexpr Label delete_records{"Delete…", "삭제…"};
inline constexpr Label delete_question{"Delete records for good? This cannot be undone.",
                                       "기록을 삭제할까요? 되돌릴 수 없습니다."};
inline constexpr Phrase<std::string> delete_preset{"Delete {}", "{} 기록 삭제"};
inline constexpr Label delete_all{"Delete everything", "모든 기록 삭제"};

inline constexpr Label replay{"Replay", "다시 보기"};
inline constexpr Phrase<std::string> replay_of{"Replay: {}", "{} 다시 보기"};
inline constexpr Label to_start{"To the start", "처음으로"};
inline constexpr Label step_back{"One move back", "한 수 뒤로"};
inline constexpr Label step_on{"One move on", "한 수 앞으로"};
inline constexpr Label play_replay{"Play", "재생"};
inline constexpr Label play{"Play from here", "여기서 이어 하기"};
inline constexpr Label retry{"Retry", "재도전"};
inline constexpr Label retry_note{"The same board again, as an assisted game (R)",
                                  "같은 판을 다시 합니다. 도움 받은 게임이 됩니다 (R)"};
inline constexpr Label review{"Review", "복기"};
inline constexpr Label review_keys{"Up and Down go from one to the next.",
                                   "위, 아래 방향키로 차례로 볼 수 있습니다."};
inline constexpr Label nothing_to_review{"No move stands out.", "특별히 짚어 볼 장면이 없습니다."};
inline constexpr Label file_format{"Format", "형식"};
inline constexpr Label close{"Close", "닫기"};

inline constexpr Label share{"Share and replay", "공유와 다시 보기"};
inline constexpr Label daily{"Daily", "오늘의 도전"};
inline constexpr Label daily_in_short{"Daily", "오늘"};
inline constexpr Label daily_note{"Everyone gets the same game today. Your first attempt counts.",
                                  "오늘은 모두가 같은 문제를 풉니다. 첫 도전만 기록됩니다."};
inline constexpr Label save_game{"Save…", "저장…"};
inline constexpr Label open_game{"Open…", "열기…"};
inline constexpr Label copy_game{"Copy", "복사"};
inline constexpr Label paste_game{"Paste", "붙여넣기"};
inline constexpr Label export_marks{
    "The file holds the answer, so saving or copying now marks the game as assisted.",
    "파일에 정답이 들어 있어서 지금 저장하거나 복사하면 도움 받은 게임이 됩니다."};

/// By `FilePurpose`.
inline constexpr std::array file_titles{
    Label{"Open a game", "게임 열기"}, Label{"Save the game", "게임 저장"},
    Label{"Export the records", "기록 내보내기"}, Label{"Save a file", "파일로 저장"}};
inline constexpr Label file_name{"Name", "이름"};
inline constexpr Label open{"Open", "열기"};
inline constexpr Label save{"Save", "저장"};
inline constexpr Label folder_up{"Up", "상위 폴더"};
inline constexpr Label empty_folder{"This folder is empty.", "빈 폴더입니다."};
inline constexpr Label replace_question{"A file has that name already. Replace it?",
                                        "같은 이름의 파일이 있습니다. 덮어쓸까요?"};
inline constexpr Label replace{"Replace", "덮어쓰기"};

inline constexpr Label records_summary{"List the games on record", "기록 보기"};
inline constexpr Label csv_option{"Answer in CSV", "CSV로 출력하기"};
inline constexpr Label info_summary{"Describe a saved game", "저장한 게임의 정보 보기"};
inline constexpr Label file_option{"A saved game, replay, board or position",
                                   "저장한 게임, 리플레이, 판 또는 장면 파일"};
inline constexpr Label still_playing{"Not finished", "진행 중"};
inline constexpr Phrase<std::string, std::string, std::string, std::string> game_info{
    "{} ({}): {}, {}", "{} ({}): {}, {}"};
inline constexpr Phrase<std::string> seed_line{"Seed: {}", "시드: {}"};

/// "12.34 s" or "5 tries".
std::string describe_score(Language in, Measure measure, std::int64_t score);
/// Empty for a record without one.
std::string describe_score(Language in, const Record& record);

}  // namespace noripan::text
