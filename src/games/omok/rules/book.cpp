#include "games/omok/rules/book.hpp"

#include <algorithm>
#include <iterator>

#include "games/omok/rules/state.hpp"
#include "games/omok/rules/symmetry.hpp"

namespace noripan::omok {
namespace {

constexpr std::size_t book_heading = 3;

char letter_for(int number) {
    return static_cast<char>('a' + number);
}

/// A bit for each symmetry.
using Orientations = unsigned;

/// Tells which games come to a position.
class PositionFinder {
public:
    explicit PositionFinder(const Position& position)
        : marks_(position.marks()), stones_(position.played().size()) {
        for (const Cell point : marks_.cells()) {
            for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
                if (const auto side = marks_[turned(point, symmetry, lines())]) {
                    fits_[number_of(*side)][point] |= 1U << symmetry;
                }
            }
        }
    }

    /// Those in which the game's first stones are the position's.
    Orientations orientations_of(std::string_view game) const {
        if (game.size() < book_heading + 2 * stones_ || game[1] != letter_for(lines() - 1)) {
            return 0;
        }
        Orientations left = (1U << symmetries) - 1;
        for (std::size_t index = 0; index < stones_ && left != 0; ++index) {
            const auto point = stone_of(game, index);
            left &= point ? fits_[index % 2][*point] : 0;
        }
        return left;
    }

    /// The game's next stone on our board. Of several, the upper right one, as diagrams have it.
    std::optional<Cell> next_stone(std::string_view game, Orientations found) const {
        const auto played = stone_of(game, stones_);
        std::optional<Cell> shown;
        for (int symmetry = 0; played && symmetry < symmetries; ++symmetry) {
            const Cell point = turned(*played, symmetry, lines());
            if ((found >> symmetry & 1U) != 0 &&
                (!shown || marks_.size().index_of(point) > marks_.size().index_of(*shown))) {
                shown = point;
            }
        }
        return shown;
    }

    /// The point, and those that the position's own symmetry makes the same move.
    std::vector<Cell> twins_of(Cell point) const {
        std::vector twins{point};
        for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
            bool keeps_stones = true;
            for (const Cell cell : marks_.cells()) {
                keeps_stones &= marks_[cell] == marks_[turned(cell, symmetry, lines())];
            }
            if (const Cell twin = turned(point, symmetry, lines());
                keeps_stones && std::ranges::count(twins, twin) == 0) {
                twins.push_back(twin);
            }
        }
        return twins;
    }

private:
    int lines() const { return marks_.size().width; }

    std::optional<Cell> stone_of(std::string_view game, std::size_t index) const {
        const std::size_t place = book_heading + 2 * index;
        return place + 2 <= game.size() ? sgf_cell(game.substr(place, 2), lines()) : std::nullopt;
    }

    const Marks& marks_;
    std::size_t stones_;
    /// By side: the orientations in which a stone of a game lands on one of the same colour.
    std::array<Grid<Orientations>, 2> fits_{Grid<Orientations>(marks_.size()),
                                            Grid<Orientations>(marks_.size())};
};

void count_result(Results& results, char result) {
    ++results.games;
    results.wins[number_of(black)] += result == 'B' ? 1 : 0;
    results.wins[number_of(white)] += result == 'W' ? 1 : 0;
    results.draws += result == '=' ? 1 : 0;
}

}  // namespace

std::optional<std::string> book_line(const GameRecord& record) {
    const std::vector<Ply> plies = record.main_line();
    if (record.start != StartPosition{} || plies.empty() || !plies.front()) {
        return std::nullopt;
    }
    Outcome result = record.result();
    if (!result.over()) {
        result = state_along({record.rule, record.size}, {}, plies).result();
    }
    if (!result.over() && std::ssize(plies) < record.tree.move_count()) {
        return std::nullopt;
    }
    const char undecided = result.over() ? '=' : '?';
    std::string line{rule_names[record.rule].front(), letter_for(record.size - 1),
                     result.winner ? (result.winner == black ? 'B' : 'W') : undecided};
    for (auto ply = plies.begin(); ply != plies.end() && *ply; ++ply) {
        line += {letter_for((*ply)->x), letter_for((*ply)->y)};
    }
    return line;
}

Book joined(Book one, const Book& other) {
    Book both;
    std::set_union(std::make_move_iterator(one.begin()), std::make_move_iterator(one.end()),
                   other.begin(), other.end(), std::back_inserter(both));
    return both;
}

BookPage look_up(std::span<const Book* const> books, const Position& position, Rule rule) {
    BookPage page;
    // Stones that were set up may have another side to move than any game would.
    if (position.to_move() != (position.played().size() % 2 == 0 ? black : white)) {
        return page;
    }
    const PositionFinder finder(position);
    Grid<Results> by_point(position.marks().size());
    for (const Book* book : books) {
        for (const std::string& game : *book) {
            const Orientations found = finder.orientations_of(game);
            if (found == 0) {
                continue;
            }
            for (const Rule one : every_rule) {
                page.games[static_cast<int>(one)] += game[0] == rule_names[one].front() ? 1 : 0;
            }
            if (const auto next = finder.next_stone(game, found);
                next && game[0] == rule_names[rule].front()) {
                count_result(by_point[*next], game[2]);
            }
        }
    }
    for (const Cell point : by_point.cells()) {
        if (by_point[point].games > 0) {
            page.moves.push_back({finder.twins_of(point), by_point[point]});
        }
    }
    std::ranges::stable_sort(page.moves, std::greater{},
                             [](const BookMove& move) { return move.results.games; });
    return page;
}

}  // namespace noripan::omok
