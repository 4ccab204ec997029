#include "games/mines/positions.hpp"

#include <fstream>

#include <nlohmann/json.hpp>

#include "support/paths.hpp"

namespace noripan::test {

using mines::Face;

int count_around(const Grid<char>& marked, Cell cell) {
    return static_cast<int>(
        std::ranges::count_if(marked.around(cell), [&](Cell near) { return marked[near] != 0; }));
}

Grid<char> mined_cells(GridSize size, const mines::Layout& layout) {
    Grid<char> mined(size);
    for (const int index : layout.mines) {
        mined[size.cell_at(index)] = 1;
    }
    return mined;
}

mines::Visible mine_position(int mine_count, const std::vector<std::string>& rows) {
    const GridSize size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    mines::Visible game{.setup = {{size, mine_count}}, .faces = Grid<Face>(size), .begun = true};
    for (const Cell cell : game.faces.cells()) {
        const char sign = rows[cell.y][cell.x];
        game.faces[cell] = sign == '?' ? Face::covered
                                       : (sign == 'F' ? Face::flag : static_cast<Face>(sign - '0'));
    }
    return game;
}

mines::Visible mine_position(const Grid<char>& mined, const Grid<char>& open) {
    std::vector<std::string> rows(mined.size().height);
    for (const Cell cell : mined.cells()) {
        const bool shown = open[cell] != 0 && mined[cell] == 0;
        rows[cell.y] += shown ? static_cast<char>('0' + count_around(mined, cell)) : '?';
    }
    return mine_position(static_cast<int>(std::ranges::count(mined.values(), 1)), rows);
}

mines::Visible lattice_position(GridSize size, const Seed& seed) {
    Random random(seed);
    Grid<char> mined(size);
    Grid<char> open(size);
    for (const Cell cell : mined.cells()) {
        open[cell] = static_cast<char>(cell.x % 2 == 1 && cell.y % 2 == 1);
        mined[cell] = static_cast<char>(open[cell] == 0 && random.below(2) == 0);
    }
    return mine_position(mined, open);
}

std::vector<ReferencePosition> reference_positions() {
    std::vector<ReferencePosition> positions;
    std::ifstream file(reference_path("mine_odds.jsonl").value_or(""));
    for (std::string line; std::getline(file, line);) {
        const auto json = nlohmann::json::parse(line);
        const mines::Visible game =
            mine_position(json["mines"].get<int>(), json["rows"].get<std::vector<std::string>>());
        Grid<double> risks(game.faces.size());
        for (const Cell cell : risks.cells()) {
            const nlohmann::json& risk = json["probability"][cell.y][cell.x];
            risks[cell] = risk.is_null() ? 0 : risk.get<double>();
        }
        positions.push_back({game, risks, json["peer_ms"]});
    }
    return positions;
}

int fewest_clicks(GridSize size, const mines::Layout& layout) {
    const Grid<char> mined = mined_cells(size, layout);
    Grid<char> done = mined;
    int clicks = 0;
    for (const Cell first : mined.cells()) {
        if (done[first] != 0 || count_around(mined, first) > 0) {
            continue;
        }
        ++clicks;
        done[first] = 1;
        for (std::vector<Cell> zeros{first}; !zeros.empty();) {
            const Cell zero = zeros.back();
            zeros.pop_back();
            for (const Cell near : mined.around(zero)) {
                if (std::exchange(done[near], 1) == 0 && count_around(mined, near) == 0) {
                    zeros.push_back(near);
                }
            }
        }
    }
    return clicks + static_cast<int>(std::ranges::count(done.values(), 0));
}

int densest_square(GridSize size, const mines::Layout& layout) {
    const Grid<char> mined = mined_cells(size, layout);
    int most = 0;
    for (const Cell corner : AllCells({size.width - 4, size.height - 4})) {
        int count = 0;
        for (const Cell offset : AllCells({5, 5})) {
            count += mined[corner + offset];
        }
        most = std::max(most, count);
    }
    return most;
}

}  // namespace noripan::test
