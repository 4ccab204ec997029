#include <algorithm>

#include "games/ladder/game.hpp"

namespace noripan::ladder {
namespace {

using Reason = Refusal::Reason;

std::optional<Refusal> make(State& state, SetRung move) {
    if (!state.ladder.size().contains(move.gap)) {
        return Refusal{Reason::outside};
    }
    state.ladder[move.gap] = move.rung;
    state.traced.clear();
    return std::nullopt;
}

std::optional<Refusal> make(State& state, Reset /*move*/) {
    State empty{Ladder(state.ladder.size())};
    if (state == empty) {
        return Refusal{Reason::already_empty};
    }
    state = std::move(empty);
    return std::nullopt;
}

std::optional<Refusal> make(State& state, RandomFill /*move*/) {
    state.awaits_fill = true;
    return std::nullopt;
}

std::optional<Refusal> make(State& state, const Fill& move) {
    if (move.ladder.size() != state.ladder.size()) {
        return Refusal{Reason::outside};
    }
    state = State{move.ladder};
    return std::nullopt;
}

std::optional<Refusal> make(State& state, Trace move) {
    const int rails = rail_count(state.ladder);
    if (move.start && (*move.start < 0 || *move.start >= rails)) {
        return Refusal{Reason::outside};
    }
    if (const auto clashes = find_clashes(state.ladder); !clashes.empty()) {
        return Refusal{Reason::invalid_ladder, static_cast<int>(clashes.size())};
    }
    const std::size_t traced_before = state.traced.size();
    for (int rail = 0; rail < rails; ++rail) {
        if (move.start.value_or(rail) == rail && std::ranges::count(state.traced, rail) == 0) {
            state.traced.push_back(rail);
        }
    }
    if (state.traced.size() == traced_before) {
        return Refusal{Reason::already_traced};
    }
    return std::nullopt;
}

}  // namespace

Result<State, Refusal> Game::start(const Setup& /*setup*/) {
    return State{Ladder(Setup::gaps)};
}

std::optional<Refusal> Game::apply(State& state, const Move& move) {
    if (std::holds_alternative<Fill>(move) != state.awaits_fill) {
        return Refusal{Reason::out_of_turn};
    }
    return std::visit([&](const auto& kind) { return make(state, kind); }, move);
}

Turn Game::turn(const State& state) {
    return state.awaits_fill ? Turn::dealer : Turn::person;
}

Outcome Game::outcome(const State& state) {
    const bool all_traced = std::ssize(state.traced) == rail_count(state.ladder);
    return {all_traced && !state.awaits_fill ? Status::done : Status::playing};
}

Visible Game::observe(const State& state, Viewer /*viewer*/) {
    Visible visible{.ladder = state.ladder, .outcome = outcome(state)};
    for (const int rail : state.traced) {
        visible.paths.push_back({trace(state.ladder, rail)});
    }
    return visible;
}

Move Game::deal(const State& state, Random& random) {
    return Fill{random_fill(state.ladder.size(), random)};
}

std::vector<Path> all_paths(const State& state) {
    std::vector<Path> paths;
    if (find_clashes(state.ladder).empty()) {
        for (int rail = 0; rail < rail_count(state.ladder); ++rail) {
            paths.push_back({trace(state.ladder, rail)});
        }
    }
    return paths;
}

}  // namespace noripan::ladder
