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
inline constexpr Label best{"Best", "최고 기록"};
inline constexpr Label honest_only{
    "Assisted games are listed, but count for no rate, streak or best.",
    "도움 받은 게임은 목록에만 남고 승률, 연승, 최고 기록에는 들어가지 않아요."};
inline constexpr Label by_setup{"By opponent and rules", "상대와 규칙별"};
inline constexpr Label top_ten{"Top ten", "베스트 10"};

inline constexpr Phrase<std::string> progress{"Progress: {}", "기록 추이: {}"};
inline constexpr Label win_rate{"Win %", "승률"};
inline constexpr Label win_rate_means{
    "Unassisted wins, of all games but those that had help from the start.",
    "도움 없이 이긴 비율이에요. 처음부터 도움을 받은 게임은 빼고 계산해요."};
inline constexpr Label recent_win_rate{"Last 10 games", "최근 10판 승률"};
inline constexpr Label recent_win_rate_means{"The same, of the latest ten games.",
                                             "가장 최근 10판만 계산한 승률이에요."};
inline constexpr Label best_streak{"Longest streak", "최다 연승"};
inline constexpr Label best_streak_means{"The most wins in a row.",
                                         "가장 길게 이어 간 연승이에요."};
inline constexpr Label recent_score{"Recent average", "최근 평균"};
inline constexpr Label recent_score_means{"The mean of the latest ten wins.",
                                          "최근에 이긴 10판의 평균이에요."};
inline constexpr Label draws{"Draws", "무승부"};
inline constexpr Label draws_means{"Games that nobody won.", "승부가 나지 않은 게임이에요."};
inline constexpr Label plot_of_scores{"Wins by date. Lower is better.",
                                      "이긴 게임을 날짜순으로 그렸어요. 낮을수록 좋아요."};
inline constexpr Label plot_of_win_rate{"Wins among the last ten games, by date.",
                                        "최근 10판 승률을 날짜순으로 그렸어요."};
inline constexpr Label nothing_to_plot{"A plot appears once there are wins to compare.",
                                       "이긴 게임이 쌓이면 그래프가 나타나요."};

// By the enums of `RecordsQuery`.
inline constexpr std::array collections{Label{"My games", "내 게임"}, Label{"Library", "보관함"}};
inline constexpr std::array periods{Label{"All time", "전체"}, Label{"30 days", "30일"},
                                    Label{"7 days", "7일"}};
inline constexpr std::array filters{Label{"All", "전체"}, Label{"Won", "승리"},
                                    Label{"Lost", "패배"}};
inline constexpr std::array orders{Label{"Newest", "최신순"}, Label{"Oldest", "오래된 순"},
                                   Label{"Best", "기록순"}};

inline constexpr Label history{"History", "지난 게임"};
inline constexpr Label none_played{"No games yet. Each one that you finish is listed here.",
                                   "아직 기록이 없어요. 끝낸 게임이 여기에 쌓여요."};
inline constexpr Label none_imported{
    "Replays that you import are kept here, apart from your own games.",
    "가져온 리플레이는 내 게임과 따로 여기에 모여요."};
inline constexpr Label none_match{"No game fits these choices.", "조건에 맞는 게임이 없어요."};
inline constexpr Label previous_page{"Previous", "이전"};
inline constexpr Label next_page{"Next", "다음"};
inline constexpr Phrase<int, int, int> page_range{"{} to {} of {}", "전체 {2}판 중 {0}~{1}"};

inline constexpr Label import_replays{"Import replays…", "리플레이 가져오기…"};
inline constexpr Label import_note{
    "Go into a folder, then press Import. The folders within it are read too.",
    "폴더에 들어가서 가져오기를 누르세요. 그 안의 폴더도 함께 읽어요."};
inline constexpr Label finding_replays{"Looking for replays…", "리플레이를 찾는 중…"};
inline constexpr Label no_replays{"No replays were found there.", "리플레이를 찾지 못했어요."};
inline constexpr Phrase<int, int> importing{"Importing: {} of {}", "{1}개 중 {0}개 가져오는 중"};
inline constexpr Phrase<int, int, int> imported{
    "{} added · {} here already · {} left out",
    "{}개 추가 · 이미 있는 것 {}개 · 가져오지 못한 것 {}개"};
inline constexpr Label stop_import{"Stop", "그만"};

/// By `Ending`.
inline constexpr std::array endings{Label{"Won", "승리"}, Label{"Lost", "패배"},
                                    Label{"Drawn", "무승부"}, Label{"Done", "완료"},
                                    Label{"Abandoned", "중단"}};
inline constexpr Label export_csv{"Export CSV", "CSV로 내보내기"};
inline constexpr Label delete_records{"Delete…", "삭제…"};
/// By `Collection`.
inline constexpr std::array delete_questions{
    Label{"Delete records for good? This cannot be undone.",
          "기록을 삭제할까요? 되돌릴 수 없어요."},
    Label{"Delete replays from the library? Their files stay.",
          "보관함에서 삭제할까요? 원래 파일은 그대로 남아요."}};
inline constexpr Phrase<std::string> delete_preset{"Delete {}", "{} 기록 삭제"};
inline constexpr Label delete_all{"Delete everything", "모든 기록 삭제"};

inline constexpr Label replay{"Replay", "다시 보기"};
inline constexpr Phrase<std::string> replay_of{"Replay: {}", "{} 다시 보기"};
inline constexpr Label to_start{"To the start", "처음으로"};
inline constexpr Label step_back{"Previous move", "이전 수"};
inline constexpr Label step_on{"Next move", "다음 수"};
inline constexpr Label play_replay{"Play", "재생"};
inline constexpr Label play{"Play from here", "여기서 이어 하기"};
inline constexpr Label retry{"Retry", "재도전"};
inline constexpr Label retry_note{"The same board again, as an assisted game (R)",
                                  "같은 판을 다시 해요. 도움 받은 게임이 돼요 (R)"};
inline constexpr Label review{"Review", "복기"};
inline constexpr Label review_keys{"Up and Down go from one to the next.",
                                   "위, 아래 방향키로 차례로 볼 수 있어요."};
inline constexpr Label nothing_to_review{"No move stands out.", "특별히 짚어 볼 장면이 없어요."};
inline constexpr Label file_format{"Format", "형식"};
inline constexpr Label close{"Close", "닫기"};

inline constexpr Label share{"Share and replay", "공유와 다시 보기"};
inline constexpr Label daily{"Daily challenge", "오늘의 도전"};
inline constexpr Label daily_game{"Daily game", "오늘의 문제"};
inline constexpr Label daily_note{
    "Everyone gets the same game at this preset today. Your first attempt counts.",
    "오늘은 모두가 같은 문제를 풀어요. 첫 도전만 기록돼요."};
inline constexpr Label save_game{"Save…", "저장…"};
inline constexpr Label open_game{"Open…", "열기…"};
inline constexpr Label copy_game{"Copy", "복사"};
inline constexpr Label paste_game{"Paste", "붙여넣기"};
inline constexpr Label export_marks{
    "The file holds the answer, so saving or copying now marks the game as assisted.",
    "파일에 정답이 들어 있어서 지금 저장하거나 복사하면 도움 받은 게임이 돼요."};

/// By `FilePurpose`.
inline constexpr std::array file_titles{Label{"Open a game", "게임 열기"},
                                        Label{"Save the game", "게임 저장"},
                                        Label{"Export the records", "기록 내보내기"},
                                        Label{"Save a file", "파일로 저장"},
                                        Label{"Import replays", "리플레이 가져오기"},
                                        Label{"Open a list of names", "명단 열기"},
                                        Label{"Verify a saved draw", "저장한 사다리 확인"}};
inline constexpr Label file_name{"Name", "이름"};
inline constexpr Label open{"Open", "열기"};
inline constexpr Label save{"Save", "저장"};
/// Likewise.
inline constexpr std::array file_verbs{open, save, save, save, Label{"Import", "가져오기"},
                                       open, open};
/// By `UsualFolder`.
inline constexpr std::array usual_folders{Label{"Home", "홈"}, Label{"Desktop", "바탕 화면"},
                                          Label{"Documents", "문서"},
                                          Label{"Downloads", "다운로드"}};
inline constexpr Label all_files{"All files", "모든 파일"};
inline constexpr Label game_files{"Games and replays", "게임과 리플레이"};
inline constexpr Label list_files{"Lists of names", "명단"};
inline constexpr Label in_desktop_dialog{"Choose in the window that has opened.",
                                         "새로 열린 창에서 골라 주세요."};
inline constexpr Label choose_here{"Choose here instead", "여기서 고르기"};
inline constexpr Label no_such_files{"No file here is of that type.", "이 형식의 파일이 없어요."};
inline constexpr Label folder_up{"Up", "상위 폴더"};
inline constexpr Label empty_folder{"This folder is empty.", "빈 폴더예요."};
inline constexpr Label replace_question{"A file has that name already. Replace it?",
                                        "같은 이름의 파일이 있어요. 덮어쓸까요?"};
inline constexpr Label replace{"Replace", "덮어쓰기"};

inline constexpr Label no_games{"No games yet. Each one that you finish is listed here.",
                                "아직 기록이 없습니다. 끝낸 게임이 여기에 쌓입니다."};
inline constexpr Label records_summary{"List the games on record", "기록 보기"};
inline constexpr Label csv_option{"Answer in CSV", "CSV로 출력하기"};
inline constexpr Label info_summary{"Describe saved games", "저장한 게임의 정보 보기"};
inline constexpr Label file_option{"A saved game, replay, board or position",
                                   "저장한 게임, 리플레이, 판 또는 장면 파일"};
inline constexpr Label still_playing{"Not finished", "진행 중"};
inline constexpr Phrase<std::string, std::string, std::string, std::string> game_info{
    "{} ({}): {}, {}", "{} ({}): {}, {}"};
inline constexpr Phrase<std::string> seed_line{"Seed: {}", "시드: {}"};

/// "5.2 tries".
std::string describe_mean(Language in, Measure measure, double score);

/// Of a share from 0 to 1; a dash for none.
std::string percent(std::optional<double> part);

/// Empty for a record without one.
std::string describe_score(Language in, const Record& record);

}  // namespace noripan::text
