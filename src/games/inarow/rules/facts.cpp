#include "games/inarow/rules/facts.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace noripan::inarow {

Fact rows_of(const Marks& marks, const Names<Side, 2>& letters) {
    return Fact::rows("marks", marks,
                      [&](std::optional<Side> side) { return side ? letters[*side][0] : '.'; });
}

Facts facts_at(const Marks& marks, Cell cell, const Names<Side, 2>& letters) {
    Facts facts{{"cell", to_text(cell)},
                {"mark", std::string(marks[cell] ? letters[*marks[cell]] : "-")}};
    for (const Side side : {Side::first, Side::second}) {
        int longest = 0;
        for (const Cell direction : directions) {
            longest = std::max(longest, row_through(marks, cell, side, direction).length());
        }
        facts.push_back(
            {"row for " + std::string(letters[side]), marks[cell] == opponent(side) ? 0 : longest});
    }
    return facts;
}

}  // namespace noripan::inarow
