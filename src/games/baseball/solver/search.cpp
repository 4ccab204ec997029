#include "games/baseball/solver/search.hpp"

#include <algorithm>
#include <cmath>

namespace noripan::baseball {
namespace {

constexpr int out_of_reach = 1'000'000;

/// The scores that do not win. All but one strike and one ball cannot happen.
int max_parts(int digits) {
    return (digits + 1) * (digits + 2) / 2 - 2;
}

/// The total if every guess hit one secret and split the rest into `parts` equal parts.
int min_total(int size, int parts, int tries) {
    int total = 0;
    for (int hits = 1; size > 0; hits *= parts, --tries) {
        if (tries == 0) {
            return out_of_reach;
        }
        total += size;
        size -= hits;
    }
    return total;
}

/// Near what good play needs. It only orders the guesses.
float likely_total(int size) {
    const auto count = static_cast<float>(size);
    return size <= 2 ? 2 * count - 1 : count * (1.12F + 0.47F * std::log(count));
}

using Sizes = std::array<std::uint16_t, answer_count>;

Sizes part_sizes(std::span<const Code> candidates, Code guess) {
    Sizes sizes{};
    for (const Code secret : candidates) {
        ++sizes[answer_of(secret, guess)];
    }
    return sizes;
}

}  // namespace

std::optional<Search::Plan> Search::best_plan(std::span<const Code> candidates,
                                              const Symmetry& symmetry, int tries) {
    const int total = solve(candidates, symmetry, tries, out_of_reach);
    const std::optional<Code> guess = recall(candidates, tries).guess;
    return guess && !budget_.used_up() ? std::optional(Plan{*guess, total}) : std::nullopt;
}

Code Search::most_promising(std::span<const Code> candidates, const Symmetry& symmetry) {
    return std::ranges::min(options(candidates, symmetry, no_limit), {}, &Option::likely_total)
        .guess;
}

Search::Known& Search::recall(std::span<const Code> candidates, int tries) {
    const auto [entry, is_new] = known_.try_emplace(key_of(candidates, tries));
    Known& known = entry->second;
    if (!is_new) {
        return known;
    }
    const auto size = static_cast<int>(candidates.size());
    const int parts = max_parts(secrets_.digits);
    known.min_total = min_total(size, parts, tries);
    if (known.min_total == out_of_reach || size > parts + 2) {
        return known;
    }
    // A candidate that tells all others apart cannot be beaten. Nor can one that leaves just one
    // pair, since a guess that cannot win costs as much at best.
    budget_.spend(size * (size + answer_count));
    for (const Code guess : candidates) {
        std::uint64_t answers = 0;
        for (const Code secret : candidates) {
            answers |= std::uint64_t{1} << answer_of(secret, guess);
        }
        if (std::popcount(answers) == size) {
            return known = {2 * size - 1, guess};
        }
        if (std::popcount(answers) == size - 1 && tries > 2) {
            known.guess = guess;
        }
    }
    known.min_total = 2 * size;
    return known;
}

std::vector<Search::Option> Search::options(std::span<const Code> candidates,
                                            const Symmetry& symmetry, int tries) {
    const auto size = static_cast<int>(candidates.size());
    std::uint32_t live = 0;
    for (const Code secret : candidates) {
        live |= secret.digits;
    }
    std::vector<std::pair<int, float>> totals_by_size(1);
    for (int part = 1; part <= size; ++part) {
        totals_by_size.emplace_back(min_total(part, max_parts(secrets_.digits), tries - 1),
                                    likely_total(part));
    }

    const std::vector<Code> guesses = symmetry.distinct_guesses(live);
    budget_.spend(std::ssize(guesses) * (size + answer_count));
    std::vector<Option> found;
    found.reserve(guesses.size());
    for (const Code guess : guesses) {
        const Sizes sizes = part_sizes(candidates, guess);
        Option option{guess, size};
        bool tells_something = true;
        for (int shared = 0; shared <= secrets_.digits; ++shared) {
            // A digit that is not shared is in the wrong place too. No wrong place is a win.
            for (int wrong = std::max(secrets_.digits - shared, 1); wrong <= secrets_.digits;
                 ++wrong) {
                const int part = sizes[shared * (max_digits + 1) + wrong];
                option.min_total += totals_by_size[part].first;
                option.likely_total += totals_by_size[part].second;
                tells_something &= part < size;
            }
        }
        if (tells_something) {
            found.push_back(option);
        }
    }
    return found;
}

int Search::solve(std::span<const Code> candidates, const Symmetry& symmetry, int tries,
                  int limit) {
    Known& known = recall(candidates, tries);
    if (known.guess || known.min_total >= limit || budget_.used_up()) {
        return known.min_total;
    }
    std::vector<Option> left = options(candidates, symmetry, tries);
    int least_of_rest = out_of_reach;
    int best = limit;
    for (int tried = 0;; ++tried) {
        std::erase_if(left, [&](const Option& option) {
            least_of_rest = option.min_total >= best ? std::min(least_of_rest, option.min_total)
                                                     : least_of_rest;
            return option.min_total >= best;
        });
        if (left.empty() || tried == width_ || best <= known.min_total || budget_.used_up()) {
            break;
        }
        const auto next = std::ranges::min_element(left, {}, &Option::likely_total);
        const Code guess = next->guess;
        left.erase(next);
        if (const int total = total_with(guess, candidates, symmetry, tries, best); total < best) {
            best = total;
            known.guess = guess;
        } else {
            least_of_rest = std::min(least_of_rest, total);
        }
    }
    exhaustive_ &= left.empty() || best <= known.min_total;
    known.min_total = known.guess ? best : (left.empty() ? least_of_rest : limit);
    return known.min_total;
}

int Search::total_with(Code guess, std::span<const Code> candidates, const Symmetry& symmetry,
                       int tries, int limit) {
    std::vector<std::vector<Code>> parts = split_by_answer(candidates, guess);
    // Small parts are quick, and what they turn out to cost tightens the limit for the large.
    std::ranges::stable_sort(parts, {}, &std::vector<Code>::size);
    budget_.spend(20 * std::ssize(candidates) + 200);
    auto total = static_cast<int>(candidates.size());
    std::vector<int> bounds;
    for (const std::vector<Code>& part : parts) {
        const auto size = static_cast<int>(part.size());
        total += bounds.emplace_back(size <= 2 ? min_total(size, 1, tries - 1)
                                               : recall(part, tries - 1).min_total);
    }
    if (total >= limit) {
        return total;
    }
    const Symmetry next = symmetry.after(to_text(guess, secrets_.digits));
    for (std::size_t i = 0; i < parts.size() && total < limit; ++i) {
        if (parts[i].size() > 2) {
            total -= bounds[i];
            total += solve(parts[i], next, tries - 1, limit - total);
        }
    }
    return total;
}

}  // namespace noripan::baseball
