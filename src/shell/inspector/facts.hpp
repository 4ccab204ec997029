#pragma once

#include <cstddef>
#include <iterator>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "contract/fact.hpp"
#include "state/action_log.hpp"

namespace noripan::ui {

/// A value on one line. A branch says only how large it is.
std::string value_text(const Fact& fact);

/// The fact of the same name, or null.
const Fact* counterpart(const Fact& fact, std::size_t index, const Facts& others);

/// A few words for each value that differs, such as "flags 2 → 3".
std::vector<std::string> changes_between(const Facts& before, const Facts& after);

Facts facts_of(const Switches& switches);

/// The GameState, as far as it bears on a table, after so many moves.
template <Playable G>
Facts facts_of(const Table<G>& table, const typename G::State& state, std::size_t moves,
               const Switches& switches) {
    constexpr Names<Turn, 3> turn_names{{"person", "dealer", "computer"}};
    const Match<G>& match = table.match;
    Facts facts{{"setup", G::write_setup(match.setup())},
                {"status", std::string(status_names[match.outcome_in(state).status])},
                {"turn", std::string(turn_names[match.turn_in(state)])},
                {"moves", fmt::format("{} / {}", moves, switches.history)}};
    if (table.info.seed) {
        facts.push_back({"seed", excerpt(*table.info.seed)});
    }
    for (Facts more : {G::inspect(state), facts_of(switches)}) {
        facts.insert(facts.end(), std::move_iterator(more.begin()), std::move_iterator(more.end()));
    }
    return facts;
}

}  // namespace noripan::ui
