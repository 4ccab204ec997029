#include "games/baseball/solver/strategy.hpp"

#include "games/baseball/solver/search.hpp"

namespace noripan::baseball {
namespace {

constexpr std::string_view three_digit_strategy =
#include "games/baseball/solver/three_digits.inc"
    ;
constexpr std::string_view four_digit_strategy =
#include "games/baseball/solver/four_digits.inc"
    ;

bool write_strategy(Search& search, std::span<const Code> candidates, const Symmetry& symmetry,
                    int digits, int tries, std::string& text) {
    if (candidates.size() <= 2) {
        return true;
    }
    const auto plan = search.best_plan(candidates, symmetry, tries);
    if (!plan) {
        return false;
    }
    const std::string guess = to_text(plan->guess, digits);
    text += ' ' + guess;
    for (const std::vector<Code>& part : split_by_answer(candidates, plan->guess)) {
        if (!write_strategy(search, part, symmetry.after(guess), digits, tries - 1, text)) {
            return false;
        }
    }
    return true;
}

}  // namespace

Strategy::Strategy(int digits, std::string_view text) {
    read(candidates_after({digits}, {}), 0, text);
}

void Strategy::read(std::span<const Code> candidates, int tries_made, std::string_view& text) {
    const Code guess = candidates.size() <= 2 ? candidates.front() : to_code(take_word(text));
    guesses_[key_of(candidates, tries_made)] = guess;
    total_ += static_cast<int>(candidates.size());
    longest_game_ = std::max(longest_game_, tries_made + 1);
    for (const std::vector<Code>& part : split_by_answer(candidates, guess)) {
        read(part, tries_made + 1, text);
    }
}

std::optional<Code> Strategy::guess_for(std::span<const Code> candidates, int tries_made) const {
    const auto found = guesses_.find(key_of(candidates, tries_made));
    return found != guesses_.end() ? std::optional(found->second) : std::nullopt;
}

const Strategy* shipped_strategy(Secrets secrets) {
    static const Strategy three(3, three_digit_strategy);
    static const Strategy four(4, four_digit_strategy);
    if (secrets == Secrets{3}) {
        return &three;
    }
    return secrets == Secrets{4} ? &four : nullptr;
}

std::optional<std::string> find_strategy(int digits, int tries, int width,
                                         const std::function<void(int, int)>& progress) {
    const std::vector<Code> all = candidates_after({digits}, {});
    std::string text = to_text(all.front(), digits);
    const Symmetry symmetry = Symmetry({digits}).after(text);
    int done = 1;
    for (const std::vector<Code>& part : split_by_answer(all, all.front())) {
        Budget budget;
        Search search({digits}, width, budget);
        if (!write_strategy(search, part, symmetry, digits, tries - 1, text)) {
            return std::nullopt;
        }
        progress(done += static_cast<int>(part.size()), static_cast<int>(all.size()));
    }
    return text;
}

}  // namespace noripan::baseball
