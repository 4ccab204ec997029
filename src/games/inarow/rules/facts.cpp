#include "games/inarow/rules/facts.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace noripan::inarow {

Fact rows_of(const Marks& marks, const Names<Side, 2>& letters) {
    return Fact::rows("marks", marks,
                      [&](std::optional<Side> side) { return side ? letters[*side][0] : '.'; });
}

std::string line_of_rows(const Marks& marks, const Names<Side, 2>& letters) {
    std::string line;
    for (const Fact rows = rows_of(marks, letters); const Fact& row : rows.parts) {
        line.append(line.empty() ? "" : "/").append(row.text());
    }
    return line;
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

Fact winning_cells_of(const Position& position) {
    std::vector<std::string> cells;
    for (const Line& line : position.winning_lines()) {
        const int steps = line.length() - 1;
        const Cell step{(line.to.x - line.from.x) / steps, (line.to.y - line.from.y) / steps};
        for (int count = 0; count <= steps; ++count) {
            cells.push_back(to_text(line.from + step * count));
        }
    }
    return Fact::list("winning", cells, std::identity());
}

}  // namespace noripan::inarow
