#include "games/omok/solver/forced_wins/forced_win.hpp"

#include <algorithm>
#include <functional>

#include "base/random.hpp"
#include "games/omok/solver/forced_wins/four_search.hpp"
#include "games/omok/solver/search/search.hpp"
#include "support/check.hpp"

namespace noripan::test::omok_forced_win {

using namespace omok;
using engine::Attack;
using engine::Board;
using engine::cell_at;
using engine::no_point;
using engine::node_budget;
using engine::Point;
using engine::point_at;
using inarow::Position;

/// Rows of b, w and dots. Passes make up for a side that has fewer stones.
Board drawn(Rule rule, Side to_move, const std::vector<std::string_view>& rows) {
    const int size = static_cast<int>(rows.front().size());
    Board board(Position({size, size}, goal_of(rule)), rule);
    const auto give_turn = [&](Side side) {
        if (board.to_move() != side) {
            board.pass();
        }
    };
    for (const Cell cell : AllCells({size, static_cast<int>(rows.size())})) {
        if (const char stone = rows[cell.y][cell.x]; stone != '.') {
            give_turn(stone == 'b' ? black : white);
            board.play(point_at(cell));
        }
    }
    give_turn(to_move);
    return board;
}

Board scattered(int size, int stones, Rule rule, Random& random) {
    Position position({size, size}, goal_of(rule));
    for (int tries = 0; tries < stones; ++tries) {
        const Cell point = random.pick(position.free_cells());
        if (position.lines_made(point, position.to_move()).empty()) {
            position.place(point);
        }
    }
    return {position, rule};
}

/// Checks a claimed win against every defence. The search only suggests the attacker's moves; what
/// is allowed and what wins is judged by the rules, on marks of the checker's own.
class Checker {
public:
    explicit Checker(Board board)
        : board_(std::move(board)), marks_(board_.marks()), attacker_(board_.to_move()) {}

    bool is_legal_and_ends_in_five(const std::vector<Point>& line) const {
        Checker after = *this;
        Side side = attacker_;
        for (std::size_t i = 0; i < line.size(); ++i, side = opponent(side)) {
            const Cell move = cell_at(line[i]);
            if (line[i] == no_point) {
                if (side == attacker_ || !after.allowed_moves(side).empty()) {
                    return false;
                }
            } else if (after.allows(move, side) &&
                       after.makes_five(move, side) == (i + 1 == line.size())) {
                after.marks_[move] = side;
            } else {
                return false;
            }
        }
        return line.size() % 2 == 1;
    }

    bool wins_by(Point move, int plies) {
        if (!allows(cell_at(move), attacker_)) {
            return false;
        }
        if (makes_five(cell_at(move), attacker_)) {
            return true;
        }
        return plies >= 3 && after(move, [&] { return every_defence_loses(plies - 1); });
    }

private:
    bool allows(Cell point, Side side) const {
        return !marks_[point] && !foul_at(marks_, point, side, board_.rule());
    }

    bool makes_five(Cell point, Side side) const {
        return !marks_[point] && std::ranges::any_of(directions, [&](Cell direction) {
            const int length = row_through(marks_, point, side, direction).length();
            return goal_of(board_.rule()).met_by(length, side);
        });
    }

    std::vector<Point> allowed_moves(Side side) const {
        std::vector<Point> moves;
        for (const Cell point : marks_.cells()) {
            if (allows(point, side)) {
                moves.push_back(point_at(point));
            }
        }
        return moves;
    }

    std::vector<Cell> fives_of(Side side) const {
        std::vector<Cell> fives;
        for (const Cell point : marks_.cells()) {
            if (makes_five(point, side)) {
                fives.push_back(point);
            }
        }
        return fives;
    }

    bool after(Point move, const std::function<bool()>& holds) {
        marks_[cell_at(move)] = board_.to_move();
        board_.play(move);
        const bool held = holds();
        board_.undo();
        marks_[cell_at(move)].reset();
        return held;
    }

    bool attacker_wins(int plies) {
        return std::ranges::any_of(std::array{Attack::fours, Attack::any_threats}, [&](Attack how) {
            const auto line = find_forced_win(board_, how, node_budget(200'000));
            return line && std::ssize(*line) <= plies && wins_by(line->front(), plies);
        });
    }

    bool every_defence_loses(int plies) {
        const Side defender = opponent(attacker_);
        if (!fives_of(defender).empty()) {
            return false;
        }
        const auto loses = [&](Point move) {
            return after(move, [&] { return attacker_wins(plies - 1); });
        };
        if (const auto fives = fives_of(attacker_); !fives.empty()) {
            return fives.size() > 1 || !allows(fives[0], defender) || loses(point_at(fives[0]));
        }
        return std::ranges::all_of(allowed_moves(defender), loses);
    }

    Board board_;
    inarow::Marks marks_;
    Side attacker_;
};

/// Of the win that is found, once it has been checked; 0 if there is none.
int plies_to_win(Board board, Attack attack) {
    const std::uint64_t key = board.key();
    const auto line = find_forced_win(board, attack, node_budget(200'000));
    CHECK(board.key() == key);
    if (!line) {
        return 0;
    }
    const int plies = static_cast<int>(line->size());
    Checker checker(std::move(board));
    CHECK(checker.is_legal_and_ends_in_five(*line));
    CHECK(checker.wins_by(line->front(), plies));
    return plies;
}

TEST_CASE("a forced win starts from the fours that are already on the board") {
    for (const Attack attack : {Attack::fours, Attack::any_threats}) {
        const auto plies = [&](const std::vector<std::string_view>& rows) {
            return plies_to_win(drawn(Rule::freestyle, black, rows), attack);
        };
        CHECK(plies({"bbbb.....", ".wwww...."}) == 1);
        CHECK(plies({".wwww....", ".........", "..bbb...."}) == 0);
        CHECK(plies({"...bwwww.", ".........", ".........", "..bbb...."}) == 0);
        CHECK(plies({".........", "wwww.....", "....b....", "....b....", "....b...."}) == 3);
    }
}

TEST_CASE("a block that makes a four breaks a chain of fours") {
    std::vector<std::string_view> rows{".........", "wbbb.....", "....b....",
                                       "....b....", ".........", "........."};
    CHECK(plies_to_win(drawn(Rule::freestyle, black, rows), Attack::fours) == 5);
    rows = {".........", "wbbb.....", "....bw...", "....bw...", ".....w...", ".....b..."};
    CHECK(plies_to_win(drawn(Rule::freestyle, black, rows), Attack::fours) == 0);
}

TEST_CASE("a forced win does not use a banned point or an overline") {
    const std::vector<std::string_view> two_fours{"wbbb.....", "....b....", "....b....",
                                                  "....b....", ".........", "....w...."};
    CHECK(plies_to_win(drawn(Rule::korean, black, two_fours), Attack::fours) == 3);
    CHECK(plies_to_win(drawn(Rule::renju, black, two_fours), Attack::fours) == 0);

    const std::vector<std::string_view> six{"bbb.bb..."};
    CHECK(plies_to_win(drawn(Rule::freestyle, black, six), Attack::fours) == 1);
    CHECK(plies_to_win(drawn(Rule::standard, black, six), Attack::fours) == 0);

    const std::vector<std::string_view> two_threes{".........", ".........", "..bb.....",
                                                   "....b....", "....b...."};
    CHECK(plies_to_win(drawn(Rule::standard, black, two_threes), Attack::fours) == 0);
    CHECK(plies_to_win(drawn(Rule::standard, black, two_threes), Attack::any_threats) == 5);
    CHECK(plies_to_win(drawn(Rule::korean, black, two_threes), Attack::any_threats) != 5);
}

TEST_CASE("a defender who may not block loses") {
    const std::vector<std::string_view> rows{"w........", ".w.......", "..w......", ".........",
                                             ".....bb..", "....b....", "....b...."};
    CHECK(plies_to_win(drawn(Rule::standard, white, rows), Attack::fours) == 0);
    CHECK(plies_to_win(drawn(Rule::korean, white, rows), Attack::fours) == 3);
    CHECK(plies_to_win(drawn(Rule::renju, white, rows), Attack::fours) == 3);
}

TEST_CASE("a threat that rests on a ban can be answered far from its fours") {
    // White at (4, 3) threatens a four whose block is banned for now, but need not stay so.
    const Board board = drawn(Rule::korean, white,
                              {".w.......", ".....b...", ".w..w..b.", "..w..b...", "w.....bb.",
                               ".w.....wb", ".b....bwb", "...bb...w", "....w...."});
    CHECK(!Checker(board).wins_by(point_at({4, 3}), 5));
    CHECK(plies_to_win(board, Attack::any_threats) != 5);
}

TEST_CASE("a forced win can begin with a quiet move") {
    Board board = drawn(Rule::freestyle, black,
                        {"...w....", ".bw.....", "w.....b.", "..w.....", "b.b..w..", ".b......",
                         "..w..b..", ".bb...ww"});
    CHECK(plies_to_win(board, Attack::fours) == 0);
    REQUIRE(plies_to_win(board, Attack::any_threats) == 7);
    const Point first = find_forced_win(board, Attack::any_threats, node_budget(200'000))->front();
    CHECK(board.threat(first, black) == engine::Threat::none);
}

TEST_CASE("a forced win is shortened once it is found") {
    Random random("shorter");
    int long_wins = 0;
    for (int round = 0; round < 100; ++round) {
        Board board = scattered(12, 44, every_rule[round % 4], random);
        const auto line = find_forced_win(board, Attack::fours, {});
        if (line && line->size() > 3) {
            ++long_wins;
            engine::Effort effort{Budget()};
            // A chain stops two plies before the five.
            const int shorter = static_cast<int>(line->size()) - 4;
            CHECK(!engine::FourSearch(board, effort).find(shorter, engine::FourSearch::Scope::all));
        }
    }
    CHECK(long_wins > 5);
}

TEST_CASE("a defender with only a banned point left passes") {
    Board board =
        drawn(Rule::renju, white, {"bbb.bb", "wbw.wb", "bwbwbw", "wbwwbb", "bwbwww", "wbwbbw"});
    CHECK(find_forced_win(board, Attack::fours, {}) ==
          std::vector{point_at({3, 1}), no_point, point_at({3, 0})});
}

TEST_CASE("the search for a forced win keeps to its budget") {
    Board quiet = drawn(Rule::renju, black, {"...............", ".......bw......"});
    const auto report = report_forced_win(quiet, Attack::any_threats, {});
    CHECK(!report.line);
    CHECK(report.nodes < 500);

    Random random("budget");
    int stopped = 0;
    for (int round = 0; round < 40; ++round) {
        Board board = scattered(20, 60, every_rule[round % 4], random);
        const auto first = report_forced_win(board, Attack::any_threats, node_budget(5000));
        CHECK(first.nodes < 5500);
        CHECK(first.line == find_forced_win(board, Attack::any_threats, node_budget(5000)));
        stopped += first.nodes >= 5000 ? 1 : 0;

        std::stop_source cancel;
        cancel.request_stop();
        CHECK(report_forced_win(board, Attack::any_threats, Budget(cancel.get_token())).nodes == 0);
    }
    CHECK(stopped > 0);
}

TEST_CASE("a forced win beats every defence within its length, under each rule") {
    Random random("forced wins");
    for (const Rule rule : every_rule) {
        for (const Attack attack : {Attack::fours, Attack::any_threats}) {
            const bool by_fours = attack == Attack::fours;
            for (int checked = 0; checked < (by_fours ? 40 : 6);) {
                const int size = by_fours ? 5 + random.below(16) : 7 + random.below(3);
                const int stones = size * size * (20 + random.below(25)) / 100;
                Board board = scattered(size, stones, rule, random);
                // A small budget, so that searches are also cut off in the middle.
                const auto line = find_forced_win(board, attack, node_budget(random.below(3000)));
                if (!line) {
                    continue;
                }
                Checker checker(board);
                REQUIRE(checker.is_legal_and_ends_in_five(*line));
                const int plies = static_cast<int>(line->size());
                // The checker's work grows fifty-fold with each three.
                if (by_fours || (plies <= 9 && !find_forced_win(board, Attack::fours, {}))) {
                    REQUIRE(checker.wins_by(line->front(), plies));
                    checked += plies > 3 ? 1 : 0;
                }
            }
        }
    }
}

}  // namespace noripan::test::omok_forced_win
