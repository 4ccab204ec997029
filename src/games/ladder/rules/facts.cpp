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

}  // namespace noripan::ladder
