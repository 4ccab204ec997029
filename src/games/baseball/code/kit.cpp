#include "games/baseball/code/kit.hpp"

#include <set>

#include "coding/words.hpp"
#include "games/baseball/text/course.hpp"
#include "games/baseball/text/game.hpp"
#include "games/baseball/text/steps.hpp"
#include "table/typed_match.hpp"

namespace noripan::baseball {
namespace {
namespace for_code {

using coding::Json;
using coding::Sketch;
using Tone = Sketch::Tone;

std::string drawn_secret(int digits, Random& random) {
    const State start = Game::start({.digits = digits}).value();
    return std::get<Secret>(Game::deal(start, random)).digits;
}

Json length_case(int number, Random& /*random*/) {
    return Json::array({number < 20 ? max_digits - number % 2 : min_digits});
}

Json some_secret(const Json& arguments) {
    Random random("example");
    return drawn_secret(arguments[0], random);
}

Sentence fault_in_secret(const Json& arguments, const Json& got) {
    const std::string digits = got.is_string() ? got : "";
    if (digits.size() != arguments[0] ||
        digits.find_first_not_of("0123456789") != std::string::npos) {
        return Phrase<int>{"The answer must be a string of {} digits.",
                           "답은 숫자 {}개로 된 문자열이어야 해요."}
            .with(arguments[0]);
    }
    return std::set(digits.begin(), digits.end()).size() < digits.size()
               ? Label{"A digit comes twice.", "같은 숫자가 두 번 나왔어요."}
               : Sentence();
}

Sentence digit_never_drawn(const std::vector<std::pair<Json, Json>>& all) {
    for (int place = 0; place < min_digits; ++place) {
        for (char digit = '0'; digit <= '9'; ++digit) {
            if (std::ranges::none_of(all, [&](const auto& one) {
                    return one.second.template get<std::string>()[place] == digit;
                })) {
                return Phrase<int, int, char>{
                    "In {0} secrets, place {1} never had a {2}.",
                    "정답 {0}개 가운데 {1}번째 자리에 {2}이(가) 한 번도 안 나왔어요."}
                    .with(static_cast<int>(all.size()), place + 1, digit);
            }
        }
    }
    std::set<Json> secrets;
    std::ranges::transform(all, std::inserter(secrets, secrets.end()),
                           &std::pair<Json, Json>::second);
    // By chance alone, few of them would come twice.
    return secrets.size() < all.size() / 2 ? Label{"The same few secrets come again and again.",
                                                   "몇 가지 정답만 되풀이해서 나와요."}
                                           : Sentence();
}

Sketch secret_sketch(const Json& arguments, const Json& got) {
    const std::string digits = got.is_string() ? got : "";
    Sketch sketch{{arguments[0], 1}};
    for (int place = 0; place < sketch.size.width; ++place) {
        const bool is_digit =
            place < std::ssize(digits) && digits[place] >= '0' && digits[place] <= '9';
        sketch.tiles.push_back({{place, 0},
                                is_digit ? digits.substr(place, 1) : "?",
                                is_digit && std::ranges::count(digits, digits[place]) == 1
                                    ? Tone::open
                                    : Tone::wrong});
    }
    return sketch;
}

AnyTranscript secret_steps(const Json& arguments) {
    return as_any(
        TranscriptOf<Game>{{{.digits = arguments[0]}}, {{Secret{some_secret(arguments)}}}});
}

Json guess_case(int number, Random& random) {
    const std::string secret = drawn_secret(min_digits + number / 80, random);
    // Half of its digits are the secret's, so that most guesses score.
    std::string guess = secret + drawn_secret(min_digits, random);
    std::string distinct;
    for (random.shuffle(guess); const char digit : guess) {
        distinct += distinct.size() < secret.size() && distinct.find(digit) == std::string::npos
                        ? std::string(1, digit)
                        : "";
    }
    return Json::array({secret, distinct});
}

Json score_of_case(const Json& arguments) {
    const auto [strikes, balls] =
        score(arguments[0].get<std::string>(), arguments[1].get<std::string>());
    return {strikes, balls};
}

/// With a digit of the guess that scores put out of the game.
std::vector<Json> with_a_miss(const Json& arguments) {
    const std::string secret = arguments[0];
    const std::string guess = arguments[1];
    const std::string digits = "0123456789";
    const std::size_t unused = digits.find_first_not_of(secret + guess);
    std::vector<Json> cases;
    for (std::size_t place = 0; place < guess.size() && unused != std::string::npos; ++place) {
        if (call_at(place, secret, guess) != Call::miss) {
            cases.push_back(
                Json::array({secret, std::string(guess).replace(place, 1, 1, digits[unused])}));
        }
    }
    return cases;
}

Sketch score_sketch(const Json& arguments, const Json& got) {
    const std::string secret = arguments[0];
    const std::string guess = arguments[1];
    const auto pair = coding::cells_in(Json::array({got}));
    const Json right = score_of_case(arguments);
    Sketch sketch{{static_cast<int>(secret.size()), 3}};
    for (int place = 0; place < sketch.size.width; ++place) {
        sketch.tiles.push_back({{place, 0}, secret.substr(place, 1)});
        sketch.tiles.push_back(
            {{place, 1},
             guess.substr(place, 1),
             call_at(place, secret, guess) == Call::miss ? Tone::open : Tone::marked});
    }
    for (const int part : {0, 1}) {
        sketch.tiles.push_back({{part, 2},
                                (pair ? got[part].dump() : "?") + "SB"[part],
                                pair && got[part] == right[part] ? Tone::open : Tone::wrong});
    }
    return sketch;
}

AnyTranscript score_steps(const Json& arguments) {
    const std::string secret = arguments[0];
    return as_any(TranscriptOf<Game>{{{.digits = static_cast<int>(secret.size())}},
                                     {{Secret{secret}}, {Guess{arguments[1]}}}});
}

constexpr std::array exercises{
    coding::RuleExercise{"baseball-digits",
                         {"Draw a secret", "정답 뽑기"},
                         {"Return a string of so many different digits, drawn at random.\nAny "
                          "digit can be in any place, even a 0 in the first.",
                          "서로 다른 숫자 length개를 무작위로 뽑아 문자열로 돌려주세요.\n어느 "
                          "숫자든 어느 자리에나 올 수 있어요. 0도 맨 앞에 올 수 있어요."},
                         "drawSecret(length)",
                         length_case,
                         some_secret,
                         fault_in_secret,
                         digit_never_drawn,
                         nullptr,
                         secret_sketch,
                         secret_steps},
    coding::RuleExercise{"baseball-score",
                         {"Score a guess", "판정하기"},
                         {"Return [strikes, balls]. A digit in its place is a strike.\nOne that is "
                          "elsewhere in the secret is a ball.",
                          "[스트라이크, 볼]을 돌려주세요. 자리까지 맞은 숫자는 "
                          "스트라이크예요.\n정답의 다른 자리에 있는 숫자는 볼이에요."},
                         "score(secret, guess)",
                         guess_case,
                         score_of_case,
                         nullptr,
                         nullptr,
                         with_a_miss,
                         score_sketch,
                         score_steps}};

AnySetup setup_of(int /*number*/) {
    return Game::with_preset({}, "three");
}

AnyMove best_move(const AnyMatch& match) {
    return Move(Guess{Game::hint(match_in<Game>(match)->visible({}), {}).guess});
}

}  // namespace for_code
}  // namespace

constexpr coding::Kit kit{.exercises = for_code::exercises,
                          .figure = coding::Kit::Figure::tries,
                          .setup_of = for_code::setup_of,
                          .most_moves = 100,
                          .best_move = for_code::best_move};

}  // namespace noripan::baseball
