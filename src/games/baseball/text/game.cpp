#include "games/baseball/text/game.hpp"

namespace noripan::baseball {
namespace {

constexpr std::array<Label, Game::presets.size()> presets{{
    {"3 digits", "세 자리"},
    {"4 digits", "네 자리"},
    {"House rules", "규칙 정하기"},
    {"Duel", "대결"},
    {"Helper", "도우미"},
}};

constexpr std::array<Label, Game::categories.size()> categories{{
    presets[0],
    presets[1],
    presets[2],
    {"Duel with a friend", "친구와 대결"},
    presets[4],
    {"Duel with Frog", "개구리와 대결"},
    {"Duel with Bear", "곰과 대결"},
    {"Duel with Fox", "여우와 대결"},
    {"3 digits, race", "세 자리 (경주)"},
    {"4 digits, race", "네 자리 (경주)"},
    {"House rules, race", "정한 규칙 (경주)"},
}};

constexpr std::array how_to_play{
    Label{"The secret is a row of different digits, and it may start with 0. Find it in as few "
          "tries as you can.",
          "정답은 서로 다른 숫자로 이루어져 있고 0으로 시작할 수도 있어요. 되도록 적은 횟수로 맞혀 "
          "보세요."},
    Label{"A digit in the right place is a strike (S). A digit that the secret has elsewhere is a "
          "ball (B). Against 280, the guess 820 scores 2B1S.",
          "숫자와 자리가 모두 맞으면 스트라이크(S), 숫자는 있지만 자리가 다르면 볼(B)이에요. "
          "정답이 280일 때 820은 2B1S예요."},
    Label{"With three digits you have as many tries as you like, and a guess may repeat a digit. "
          "With four you have ten tries, and it may not.",
          "세 자리는 횟수 제한이 없고 같은 숫자를 여러 번 써도 돼요. 네 자리는 기회가 열 번이고 "
          "같은 숫자를 두 번 쓸 수 없어요."},
    Label{"In a duel each side sets a secret and hunts the other's. Both get the same number of "
          "tries, so it can be a draw. The helper suggests guesses for a game that you play "
          "elsewhere.",
          "대결에서는 서로 정답을 정하고 상대의 것을 맞혀요. 기회가 똑같이 주어지므로 비길 수도 "
          "있어요. 도우미는 다른 곳에서 하는 게임의 다음 수를 알려 줘요."},
};

constexpr std::array keys{
    KeyHelp{{"Digits", "숫자 키"}, {"Type a guess", "숫자 입력"}},
    KeyHelp{{"Enter", "Enter"}, words::pitch},
    KeyHelp{{"Backspace, Delete", "Backspace, Delete"},
            {"Erase one digit, or all", "한 글자 지우기, 모두 지우기"}},
    KeyHelp{{"Left, Right, Space", "왼쪽, 오른쪽, Space"},
            {"Memo: choose a digit, and mark it out, in or in a place",
             "메모: 숫자를 골라 없음, 있음, 자리 표시하기"}},
    KeyHelp{{"Right-click a key", "숫자 버튼 오른쪽 클릭"},
            {"The same, as does a click on its corner", "메모하기 (버튼 모서리를 눌러도 됨)"}},
    KeyHelp{{"Ctrl+V", "Ctrl+V"}, {"Paste a guess", "숫자 붙여넣기"}},
};

constexpr std::array<std::array<std::string_view, 3>, 1> preset_sets{{{"three", "four", "duel"}}};

std::string in_brief(Language in, std::string_view preset) {
    constexpr std::array<Label, Game::presets.size()> details{
        {{"No limit", "횟수 제한 없음"},
         {"Ten tries", "기회는 열 번"},
         {"You decide", "내 마음대로"},
         {"Who is quicker?", "누가 먼저 맞힐까"},
         {"For a game on paper", "종이로 할 때"}}};
    return details[std::ranges::find(Game::presets, preset) - Game::presets.begin()](in);
}

constexpr std::array challenges{Label{"Four digits, ten tries", "네 자리 · 기회는 열 번"}};

constexpr std::array characters{
    Character{"baseball/rival/easy",
              Portrait::frog,
              {"Frog", "개구리"},
              {"I remember only my last two tries.", "마지막 두 번만 기억해요. 개굴!"},
              {"Ribbit! What a lucky jump!", "개굴! 운이 좋았어요!"},
              {"What was I guessing again?", "내가 뭘 불렀더라?"}},
    Character{"baseball/rival/normal",
              Portrait::bear,
              {"Bear", "곰"},
              {"I try only numbers that could be right.", "정답일 수 있는 숫자만 차근차근 불러요."},
              {"Slow and steady does it.", "차근차근 하니까 되네요."},
              {"You were too quick for me.", "너무 빨라서 못 따라갔어요."}},
    Character{"baseball/rival/best",
              Portrait::fox,
              {"Fox", "여우"},
              {"Every guess of mine is the cleverest one.", "언제나 가장 꾀 많은 숫자를 불러요."},
              {"Just as I planned.", "모두 내 계획대로예요."},
              {"You have outfoxed me!", "여우보다 꾀가 많네요!"}}};

}  // namespace

constexpr About about{.name = {"Number Baseball", "숫자야구"},
                      .presets = presets,
                      .reveal_switch = {"Secret", "정답"},
                      .rules = how_to_play,
                      .keys = keys,
                      .analysis_switch = {"Chances", "후보"},
                      .categories = categories,
                      .short_name = Label{"Baseball", "숫자야구"},
                      .preset_detail = in_brief,
                      .preset_sets = preset_sets,
                      .characters = characters,
                      .opponent_ids = {"baseball/rival/computer", "baseball/rival/friend"},
                      .challenges = challenges};

std::string describe(Language in, const Setup& setup) {
    const Rules& rules = setup.rules;
    if (!rules.has_house_rules()) {
        return "";
    }
    const Label& detail =
        rules.mode == Mode::duel
            ? (setup.seats.computer ? characters[rival_in(setup) - 1].name : words::a_friend)
            : words::zero_rules[static_cast<int>(rules.zero)];
    return Phrase<int, std::string>{"{} digits · {}", "{}자리 · {}"}(in, rules.digits, detail(in));
}

std::string describe(Language in, const Refusal& refusal) {
    using Reason = Refusal::Reason;
    switch (refusal.reason) {
    case Reason::not_a_digit:
        return Phrase<std::string>{"\"{}\" is not a digit.", "숫자가 아닌 글자가 있어요: \"{}\"",
                                   "숫자가 아닌 글자가 있습니다: \"{}\""}(in, refusal.character);
    case Reason::too_short:
        return Phrase<int>{"Too short: {} digits are needed.",
                           "너무 짧아요. 숫자 {}개를 입력하세요.",
                           "너무 짧습니다. 숫자 {}개를 입력하세요."}(in, refusal.length);
    case Reason::too_long:
        return Phrase<int>{"Too long: {} digits are needed.",
                           "너무 길어요. 숫자 {}개만 입력하세요.",
                           "너무 깁니다. 숫자 {}개만 입력하세요."}(in, refusal.length);
    case Reason::hidden_repeat:
        return Label{"The digits of a secret must all differ.",
                     "정답의 숫자는 모두 달라야 해요."}(in);
    case Reason::repeated_digit:
        return Phrase<std::string>{"{} is repeated: the digits must all differ.",
                                   "같은 숫자({})를 두 번 쓸 수 없어요.",
                                   "같은 숫자({})를 두 번 쓸 수 없습니다."}(in, refusal.character);
    case Reason::no_zero:
        return Label{"These rules use the digits 1 to 9 only.", "1부터 9까지만 쓸 수 있어요.",
                     "1부터 9까지만 쓸 수 있습니다."}(in);
    case Reason::no_leading_zero:
        return Label{"These rules allow no 0 in front.", "맨 앞에는 0을 쓸 수 없어요.",
                     "맨 앞에는 0을 쓸 수 없습니다."}(in);
    case Reason::bad_rules:
        return Phrase<int>{"A secret has 3 to 5 digits, and a limit is 1 to {} tries.",
                           "정답은 3~5자리, 횟수 제한은 1~{}번이어야 해요."}(in, highest_limit);
    case Reason::bad_note:
        return Label{"A note needs a digit and a place that exist.",
                     "없는 숫자나 자리에는 메모할 수 없어요."}(in);
    case Reason::too_many_rows:
        return Phrase<int>{"The helper takes at most {} tries.",
                           "도우미에는 {}번까지만 적을 수 있어요."}(in, highest_limit);
    case Reason::score_too_high:
        return Phrase<int>{"That score is impossible: strikes and balls add up to at most {}.",
                           "불가능한 판정이에요. 스트라이크와 볼을 더해 {}개를 넘을 수 없어요."}(
            in, refusal.length);
    case Reason::lone_ball:
        return Phrase<int>{
            "That score is impossible: with {} strikes, the last digit has no other "
            "place to be a ball in.",
            "불가능한 판정이에요. {}스트라이크이면 남은 자리가 하나뿐이어서 볼이 나올 수 없어요."}(
            in, refusal.length - 1);
    case Reason::score_fits_no_secret:
        return Label{
            "That score is impossible: under these rules no secret gives it to that guess.",
            "이 규칙에서는 나올 수 없는 판정이에요."}(in);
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
        return score == Score{} ? words::no_match_calls[rules.style == ScoreStyle::out ? 0 : 1](in)
                                : part(score.strikes, 'S') + part(score.balls, 'B');
    }
    if (all_strikes || score.balls == rules.digits) {
        return fmt::format("{}{}", rules.digits, all_strikes ? 'S' : 'B');
    }
    return on_scoreboard(score);
}

std::string on_scoreboard(Score score) {
    return fmt::format("{}B{}S", score.balls, score.strikes);
}

std::string describe_end(Language in, const Visible& game) {
    constexpr Counted won{"You won in {} try!", {"You won in {} tries!", "{}번 만에 맞혔습니다!"}};
    constexpr Label gave_up{"You gave up.", "포기했습니다."};
    constexpr Label out_of_tries{"Out of tries!", "도전 실패!"};
    constexpr Phrase<std::string, std::string> with_secret{"{} The secret was {}.",
                                                           "{} 정답은 {}입니다."};
    const Sheet& sheet = game.sheets.first;
    const auto tries = static_cast<int>(sheet.tries.size());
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

}  // namespace noripan::baseball
