#include "games/baseball/text/steps.hpp"

#include <array>
#include <variant>

#include "base/overloaded.hpp"
#include "games/baseball/text/game.hpp"

namespace noripan::baseball {
namespace {

using Doing = RuleStep::Kind;

constexpr std::array drawing_lines{
    Label{"shuffle the ten digits", "숫자 열 개를 섞는다"}, Label{"for each place", "자리마다"},
    Label{"  take the next digit from the pile", "  더미에서 다음 숫자를 가져온다"}};
constexpr std::array scoring_lines{
    Label{"strikes = 0, balls = 0", "스트라이크 = 0, 볼 = 0"},
    Label{"for each place of the guess", "던진 수의 자리마다"},
    Label{"  same digit as the secret's: strike", "  정답의 그 자리와 같으면: 스트라이크"},
    Label{"  elsewhere in the secret: ball", "  정답의 다른 자리에 있으면: 볼"},
    Label{"  otherwise: nothing", "  아니면: 그대로"},
    Label{"all strikes: the secret is found", "모두 스트라이크이면: 정답"}};

constexpr Pseudocode drawing{{"Draw the secret", "정답 뽑기"}, drawing_lines, "baseball-digits"};
constexpr Pseudocode scoring{{"Score the guess", "판정하기"}, scoring_lines, "baseball-score"};

/// By Call.
constexpr std::array<Phrase<int, char, int>, 3> calls{{
    {"Place {0}: {1} is nowhere in the secret, so it scores nothing.",
     "{0}번째 자리: {1}. 정답에 없는 숫자라서 판정은 그대로예요."},
    {"Place {0}: {1} is in the secret, but in place {2}. That is a ball.",
     "{0}번째 자리: {1}. 정답의 {2}번째 자리에 있으니 볼이에요."},
    {"Place {0}: the secret has {1} there too. That is a strike.",
     "{0}번째 자리: {1}. 정답과 같으니 스트라이크예요."},
}};

int call_in(const Sheet& sheet, int place) {
    return static_cast<int>(call_at(place, sheet.secret, sheet.tries.back().guess));
}

}  // namespace

std::string describe_move(Language in, Game /*game*/, const Move& move) {
    using WithText = Phrase<std::string>;
    return std::visit(
        Overloaded{
            [&](const Guess& guess) {
                return WithText{"Guess {}", "{} 던지기"}(in, guess.digits);
            },
            [&](GiveUp) { return words::give_up(in); },
            [&](const Secret&) {
                return Label{"Set the secret", "정답 정하기"}(in);
            },
            [&](Note note) {
                return Phrase<int>{"Make a note on {}", "숫자 {} 메모"}(in, note.digit);
            },
            [&](const Report& report) {
                return WithText{"Enter the score of {}", "{}의 판정 입력"}(in, report.entry.guess);
            }},
        move);
}

CodeLine code_of(const State& state, const RuleStep& step) {
    switch (step.kind) {
    case Doing::draw: return {&drawing, 2};
    case Doing::start: return {&scoring, 0};
    case Doing::score: return {&scoring, 4 - call_in(state.sheets[step.side], step.place)};
    case Doing::judge: break;
    }
    return {&scoring, 5};
}

std::string describe(Language in, const State& state, const RuleStep& step) {
    const Sheet& sheet = state.sheets[step.side];
    if (step.kind == Doing::draw) {
        return Phrase<int, char>{
            "Place {} gets {}. That digit leaves the pile, so it cannot come twice.",
            "{}번째 자리: {}. 뽑은 숫자는 더미에서 빠지니 두 번 나올 수 없어요."}(
            in, step.place + 1, sheet.secret[step.place]);
    }
    const auto& [guess, total] = sheet.tries.back();
    if (step.kind == Doing::start) {
        return Phrase<std::string>{"The guess is {}. Both counts start at 0.",
                                   "던진 수: {}. 스트라이크와 볼은 0에서 시작해요."}(in, guess);
    }
    if (step.kind == Doing::score) {
        const char digit = guess[step.place];
        return calls[call_in(sheet, step.place)](in, step.place + 1, digit,
                                                 static_cast<int>(sheet.secret.find(digit) + 1));
    }
    if (total.strikes == state.rules.digits) {
        return Label{"Every place is a strike, so the secret is found.",
                     "모든 자리가 스트라이크라서 정답이에요."}(in);
    }
    return Phrase<int, int>{"Strikes: {}. Balls: {}. That is not the secret.",
                            "{}스트라이크 {}볼이에요. 정답은 아니에요."}(in, total.strikes,
                                                                         total.balls);
}

Picture picture_of(Language in, const State& state, const RuleStep& step) {
    const Sheet& sheet = state.sheets[step.side];
    if (step.kind == Doing::draw) {
        WorkingData pile{Label{"digits left", "남은 숫자"}(in)};
        for (char digit = state.rules.zero == Zero::never ? '1' : '0'; digit <= '9'; ++digit) {
            if (sheet.secret.find(digit) == std::string::npos) {
                pile.items.emplace_back(1, digit);
            }
        }
        return {{{DigitPlace{step.side, 0, step.place}.cell()}}, {pile}, true};
    }
    const auto [strikes, balls] = sheet.tries.back().score;
    Picture picture{.data = {{Label{"strikes", "스트라이크"}(in), {std::to_string(strikes)}},
                             {Label{"balls", "볼"}(in), {std::to_string(balls)}}},
                    .reveals = true};
    const auto row = static_cast<int>(sheet.tries.size());
    const int done = step.kind == Doing::score ? step.place : -1;
    for (int place = 0; place < state.rules.digits && step.kind != Doing::judge; ++place) {
        if (place >= done) {
            picture.highlights.push_back(
                {DigitPlace{step.side, row, place}.cell(),
                 place == done ? Highlight::Kind::current : Highlight::Kind::waiting});
        }
    }
    return picture;
}

}  // namespace noripan::baseball
