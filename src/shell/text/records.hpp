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
inline constexpr Label win_rate_means{"Wins, among the games without help.",
                                      "도움 없이 한 게임 중에서 이긴 비율이에요."};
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
inline constexpr Label was_paused{"Paused", "멈춤"};
inline constexpr Label none_played{"No games yet. Each one that you finish is listed here.",
                                   "아직 기록이 없어요. 끝낸 게임이 여기에 쌓여요."};
inline constexpr Label none_imported{
    "Replays that you import are kept here, apart from your own games.",
    "가져온 다시 보기 파일은 내 게임과 따로 여기에 모여요."};
inline constexpr Label none_match{"No game fits these choices.", "조건에 맞는 게임이 없어요."};
inline constexpr Label previous_page{"Previous", "이전"};
inline constexpr Label next_page{"Next", "다음"};
inline constexpr Phrase<int, int, int> page_range{"{} to {} of {}", "전체 {2}판 중 {0}~{1}"};

inline constexpr Label none_of_own{
    "Those games can be replayed by whoever started them.",
    "함께 한 판은 그 판을 시작한 사람의 기록에서 다시 볼 수 있어요."};
inline constexpr Label import_replays{"Import replays…", "파일 가져오기…"};
inline constexpr Label import_note{
    "Go into a folder, then press Import. The folders within it are read too.",
    "폴더에 들어가서 가져오기를 누르세요. 그 안의 폴더도 함께 읽어요."};
inline constexpr Label finding_replays{"Looking for replays…", "다시 보기 파일을 찾는 중…"};
inline constexpr Label no_replays{"No replays were found there.",
                                  "다시 보기 파일을 찾지 못했어요."};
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
inline constexpr Label delete_records{"Delete…", "지우기…"};
/// By `Collection`.
inline constexpr std::array delete_questions{
    Label{"Delete records for good? This cannot be undone.", "기록을 지울까요? 되돌릴 수 없어요."},
    Label{"Delete replays from the library? Their files stay.",
          "보관함에서 지울까요? 원래 파일은 그대로 남아요."}};
inline constexpr Phrase<std::string> delete_preset{"Delete the {} records", "{} 기록 지우기"};
inline constexpr Label delete_all{"Delete everything", "모든 기록 지우기"};

inline constexpr Label replay{"Replay", "다시 보기"};
inline constexpr Phrase<std::string> replay_of{"Replay: {}", "{} 다시 보기"};
inline constexpr Label to_start{"To the start", "처음으로"};
inline constexpr Label step_back{"Previous move", "이전 수"};
inline constexpr Label step_on{"Next move", "다음 수"};
inline constexpr Label play_replay{"Play", "재생"};
inline constexpr Label play{"Play from here", "여기서 이어 하기"};
inline constexpr Label retry{"The same board again", "같은 판 다시 하기"};
inline constexpr Label review{"Key moves", "짚어 볼 수"};
inline constexpr Label review_keys{"Up and Down go from one to the next.",
                                   "위, 아래 방향키로 차례로 볼 수 있어요."};
inline constexpr Label nothing_to_review{"No move stands out.", "특별히 짚어 볼 장면이 없어요."};
inline constexpr Label file_format{"Format", "형식"};
inline constexpr Label close{"Close", "닫기"};

inline constexpr Label daily_game{"Daily game", "오늘의 문제"};
inline constexpr Label save_game{"Save…", "저장…"};
inline constexpr Label open_game{"Open…", "열기…"};
inline constexpr Label copy_game{"Copy the game", "게임 복사"};
inline constexpr Label paste_game{"Paste a game", "게임 붙여넣기"};
inline constexpr Label export_marks{
    "The file holds the answer, so saving or copying now marks the game as assisted.",
    "파일에 정답이 들어 있어서 지금 저장하거나 복사하면 도움 받은 게임이 돼요."};

/// By `FilePurpose`.
inline constexpr std::array file_titles{
    Label{"Open a game", "게임 열기"},
    Label{"Save the game", "게임 저장"},
    Label{"Export the records", "기록 내보내기"},
    Label{"Save a file", "파일로 저장"},
    Label{"Import replays", "게임 파일 가져오기"},
    Label{"Choose your own program. It will be run", "실행할 내 프로그램 고르기"},
    Label{"Choose the other bot. It will be run", "실행할 상대 봇 고르기"}};
inline constexpr Label file_name{"Name", "이름"};
inline constexpr Label open{"Open", "열기"};
inline constexpr Label save{"Save", "저장"};
/// Likewise.
inline constexpr std::array file_verbs{open,
                                       save,
                                       save,
                                       save,
                                       Label{"Import", "가져오기"},
                                       Label{"Run", "실행"},
                                       Label{"Run", "실행"}};
/// By `UsualFolder`.
inline constexpr std::array usual_folders{Label{"Home", "홈"}, Label{"Desktop", "바탕 화면"},
                                          Label{"Documents", "문서"},
                                          Label{"Downloads", "다운로드"}};
inline constexpr Label all_files{"All files", "모든 파일"};
inline constexpr Label game_files{"Games and replays", "게임과 다시 보기"};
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
inline constexpr Label person_option{"Whose games; without it, of whoever played last",
                                     "누구의 기록을 볼지 (없으면 마지막으로 게임한 사람)"};
inline constexpr Phrase<std::string> no_such_person{"Nobody here is called \"{}\".",
                                                    "그런 이름의 사람이 없습니다: \"{}\""};
inline constexpr Label info_summary{"Describe saved games", "저장한 게임의 정보 보기"};
inline constexpr Label file_option{"A saved game, replay, board or position",
                                   "저장한 게임, 다시 보기, 판 또는 장면 파일"};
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
