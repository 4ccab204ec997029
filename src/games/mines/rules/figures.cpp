#include "games/mines/rules/figures.hpp"

#include <algorithm>
#include <utility>

#include "games/mines/rules/game.hpp"

namespace noripan::mines {
namespace {

/// Removes and returns the connected cells of one terrain.
std::vector<Cell> take_group(Grid<Terrain>& terrain, Cell first) {
    const Terrain kind = std::exchange(terrain[first], Terrain::other);
    std::vector<Cell> group{first};
    for (std::size_t next = 0; next < group.size(); ++next) {
        for (const Cell near : terrain.around(group[next])) {
            if (terrain[near] == kind) {
                terrain[near] = Terrain::other;
                group.push_back(near);
            }
        }
    }
    return group;
}

auto counts_in(Figures& figures) {
    return std::array{
        std::pair("bbbv", &figures.bbbv),          std::pair("bbbv_solved", &figures.bbbv_solved),
        std::pair("openings", &figures.openings),  std::pair("islands", &figures.islands),
        std::pair("left", &figures.clicks.left),   std::pair("right", &figures.clicks.right),
        std::pair("chord", &figures.clicks.chord), std::pair("flags", &figures.flags),
        std::pair("zini", &figures.zini)};
}

constexpr const char* time_name = "time_ms";

}  // namespace

std::optional<double> Figures::bbbv_per_second() const {
    return time > Millis::zero()
               ? std::optional(bbbv_solved / std::chrono::duration<double>(time).count())
               : std::nullopt;
}

std::optional<double> Figures::ioe() const {
    return clicks.total() > 0 ? std::optional(static_cast<double>(bbbv_solved) / clicks.total())
                              : std::nullopt;
}

std::optional<Millis> Figures::heading_for() const {
    return bbbv_solved > 0 && bbbv_solved < bbbv && time > Millis::zero()
               ? std::optional(time * bbbv / bbbv_solved)
               : std::nullopt;
}

Grid<Terrain> survey(const Grid<Ground>& ground) {
    Grid<Terrain> terrain(ground.size());
    const auto is_zero = [&](Cell cell) { return ground[cell] == Ground{}; };
    for (const Cell cell : ground.cells()) {
        if (is_zero(cell)) {
            terrain[cell] = Terrain::zero;
        } else if (!ground[cell].mine && std::ranges::none_of(ground.around(cell), is_zero)) {
            terrain[cell] = Terrain::lone_number;
        }
    }
    return terrain;
}

Grid<int> pieces_of(const Grid<Ground>& ground) {
    Grid<Terrain> terrain = survey(ground);
    Grid<int> pieces(ground.size());
    int count = 0;
    for (const Cell cell : terrain.cells()) {
        if (terrain[cell] != Terrain::other) {
            ++count;
            for (const Cell part :
                 terrain[cell] == Terrain::zero ? take_group(terrain, cell) : std::vector{cell}) {
                pieces[part] = count;
            }
        }
    }
    return pieces;
}

Figures figures_of(const State& state, Millis time) {
    Figures figures{.clicks = state.clicks, .flags = state.flags_set, .time = time};
    Grid<Terrain> terrain = survey(state.ground);
    for (const Cell cell : terrain.cells()) {
        const Terrain kind = terrain[cell];
        if (kind == Terrain::other) {
            continue;
        }
        const std::vector<Cell> group = take_group(terrain, cell);
        const auto size = static_cast<int>(group.size());
        const auto open = static_cast<int>(
            std::ranges::count(group, Cover::open, [&](Cell one) { return state.covers[one]; }));
        if (kind == Terrain::zero) {
            ++figures.openings;
            ++figures.bbbv;
            figures.bbbv_solved += open == size ? 1 : 0;
        } else {
            ++figures.islands;
            figures.bbbv += size;
            figures.bbbv_solved += open;
        }
    }
    return figures;
}

NamedFigures with_names(const Figures& figures) {
    Figures copy = figures;
    NamedFigures named{{time_name, figures.time.count()}};
    for (const auto& [name, count] : counts_in(copy)) {
        named[name] = *count;
    }
    return named;
}

Figures from_names(const NamedFigures& named) {
    const auto value = [&](const char* name) { return named.contains(name) ? named.at(name) : 0; };
    Figures figures{.time = Millis(value(time_name))};
    for (const auto& [name, count] : counts_in(figures)) {
        *count = static_cast<int>(value(name));
    }
    return figures;
}

}  // namespace noripan::mines
