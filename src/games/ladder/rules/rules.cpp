#include <algorithm>
#include <numeric>

#include "games/ladder/rules/game.hpp"

namespace noripan::ladder {
namespace {

using Reason = Refusal::Reason;
using Watch = Watcher<RuleStep>;

bool has_rail(const State& state, int rail) {
    return rail >= 0 && rail < rail_count(state.ladder);
}

/// A classic ladder may be left invalid, so between traces the check runs only to be watched.
void show_validity(const State& state, Watch watch) {
    if (watch.is_looking()) {
        find_clashes(state.ladder, watch);
    }
}

std::optional<Refusal> set_own_rung(State& state, SetRung move) {
    if (!state.paths.empty()) {
        return Refusal{Reason::already_revealed};
    }
    if (state.setup.group->conditions.fix_paths()) {
        return Refusal{Reason::paths_are_fixed};
    }
    if (move.gap.y >= own_rows) {
        return Refusal{Reason::outside};
    }
    if (!fits(state.ladder, move.gap, move.rung)) {
        return Refusal{Reason::rungs_would_meet};
    }
    state.ladder[move.gap] = move.rung;
    return std::nullopt;
}

std::optional<Refusal> make(State& state, SetRung move, Watch watch) {
    if (!state.ladder.size().contains(move.gap)) {
        return Refusal{Reason::outside};
    }
    if (state.hidden) {
        return set_own_rung(state, move);
    }
    state.ladder[move.gap] = move.rung;
    state.paths.clear();
    show_validity(state, watch);
    return std::nullopt;
}

std::optional<Refusal> make(State& state, Reset /*move*/, Watch /*watch*/) {
    if (state.hidden) {
        return Refusal{Reason::classic_only};
    }
    State empty{state.setup, Ladder(classic_gaps)};
    if (state == empty) {
        return Refusal{Reason::already_empty};
    }
    state = std::move(empty);
    return std::nullopt;
}

std::optional<Refusal> make(State& state, RandomFill /*move*/, Watch /*watch*/) {
    if (state.hidden) {
        return Refusal{Reason::classic_only};
    }
    state.awaits_dealer = true;
    return std::nullopt;
}

std::optional<Refusal> make(State& state, const Fill& move, Watch watch) {
    if (state.setup.group || move.ladder.size() != classic_gaps) {
        return Refusal{state.setup.group ? Reason::classic_only : Reason::outside};
    }
    state = State{state.setup, Ladder(classic_gaps)};
    for (const Cell gap : move.ladder.cells()) {
        state.ladder[gap] = move.ladder[gap];
        watch({RuleStep::Kind::fill, gap});
    }
    show_validity(state, watch);
    return std::nullopt;
}

std::optional<Refusal> make(State& state, const Hidden& hidden, Watch /*watch*/) {
    if (!state.setup.group) {
        return Refusal{Reason::draw_only};
    }
    std::vector<int> seats(state.setup.group->names.size());
    std::iota(seats.begin(), seats.end(), 0);
    const GridSize size = hidden.ladder.size();
    if (size.width + 1 != std::ssize(seats) || size.height > fair_rows(max_players) ||
        !std::ranges::is_permutation(hidden.order, seats) || !find_clashes(hidden.ladder).empty()) {
        return Refusal{Reason::bad_draw};
    }
    state = {.setup = state.setup,
             .ladder = Ladder({size.width, own_rows + size.height}),
             .hidden = hidden,
             .seal = seal_of(state.setup, hidden),
             .seats = std::move(seats)};
    for (const Cell gap : hidden.ladder.cells()) {
        state.ladder[gap + Cell{0, own_rows}] = hidden.ladder[gap];
    }
    return std::nullopt;
}

std::optional<Refusal> make(State& state, Swap move, Watch /*watch*/) {
    if (!state.hidden || !state.paths.empty()) {
        return Refusal{state.hidden ? Reason::already_revealed : Reason::draw_only};
    }
    if (state.setup.group->conditions.fix_paths()) {
        return Refusal{Reason::paths_are_fixed};
    }
    if (!has_rail(state, move.rail) || !has_rail(state, move.other) || move.rail == move.other) {
        return Refusal{Reason::outside};
    }
    state.swaps.emplace_back(state.seats[move.rail], state.seats[move.other]);
    std::swap(state.seats[move.rail], state.seats[move.other]);
    return std::nullopt;
}

std::optional<Refusal> make(State& state, Trace move, Watch watch) {
    if (move.rail && !has_rail(state, *move.rail)) {
        return Refusal{Reason::outside};
    }
    if (const auto clashes = find_clashes(state.ladder, watch); !clashes.empty()) {
        return Refusal{Reason::invalid_ladder, static_cast<int>(clashes.size())};
    }
    const std::size_t traced_before = state.paths.size();
    for (int start = 0; start < rail_count(state.ladder); ++start) {
        const int rail = move.upwards ? trace(state.ladder, start).back().rail : start;
        if (move.rail.value_or(rail) == rail &&
            std::ranges::count(state.paths, start, &Path::start) == 0) {
            state.paths.push_back({trace(state.ladder, start, watch), move.upwards});
        }
    }
    if (state.paths.size() == traced_before) {
        return Refusal{Reason::already_traced};
    }
    return std::nullopt;
}

}  // namespace

Setup Game::with_preset(const Setup& /*setup*/, std::string_view preset) {
    return preset == "classic" ? Setup{std::nullopt} : Setup{};
}

Result<State, Refusal> Game::start(const Setup& setup) {
    if (!setup.group || setup.group == Group{}) {
        return State{setup, Ladder(classic_gaps)};
    }
    if (auto refusal = check_group(*setup.group)) {
        return unexpected(*refusal);
    }
    return State{.setup = setup, .ladder = Ladder(classic_gaps), .awaits_dealer = true};
}

std::optional<Refusal> Game::apply(State& state, const Move& move, Watch watch) {
    if (state.setup.group && state.setup.group->names.empty()) {
        return Refusal{Reason::not_drawn};
    }
    const bool is_deal = std::holds_alternative<Fill>(move) || std::holds_alternative<Hidden>(move);
    if (is_deal != state.awaits_dealer) {
        return Refusal{Reason::out_of_turn};
    }
    // Only the classic ladder has steps: a draw's would run to many thousands.
    watch = state.setup.group ? Watch{} : watch;
    return std::visit([&](const auto& kind) { return make(state, kind, watch); }, move);
}

Traits Game::traits(const Setup& setup) {
    // Undo could put a draw back to before its reveal. The analysis is the same for every ladder of
    // a size.
    return {.players = Players::no_contest,
            .undo = !setup.group,
            .takes_text = setup.group.has_value(),
            .analysis_assists = false,
            .slow_deal = setup.group && setup.group->conditions.shape_teams()};
}

Outcome Game::outcome(const State& state) {
    const bool all_traced = std::ssize(state.paths) == rail_count(state.ladder);
    return {all_traced && !state.awaits_dealer ? Status::done : Status::playing};
}

Visible Game::observe(const State& state, Viewer /*viewer*/) {
    Visible visible{.ladder = state.ladder,
                    .paths = state.paths,
                    .outcome = outcome(state),
                    .seal = state.seal,
                    .swaps = state.swaps};
    if (!state.hidden) {
        return visible;
    }
    for (const int seat : state.seats) {
        visible.names.push_back(state.setup.group->names[seat]);
    }
    visible.results.resize(visible.names.size());
    for (const Path& path : state.paths) {
        visible.results[path.end()] = result_under(state, path.end());
    }
    for (const Cell gap : visible.ladder.cells()) {
        if (visible.covered() && gap.y >= own_rows) {
            visible.ladder[gap] = Rung::none;
        }
    }
    return visible;
}

ClassicChances Game::analyse(const Visible& game, const Budget& /*limits*/) {
    return classic_chances({game.ladder.size().width, classic_gaps.height});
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
