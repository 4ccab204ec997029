#include "games/baseball/solver/coach.hpp"

#include <algorithm>
#include <numeric>

#include "games/baseball/solver/search.hpp"
#include "games/baseball/solver/strategy.hpp"

namespace noripan::baseball {
namespace {

using namespace std::chrono_literals;

/// Steps end the search on most machines, which keeps advice repeatable; the clock is the backstop.
Budget budget_for(Secrets secrets, const Budget& limits) {
    return secrets.digits < max_digits ? limits.with_time(80ms).with_steps(20'000'000)
                                       : limits.with_time(400ms).with_steps(90'000'000);
}

std::vector<int> find_conflict(Secrets secrets, std::span<const Try> tries) {
    std::vector<int> places(tries.size());
    std::iota(places.begin(), places.end(), 0);
    std::vector<Try> kept(tries.begin(), tries.end());
    for (auto place = std::ssize(kept) - 1; place >= 0; --place) {
        std::vector<Try> fewer = kept;
        fewer.erase(fewer.begin() + place);
        if (candidates_after(secrets, fewer).empty()) {
            kept = std::move(fewer);
            places.erase(places.begin() + place);
        }
    }
    return places;
}

/// Renames the digits so that the first guess is the strategy's own.
std::optional<std::string> from_strategy(const Strategy& strategy, Secrets secrets,
                                         std::span<const Try> tries) {
    std::string names = tries.empty() ? "" : tries.front().guess;
    for (char digit = '0'; digit <= '9'; ++digit) {
        names += names.find(digit) == std::string::npos ? std::string{digit} : "";
    }
    if (names.size() > 10) {
        return std::nullopt;
    }
    std::vector<Try> renamed(tries.begin(), tries.end());
    for (Try& one : renamed) {
        std::ranges::transform(one.guess, one.guess.begin(), [&](char digit) {
            return static_cast<char>('0' + names.find(digit));
        });
    }
    const auto code =
        strategy.guess_for(candidates_after(secrets, renamed), static_cast<int>(tries.size()));
    if (!code) {
        return std::nullopt;
    }
    std::string guess = to_text(*code, secrets.digits);
    std::ranges::transform(guess, guess.begin(), [&](char digit) { return names[digit - '0']; });
    return guess;
}

struct Found {
    Code guess;
    bool proved = false;
};

/// Searches ever wider until nothing is left out, or the budget is.
std::optional<Found> widen(Secrets secrets, std::span<const Code> candidates,
                           const Symmetry& symmetry, int tries, Budget& budget) {
    std::optional<Search::Plan> best;
    for (int width = 1; !budget.used_up(); width *= 4) {
        Search search(secrets, width, budget);
        if (const auto plan = search.best_plan(candidates, symmetry, tries);
            plan && (!best || plan->total <= best->total)) {
            best = plan;
        }
        if (search.exhaustive()) {
            break;
        }
    }
    return best ? std::optional(Found{best->guess, !budget.used_up()}) : std::nullopt;
}

}  // namespace

Advice advise(Secrets secrets, std::span<const Try> tries, std::optional<int> max_tries,
              const Budget& limits) {
    using Proof = Advice::Proof;
    Budget budget = budget_for(secrets, limits);
    const std::vector<Code> candidates = candidates_after(secrets, tries);
    const auto count = static_cast<int>(candidates.size());
    if (candidates.empty()) {
        return {.conflict = find_conflict(secrets, tries)};
    }
    const int tries_left =
        max_tries ? *max_tries - static_cast<int>(tries.size()) : Search::no_limit;
    if (count <= 2 || tries_left <= 1) {
        return {to_text(candidates.front(), secrets.digits), count,
                count <= 2 ? Proof::optimal : Proof::none};
    }
    if (const Strategy* strategy = shipped_strategy(secrets);
        strategy != nullptr && strategy->longest_game() <= max_tries.value_or(Search::no_limit)) {
        if (auto guess = from_strategy(*strategy, secrets, tries)) {
            // With three digits, a seventh try now and then would save one guess in 3,576.
            return {std::move(*guess), count,
                    secrets.digits == 3 ? Proof::optimal_within : Proof::optimal,
                    strategy->longest_game()};
        }
    }

    Symmetry symmetry(secrets);
    for (const Try& one : tries) {
        symmetry = symmetry.after(one.guess);
    }
    const Code fallback = Search(secrets, 1, budget).most_promising(candidates, symmetry);
    const bool limited = tries_left < Search::no_limit;
    auto found =
        widen(secrets, candidates, symmetry, std::min(tries_left, Search::no_limit), budget);
    const bool proved = found && found->proved;
    if (!found && limited) {
        found = widen(secrets, candidates, symmetry, Search::no_limit, budget);
    }
    return {to_text(found ? found->guess : fallback, secrets.digits), count,
            proved ? (limited ? Proof::optimal_within : Proof::optimal) : Proof::none,
            max_tries.value_or(0)};
}

}  // namespace noripan::baseball
