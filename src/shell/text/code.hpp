// The words of the Code page.
#pragma once

#include "base/phrase.hpp"
#include "base/unicode.hpp"
#include "os/files.hpp"

namespace noripan::text {

inline constexpr Label code{"Code", "코딩"};
inline constexpr Label write_it_yourself{"Write it yourself", "직접 코딩하기"};
inline constexpr Label code_note{"Write a bot or a rule in JavaScript or Python, and watch it.",
                                 "JavaScript나 Python으로 봇과 규칙을 짜고 지켜봐요."};
inline constexpr Label my_bot{"My bot", "내 봇"};
inline constexpr Phrase<int, int> write_the_rules{"Write the rules {} / {}", "규칙 짜기 {} / {}"};
inline constexpr Label open_in_editor{"Open in my editor", "편집기로 열기"};
inline constexpr Label edit_file{"Edit", "편집"};
inline constexpr Phrase<std::string> no_editor{
    "No editor could be started. Open this file yourself: {}",
    "편집기를 열지 못했어요. 이 파일을 직접 여세요: {}"};
inline constexpr Phrase<std::string> bot_invitation{"Write a bot that plays {}", "{} 봇 만들기"};
inline constexpr Label bot_invitation_note{
    "You get a short bot that already works. Change a line and save it, and see here what that "
    "changed.",
    "바로 돌아가는 짧은 봇을 받아요. 한 줄 고치고 저장하면 무엇이 달라졌는지 여기에 보여요."};
inline constexpr Phrase<std::string> start_in{"Start in {}", "{} 시작"};
inline constexpr Label use_own_file{"Use a file that I have…", "내 파일 고르기…"};
inline constexpr Label use_another_file{"Use another file", "다른 파일 쓰기"};
inline constexpr Label running_code{"Running…", "실행하는 중…"};

inline constexpr Phrase<int> move_says{"Move {}. The bot says", "{}수째, 봇의 말"};
inline constexpr Phrase<int> numbered_move{"Move {}", "{}수째"};
inline constexpr Phrase<std::string> bot_plays{"Its move: {}", "둘 수: {}"};
inline constexpr Label bot_is_done{"The game is over.", "게임이 끝났어요."};
inline constexpr Label bot_waits{"The other side is to move.", "상대가 둘 차례예요."};
inline constexpr Label bot_printed{"It printed", "출력"};
inline constexpr Phrase<int> numbered_deal{"Game {}", "{}번째 판"};
inline constexpr Label next_deal{"Next game", "다음 판"};
/// By `coding::Kit::Figure`.
inline constexpr std::array<Label, 3> measure_titles{
    {{"Wins in 1,000 games", "같은 1,000판의 승률"},
     {"Tries: fewer is better", "평균 횟수: 적을수록 좋아요"},
     {"Highest level beaten", "이긴 가장 높은 단계"}}};
inline constexpr Label your_bot{"Your bot", "내 봇"};
inline constexpr Label last_save{"Its last save", "지난 저장"};
inline constexpr Label run_again{"Run again", "다시 실행"};
inline constexpr Phrase<int, int> trial_progress{"{} of {} games", "{1}판 중 {0}판"};
inline constexpr Phrase<int> bad_games{"Went badly ({})", "잘 안 된 판 ({})"};
inline constexpr Label more_bad_games{"Show more", "더 보기"};
inline constexpr Label play_against_it{"Play against it", "내 봇과 겨루기"};
inline constexpr Label against_another_bot{"Against another bot…", "다른 봇과 붙이기…"};
inline constexpr Label against_computer_again{"Against the computer", "컴퓨터와 붙이기"};
inline constexpr Label send_to_room{"Send it into a room", "방에 보내기"};
inline constexpr Label add_my_bot{"Add my bot", "내 봇 넣기"};
inline constexpr Label take_bot_out{"Take my bot out", "내 봇 빼기"};
inline constexpr Phrase<std::string> bot_opponent_note{
    "You play against {}. The game goes into no records.",
    "상대는 {} 파일이에요. 기록에는 남지 않아요."};

inline constexpr Phrase<int> cases_pass{"All {} cases pass. Well done!",
                                        "{}가지 경우를 모두 통과했어요. 잘했어요!"};
inline constexpr Label save_to_go_on{"Save the file, and it goes on.",
                                     "파일을 저장하면 이어서 둬요."};
inline constexpr Label your_answer{"Your answer", "내 답"};
inline constexpr Label right_answer{"A right answer", "맞는 답"};
inline constexpr Label see_steps{"See the steps", "과정 보기"};
inline constexpr Label next_rule{"Next exercise", "다음 문제"};
inline constexpr Label in_words{"Words", "말"};

/// "mines_bot.js: Line 14: …"
inline Sentence about_file(const std::string& path, const Sentence& what) {
    return [name = excerpt(file_name_of(path), 60), what](Language in) {
        return name + ": " + what(in);
    };
}

/// By `Script`.
inline constexpr std::array<std::string_view, 2> script_titles{"JavaScript", "Python"};

}  // namespace noripan::text
