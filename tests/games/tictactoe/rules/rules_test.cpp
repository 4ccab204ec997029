#include <map>
#include <set>

#include "games/tictactoe/formats/diagram.hpp"
#include "games/tictactoe/rules/game.hpp"
#include "games/tictactoe/solver/perfect_play.hpp"
#include "support/check.hpp"

namespace noripan::tictactoe {
namespace {

using State = Game::State;
using Level = Game::Level;

std::string diagram_of(const Position& position) {
    std::string diagram;
    for (const auto& mark : position.marks().values()) {
        diagram += mark ? mark_names[*mark] : ".";
    }
    return diagram;
}

Position after(Position position, Cell cell) {
    position.place(cell);
    return position;
}

/// Games won by O, won by X, and drawn.
using Counts = std::array<int, 3>;

Counts count_games(const Position& position, std::map<std::string, Counts>& seen) {
    const std::string diagram = diagram_of(position);
    if (!seen.contains(diagram)) {
        Counts counts{};
        if (position.over()) {
            ++counts[position.winner() ? static_cast<int>(*position.winner()) : 2];
        }
        for (const Cell cell : position.over() ? std::vector<Cell>{} : position.free_cells()) {
            const Counts below = count_games(after(position, cell), seen);
            counts = {counts[0] + below[0], counts[1] + below[1], counts[2] + below[2]};
        }
        seen[diagram] = counts;
    }
    return seen[diagram];
}

/// Follows every move of the person and every move that the perfect player might choose.
void collect_winners(const Position& position, Side computer, std::set<std::string>& seen,
                     std::set<std::optional<Side>>& winners) {
    if (position.over()) {
        winners.insert(position.winner());
    } else if (seen.insert(diagram_of(position)).second) {
        for (const Cell cell :
             position.to_move() == computer ? best_moves(position) : position.free_cells()) {
            collect_winners(after(position, cell), computer, seen, winners);
        }
    }
}

std::set<int> replies(Level level, std::string_view diagram) {
    const Position position = *read_diagram(diagram);
    const State state{position};
    Random random("replies");
    std::set<int> cells;
    for (int i = 0; i < 100; ++i) {
        cells.insert(position.marks().size().index_of(Game::reply(state, level, random)));
    }
    return cells;
}

}  // namespace

TEST_CASE("there are 5478 positions and 255168 games") {
    std::map<std::string, Counts> positions;
    CHECK(count_games(State{}.position, positions) == Counts{131184, 77904, 46080});
    CHECK(positions.size() == 5478);
}

TEST_CASE("the perfect player never loses on any line of play") {
    for (const Side computer : {Side::first, Side::second}) {
        std::set<std::string> seen;
        std::set<std::optional<Side>> winners;
        collect_winners(State{}.position, computer, seen, winners);
        CHECK(winners == std::set<std::optional<Side>>{std::nullopt, computer});
    }
}

TEST_CASE("the levels differ in what they see") {
    for (const Level level : {Level::easy, Level::normal, Level::perfect}) {
        CHECK(replies(level, "OO.XX...O") == std::set{5});
    }
    CHECK(replies(Level::easy, "OO..X....").size() == 6);
    CHECK(replies(Level::normal, "OO..X....") == std::set{2});
    CHECK(replies(Level::normal, "O...X...O").size() == 6);
    CHECK(replies(Level::perfect, "O...X...O") == std::set{1, 3, 5, 7});
}

TEST_CASE("the ninth move can win and then no move is taken") {
    State state{*read_diagram("OXOXOXXO.")};
    CHECK(Game::apply(state, {0, 0}) == Game::Refusal::taken);
    CHECK_FALSE(Game::apply(state, {2, 2}));
    CHECK(Game::outcome(state) == Outcome{Status::won, Side::first});
    CHECK(Game::apply(state, {2, 2}) == Game::Refusal::game_over);
    CHECK(Game::outcome({*read_diagram("OXOOXXXOO")}).status == Status::drawn);
}

TEST_CASE("a diagram that play cannot reach is refused") {
    using Reason = DiagramError::Reason;
    CHECK(read_diagram("X........").error().reason == Reason::mark_counts);
    CHECK(read_diagram("OOOXX.X..").error().reason == Reason::played_after_win);
    CHECK(read_diagram("O...").error().reason == Reason::wrong_length);
    CHECK(read_diagram("O...?....").error().sign == "?");
    CHECK(diagram_of(*read_diagram("o../.x./...")) == "O...X....");
}

}  // namespace noripan::tictactoe
