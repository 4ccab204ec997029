#include "text/baseball.hpp"

#include "text/shell.hpp"

namespace noripan::baseball {
namespace {

constexpr std::array<Label, Game::presets.size()> presets{{
    {"Three digits", "세 자리"},
    {"Four digits", "네 자리"},
}};

constexpr std::array rules{
    Label{
        "The secret is a row of different digits, and it may start with 0. Find it in as few "
        "tries as you can.",
        "정답은 서로 다른 숫자로 이루어져 있고 0으로 시작할 수도 있습니다. 되도록 적은 횟수로 맞혀 "
        "보세요."},
    Label{
        "A digit in the right place is a strike (S). A digit that the secret has elsewhere is a "
        "ball (B). Against 280, the guess 820 scores 2B1S.",
        "숫자와 자리가 모두 맞으면 스트라이크(S), 숫자는 있지만 자리가 다르면 볼(B)입니다. 정답이 "
        "280일 때 820은 2B1S입니다."},
    Label{"With three digits you have as many tries as you like, and a guess may repeat a digit. "
          "With four you have ten tries, and it may not.",
          "세 자리는 횟수 제한이 없고 같은 숫자를 여러 번 써도 됩니다. 네 자리는 기회가 열 번이고 "
          "같은 숫자를 두 번 쓸 수 없습니다."},
};

constexpr std::array keys{
    KeyHelp{{"Digits", "숫자 키"}, {"Type a guess", "숫자 입력"}},
    KeyHelp{{"Enter", "Enter"}, words::pitch},
    KeyHelp{{"Backspace, Delete", "Backspace, Delete"},
            {"Erase one digit, or all", "한 글자 지우기, 모두 지우기"}},
    KeyHelp{{"Ctrl+V", "Ctrl+V"}, {"Paste a guess", "숫자 붙여넣기"}},
};

constexpr About about_game{
    {"Number Baseball", "숫자야구"}, presets, {"Show the secret", "정답 보기"}, rules, keys};

}  // namespace

const About& about(Game /*game*/) {
    return about_game;
}

std::string describe(Language in, const Refusal& refusal) {
    using Reason = Refusal::Reason;
    switch (refusal.reason) {
    case Reason::not_a_digit:
        return Phrase<std::string>{"\"{}\" is not a digit.", "숫자가 아닌 글자가 있습니다: \"{}\""}(
            in, refusal.character);
    case Reason::too_short:
        return Phrase<int>{"Too short: {} digits are needed.",
                           "너무 짧습니다. 숫자 {}개를 입력하세요."}(in, refusal.length);
    case Reason::too_long:
        return Phrase<int>{"Too long: {} digits are needed.",
                           "너무 깁니다. 숫자 {}개만 입력하세요."}(in, refusal.length);
    case Reason::repeated_digit:
        return Phrase<std::string>{"{} is repeated: the digits must all differ.",
                                   "같은 숫자({})를 두 번 쓸 수 없습니다."}(in, refusal.character);
    case Reason::game_over: return text::game_over(in);
    case Reason::out_of_turn: break;
    }
    return text::out_of_turn(in);
}

std::string describe(Language in, const Setup& setup, Score score) {
    const bool all_strikes = score.strikes == setup.digits;
    if (setup.style == ScoreStyle::labelled) {
        return all_strikes ? Label{"Correct!", "정답입니다!"}(in)
                           : fmt::format("S: {},B: {}", score.strikes, score.balls);
    }
    if (all_strikes || score.balls == setup.digits) {
        return fmt::format("{}{}", setup.digits, all_strikes ? 'S' : 'B');
    }
    return fmt::format("{}B{}S", score.balls, score.strikes);
}

std::string describe_end(Language in, const Visible& game) {
    constexpr Counted won{"You won in {} try!", {"You won in {} tries!", "{}번 만에 맞혔습니다!"}};
    constexpr Label gave_up{"You gave up.", "포기했습니다."};
    constexpr Label out_of_tries{"Out of tries!", "도전 실패!"};
    constexpr Phrase<std::string, std::string> with_secret{"{} The secret was {}.",
                                                           "{} 정답은 {}입니다."};
    const std::string end = game.outcome.status == Status::won
                                ? won(in, static_cast<int>(game.tries.size()))
                                : (game.gave_up ? gave_up : out_of_tries)(in);
    return with_secret(in, end, game.secret.value());
}

}  // namespace noripan::baseball
