#include <string>
#include <string_view>

#include "base/parse.hpp"
#include "games/ladder/rules/game.hpp"

namespace noripan::ladder {
namespace {

constexpr Names<Rung, rung_kinds> rung_facts{{"none", "level", "falls right", "falls left"}};
/// Korean fonts show a backslash as a won sign.
constexpr std::string_view signs_of_rungs = ".-RL";

}  // namespace

Facts Game::inspect(const State& state) {
    std::string ends;
    for (const Path& path : all_paths(state)) {
        ends += std::to_string(path.end()) + ' ';
    }
    Facts facts{{"clashes", static_cast<int>(find_clashes(state.ladder).size())},
                {"ends", ends.empty() ? "-" : ends},
                {"traced", static_cast<int>(state.paths.size())},
                Fact::rows("rungs", state.ladder,
                           [](Rung rung) { return signs_of_rungs[static_cast<int>(rung)]; }),
                Fact::list("paths", state.paths, [](const Path& path) {
                    return Facts{{"start", path.start()}, {"end", path.end()}};
                })};
    if (state.hidden) {
        const auto itself = [](int number) { return number; };
        facts.insert(facts.end(), {Fact::list("seats", state.seats, itself),
                                   Fact::list("order", state.hidden->order, itself)});
    }
    return facts;
}

Facts Game::inspect_at(const State& state, Cell gap) {
    if (!state.ladder.size().contains(gap)) {
        return {};
    }
    return {{"gap", to_text(gap)},
            {"rung", std::string(rung_facts[state.ladder[gap]])},
            {"fits", fits(state.ladder, gap, state.ladder[gap])}};
}

Facts Game::view_for_bot(const Visible& game) {
    return {{"rungs", write_move(Fill{game.ladder})},
            Fact::list("paths", game.paths,
                       [](const Path& path) {
                           return Facts{{"start", path.start()}, {"upwards", path.upwards}};
                       }),
            Fact::list("names", game.names, std::identity()),
            Fact::list("results", game.results, std::identity()),
            {"seal", game.seal},
            Fact::list("swaps", game.swaps, [](std::pair<int, int> swap) {
                return to_text(Cell{swap.first, swap.second});
            })};
}

std::optional<Visible> Game::read_view(const Setup& setup, const Fact& view, Outcome outcome) {
    const Move rungs = read_move(view["rungs"].text()).value_or(Reset{});
    if (!std::holds_alternative<Fill>(rungs)) {
        return std::nullopt;
    }
    Visible game{.ladder = std::get<Fill>(rungs).ladder,
                 .outcome = outcome,
                 .seal = std::string(view["seal"].text())};
    const int rails = rail_count(game.ladder);
    for (const Fact& name : view["names"].parts) {
        game.names.emplace_back(name.text());
    }
    for (const Fact& result : view["results"].parts) {
        game.results.emplace_back(result.text());
    }
    const bool is_dealt = setup.group && !game.names.empty();
    bool sound = game.results.size() == game.names.size() &&
                 (is_dealt ? std::ssize(game.names) == rails &&
                                 game.names.size() == setup.group->names.size()
                           : game.ladder.size() == classic_gaps);
    for (const Fact& path : view["paths"].parts) {
        const int start = path.get<int>("start").value_or(rails);
        sound = sound && start < rails && std::ssize(game.paths) < rails &&
                find_clashes(game.ladder).empty();
        game.paths.push_back({sound ? trace(game.ladder, start) : std::vector<Joint>(),
                              path.get<bool>("upwards") == true});
    }
    for (const Fact& swap : view["swaps"].parts) {
        const Cell pair = parse_cell(swap.text()).value_or(Cell{-1, -1});
        sound &= is_dealt && GridSize{rails, rails}.contains(pair);
        game.swaps.emplace_back(pair.x, pair.y);
    }
    return sound ? std::optional(std::move(game)) : std::nullopt;
}

}  // namespace noripan::ladder
