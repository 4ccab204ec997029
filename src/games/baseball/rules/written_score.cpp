#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "games/baseball/rules/game.hpp"

namespace noripan::baseball {
namespace {

/// A number, or one of the words of a score.
struct Token {
    enum class Kind { number, strikes, balls, no_match };

    Kind kind = Kind::number;
    int value = 0;
};

std::optional<std::vector<Token>> tokens_of(std::string_view text) {
    using Kind = Token::Kind;
    // Longer words come before their beginnings.
    constexpr std::array<std::pair<std::string_view, Kind>, 18> words{{
        {"strikes", Kind::strikes},
        {"strike", Kind::strikes},
        {"s", Kind::strikes},
        {"스트라이크", Kind::strikes},
        {"스트", Kind::strikes},
        {"스", Kind::strikes},
        {"balls", Kind::balls},
        {"ball", Kind::balls},
        {"b", Kind::balls},
        {"볼", Kind::balls},
        {"outs", Kind::no_match},
        {"out", Kind::no_match},
        {"o", Kind::no_match},
        {"nothing", Kind::no_match},
        {"아웃", Kind::no_match},
        {"낫싱", Kind::no_match},
        {"낫씽", Kind::no_match},
        {"포볼", Kind::no_match},
    }};
    constexpr std::size_t max_tokens = 6;
    std::vector<Token> tokens;
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(" ,:=/.!"), text.size()));
        if (text.empty() || tokens.size() == max_tokens) {
            return text.empty() ? std::optional(tokens) : std::nullopt;
        }
        const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
        const auto* word = std::ranges::find_if(
            words, [&](const auto& one) { return text.starts_with(one.first); });
        if (const auto number = parse_count(digits)) {
            tokens.push_back({Kind::number, *number});
            text.remove_prefix(digits.size());
        } else if (word != words.end()) {
            tokens.push_back({word->second});
            text.remove_prefix(word->first.size());
        } else {
            return std::nullopt;
        }
    }
}

}  // namespace

std::optional<Score> read_score(std::string_view typed) {
    using Kind = Token::Kind;
    const auto tokens = tokens_of(ascii_lower(tidy_line(fold_look_alikes(excerpt(typed, 100)))));
    if (tokens && tokens->size() == 1 &&
        (tokens->front().kind == Kind::no_match ||
         (tokens->front().kind == Kind::number && tokens->front().value == 0))) {
        return Score{};
    }
    if (!tokens || tokens->empty() || tokens->size() % 2 != 0) {
        return std::nullopt;
    }
    // A count of outs says nothing that the other two do not.
    std::array<std::optional<int>, 4> counts;
    const std::size_t number_at = tokens->front().kind == Kind::number ? 0 : 1;
    for (std::size_t pair = 0; pair < tokens->size(); pair += 2) {
        const Token number = (*tokens)[pair + number_at];
        const Kind word = (*tokens)[pair + 1 - number_at].kind;
        if (number.kind != Kind::number || word == Kind::number ||
            std::exchange(counts[static_cast<int>(word)], number.value)) {
            return std::nullopt;
        }
    }
    return Score{counts[static_cast<int>(Kind::strikes)].value_or(0),
                 counts[static_cast<int>(Kind::balls)].value_or(0)};
}

}  // namespace noripan::baseball
