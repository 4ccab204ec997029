#include "games/baseball/text/game.hpp"

namespace noripan::baseball {
namespace {

constexpr std::array<Label, Game::presets.size()> presets{{
    {"3 digits", "세 자리"},
    {"4 digits", "네 자리"},
    {"House rules", "우리 규칙"},
    {"Duel", "대결"},
    {"Helper", "도우미"},
}};

constexpr std::array duel_categories{Label{"Duel, easy", "대결 (쉬움)"},
                                     Label{"Duel, normal", "대결 (보통)"},
                                     Label{"Duel, best", "대결 (최강)"}};

constexpr std::array how_to_play{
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
    Label{"In a duel each side sets a secret and hunts the other's. Both get the same number of "
          "tries, so it can be a draw. The helper suggests guesses for a game that you play "
          "elsewhere.",
          "대결에서는 서로 정답을 정하고 상대의 것을 맞힙니다. 기회가 똑같이 주어지므로 비길 수도 "
          "있습니다. 도우미는 다른 곳에서 하는 게임의 다음 수를 알려 줍니다."},
};

constexpr std::array keys{
    KeyHelp{{"Digits", "숫자 키"}, {"Type a guess", "숫자 입력"}},
    KeyHelp{{"Enter", "Enter"}, words::pitch},
    KeyHelp{{"Backspace, Delete", "Backspace, Delete"},
            {"Erase one digit, or all", "한 글자 지우기, 모두 지우기"}},
    KeyHelp{{"Left, Right, Space", "왼쪽, 오른쪽, Space"},
            {"Memo: choose a digit, and mark it out, in or in a place",
             "메모: 숫자를 골라 없음, 있음, 자리 표시하기"}},
    KeyHelp{{"Ctrl+V", "Ctrl+V"}, {"Paste a guess", "숫자 붙여넣기"}},
};

std::string describe_duel_end(Language in, const Visible& game, Seats<Level> seats) {
    if (!game.outcome.winner) {
        const bool found = game.sheets.first.tries.back().guess == game.sheets.first.secret;
        return (found ? Label{"A draw: both found it in the same turn.",
                              "무승부! 같은 회에 둘 다 맞혔습니다."}
                      : Label{"A draw: neither found it in time.",
                              "무승부! 둘 다 맞히지 못했습니다."})(in);
    }
    if (game.gave_up && seats.computer) {
        return Label{"You gave up, so the computer wins.", "기권하여 컴퓨터가 이겼습니다."}(in);
    }
    if (game.gave_up) {
        return Phrase<std::string>{"{} gave up.", "{} 기권."}(in,
                                                              side_name(in, seats, *game.gave_up)) +
               ' ' +
               Phrase<std::string>{"{} wins!", "{} 승리!"}(
                   in, side_name(in, seats, *game.outcome.winner));
    }
    if (seats.computer) {
        return (!seats.is_computer(game.outcome.winner)
                    ? Label{"You win the duel!", "대결에서 이겼습니다!"}
                    : Label{"The computer wins the duel.", "컴퓨터가 이겼습니다."})(in);
    }
    return Phrase<std::string>{"{} wins!", "{} 승리!"}(in,
                                                       side_name(in, seats, *game.outcome.winner));
}

}  // namespace

constexpr About about{{"Number Baseball", "숫자야구"},
                      presets,
                      {"Show the secret", "정답 보기"},
                      how_to_play,
                      keys,
                      {"Show chances", "후보 보기"},
                      duel_categories};

std::string describe(Language in, const Setup& setup) {
    const Rules& rules = setup.rules;
    if (!rules.has_house_rules()) {
        return "";
    }
    const Label& detail = rules.mode == Mode::duel
                              ? words::rivals[rival_in(setup)]
                              : words::zero_rules[static_cast<int>(rules.zero)];
    return Phrase<int, std::string>{"{} digits · {}", "{}자리 · {}"}(in, rules.digits, detail(in));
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
    case Reason::hidden_repeat:
        return Label{"The digits of a secret must all differ.",
                     "정답의 숫자는 모두 달라야 합니다."}(in);
    case Reason::repeated_digit:
        return Phrase<std::string>{"{} is repeated: the digits must all differ.",
                                   "같은 숫자({})를 두 번 쓸 수 없습니다."}(in, refusal.character);
    case Reason::no_zero:
        return Label{"These rules use the digits 1 to 9 only.",
                     "1부터 9까지만 쓸 수 있습니다."}(in);
    case Reason::no_leading_zero:
        return Label{"These rules allow no 0 in front.", "맨 앞에는 0을 쓸 수 없습니다."}(in);
    case Reason::bad_rules:
        return Phrase<int>{"A secret has 3 to 5 digits, and a limit is 1 to {} tries.",
                           "정답은 3~5자리, 횟수 제한은 1~{}번이어야 합니다."}(in, highest_limit);
    case Reason::bad_note:
        return Label{"A note needs a digit and a place that exist.",
                     "없는 숫자나 자리에는 메모할 수 없습니다."}(in);
    case Reason::too_many_rows:
        return Phrase<int>{"The helper takes at most {} tries.",
                           "도우미에는 {}번까지만 적을 수 있습니다."}(in, highest_limit);
    case Reason::score_too_high:
        return Phrase<int>{"That score is impossible: strikes and balls add up to at most {}.",
                           "불가능한 판정입니다. 스트라이크와 볼을 더해 {}개를 넘을 수 없습니다."}(
            in, refusal.length);
    case Reason::lone_ball:
        return Phrase<int>{"That score is impossible: with {} strikes, the last digit has no other "
                           "place to be a ball in.",
                           "불가능한 판정입니다. {}스트라이크이면 남은 자리가 하나뿐이어서 볼이 "
                           "나올 수 없습니다."}(in, refusal.length - 1);
    case Reason::score_fits_no_secret:
        return Label{
            "That score is impossible: under these rules no secret gives it to that guess.",
            "이 규칙에서는 나올 수 없는 판정입니다."}(in);
    case Reason::game_over: return text::game_over(in);
    case Reason::out_of_turn: break;
    }
    return text::out_of_turn(in);
}

std::string describe(Language in, const Rules& rules, Score score) {
    const bool all_strikes = score.strikes == rules.digits;
    if (rules.style == ScoreStyle::labelled) {
        return all_strikes ? Label{"Correct!", "정답입니다!"}(in)
                           : fmt::format("S: {},B: {}", score.strikes, score.balls);
    }
    if (rules.style != ScoreStyle::compact) {
        const auto part = [](int count, char letter) {
            return count > 0 ? std::to_string(count) + letter : "";
        };
        return score == Score{} ? words::no_match[rules.style == ScoreStyle::out ? 0 : 1](in)
                                : part(score.strikes, 'S') + part(score.balls, 'B');
    }
    if (all_strikes || score.balls == rules.digits) {
        return fmt::format("{}{}", rules.digits, all_strikes ? 'S' : 'B');
    }
    return fmt::format("{}B{}S", score.balls, score.strikes);
}

std::string describe_end(Language in, const Visible& game, Seats<Level> seats) {
    constexpr Counted won{"You won in {} try!", {"You won in {} tries!", "{}번 만에 맞혔습니다!"}};
    constexpr Label gave_up{"You gave up.", "포기했습니다."};
    constexpr Label out_of_tries{"Out of tries!", "도전 실패!"};
    constexpr Phrase<std::string, std::string> with_secret{"{} The secret was {}.",
                                                           "{} 정답은 {}입니다."};
    const Sheet& sheet = game.sheets.first;
    const auto tries = static_cast<int>(sheet.tries.size());
    if (game.rules.mode == Mode::duel) {
        return describe_duel_end(in, game, seats);
    }
    if (game.rules.mode == Mode::helper) {
        return with_secret(
            in,
            Counted{"Found in {} try.", {"Found in {} tries.", "{}번 만에 찾았습니다."}}(in, tries),
            sheet.tries.back().guess);
    }
    const std::string end = game.outcome.status == Status::won
                                ? won(in, tries)
                                : (game.gave_up ? gave_up : out_of_tries)(in);
    return with_secret(in, end, sheet.secret);
}

std::string describe(Language in, Memo memo) {
    switch (memo.kind) {
    case Memo::Kind::out: return Label{"Out", "없음"}(in);
    case Memo::Kind::in: return Label{"In", "있음"}(in);
    case Memo::Kind::fixed: return Phrase<int>{"In place {}", "{}번째 자리"}(in, memo.place + 1);
    case Memo::Kind::blank: break;
    }
    return "";
}

std::string side_name(Language in, Seats<Level> seats, Side side) {
    if (seats.computer) {
        return (!seats.is_computer(side) ? Label{"You", "나"} : Label{"Computer", "컴퓨터"})(in);
    }
    return Phrase<int>{"Player {}", "{}번 선수"}(in, static_cast<int>(side) + 1);
}

}  // namespace noripan::baseball
