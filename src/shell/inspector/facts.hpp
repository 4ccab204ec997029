#pragma once

#include "state/action_log.hpp"

namespace noripan::ui {

/// A value on one line. A branch says only how large it is.
std::string value_text(const Fact& fact);

/// The fact of the same name, or null.
const Fact* counterpart(const Fact& fact, std::size_t index, const Facts& others);

/// A few words for each value that differs, such as "flags 2 → 3".
std::vector<std::string> changes_between(const Facts& before, const Facts& after);

/// The GameState, as far as it bears on a table, with its position as it was then.
Facts facts_of(const Table& table, const AnyMatch& position, const Snapshot& then);

}  // namespace noripan::ui
