#include <set>

#include "games/omok/positions.hpp"
#include "games/omok/solver/network/fastest.hpp"
#include "games/omok/solver/opponent/levels.hpp"
#include "games/omok/solver/search/study.hpp"
#include "support/check.hpp"

namespace noripan::test::omok_engine {

using namespace omok;
using engine::Board;
using engine::point_at;
using inarow::Position;

Position scattered(GridSize size, int stones, Rule rule, Random& random) {
    Position position(size, goal_of(rule));
    while (std::ssize(position.played()) < stones) {
        const Cell point = random.pick(position.free_cells());
        if (position.lines_made(point, position.to_move()).empty()) {
            position.place(point);
        }
    }
    return position;
}

/// Checks a claimed win against every defence. The engine picks only the winner's moves; what is
/// allowed and what wins is judged by the game's own rules.
class Sceptic {
public:
    Sceptic(const Position& position, Rule rule)
        : rule_(rule), board_(position, rule), search_(engine::Network::of(rule), 1 << 20) {}

    engine::SearchResult search() { return search_.run(board_, engine::node_budget(3000)); }

    bool wins(Position position) {
        const engine::SearchResult found = search();
        const Cell move = engine::cell_at(found.move);
        if (!engine::is_win(found.score) || !is_allowed(position, move)) {
            return false;
        }
        position.place(move);
        board_.play(found.move);
        const bool won = position.winner() || loses(position);
        board_.undo();
        return won;
    }

private:
    bool is_allowed(const Position& position, Cell move) const {
        return !position.marks()[move] &&
               !foul_at(position.marks(), move, position.to_move(), rule_);
    }

    bool loses(const Position& position) {
        std::vector<Cell> defences = position.free_cells();
        const auto five_for = [&](Side side) {
            return std::ranges::find_if(
                defences, [&](Cell point) { return !position.lines_made(point, side).empty(); });
        };
        if (five_for(position.to_move()) != defences.end()) {
            return false;
        }
        if (const auto block = five_for(opponent(position.to_move())); block != defences.end()) {
            defences = {*block};
        }
        return std::ranges::all_of(defences, [&](Cell defence) {
            if (!is_allowed(position, defence)) {
                return true;
            }
            Position next = position;
            next.place(defence);
            board_.play(point_at(defence));
            const bool beaten = wins(next);
            board_.undo();
            return beaten;
        });
    }

    Rule rule_;
    Board board_;
    engine::Search search_;
};

TEST_CASE("the engine's board agrees with the rules on fives and bans, also after undoing") {
    Random random("board");
    int bans = 0;
    for (int round = 0; round < 120; ++round) {
        const Rule rule = every_rule[round % 4];
        const Position position = scattered({11, 10}, 20 + round / 3, rule, random);
        Board board(position, rule);
        board.play(point_at(random.pick(position.free_cells())));
        board.pass();
        board.undo();
        board.undo();
        int disagreements = 0;
        for (const Cell point : position.free_cells()) {
            for (const Side side : {black, white}) {
                const bool banned = foul_at(position.marks(), point, side, rule).has_value();
                const bool five = board.threat(point_at(point), side) == engine::Threat::five;
                disagreements += five == position.lines_made(point, side).empty() ||
                                         banned == board.allows(point_at(point), side)
                                     ? 1
                                     : 0;
                bans += banned ? 1 : 0;
            }
        }
        CHECK(disagreements == 0);
    }
    CHECK(bans > 20);
}

TEST_CASE("boards of one area but different shapes share no memory") {
    const auto key_of = [](GridSize size) {
        return Board(Position(size, goal_of(Rule::freestyle)), Rule::freestyle).key();
    };
    CHECK(key_of({20, 5}) != key_of({10, 10}));
}

TEST_CASE("a position scores the same however it was reached") {
    for (const Rule rule : every_rule) {
        engine::Evaluator followed(engine::Network::of(rule));
        Board board(omok_after("h8i9j7", rule).position, rule);
        const engine::Score before = followed.score(board);
        board.undo();
        board.play(point_at({6, 8}));
        CHECK(followed.score(board) != before);
        const Board direct(omok_after("g9i9h8", rule).position, rule);
        CHECK(followed.score(board) == engine::Evaluator(engine::Network::of(rule)).score(direct));
    }
}

TEST_CASE("a search goes the same way with each kind of vector that the processor has") {
    using engine::Vectors;
    Random random("vectors");
    for (const Rule rule : every_rule) {
        Board board(scattered({20, 20}, 12, rule, random), rule);
        const auto search_with = [&](Vectors vectors) {
            engine::vectors_in_use = std::min(vectors, engine::widest_vectors());
            const auto [move, score, depth, nodes] =
                engine::search_sized_for(rule, 3000).run(board, engine::node_budget(3000));
            return std::tuple(move, score, depth, nodes);
        };
        const auto plain = search_with(Vectors::plain);
        CHECK(search_with(Vectors::avx2) == plain);
        CHECK(search_with(Vectors::avx512) == plain);
    }
}

TEST_CASE("a cache that is far too small still gives each position its own priors") {
    Random random("cache");
    const engine::Network& network = engine::Network::of(Rule::renju);
    engine::EvaluationCache small(network, 2000);
    std::vector<Board> boards;
    while (boards.size() < 12) {
        boards.emplace_back(scattered({15, 15}, 6, Rule::renju, random), Rule::renju);
    }
    for (int round = 0; round < 100; ++round) {
        const Board& board = boards[random.below(12)];
        const engine::PointSet moves = board.near_points();
        engine::EvaluationCache fresh(network, 2000);
        CHECK(small.score(board) == fresh.score(board));
        CHECK(std::ranges::equal(std::span(small.lags(board, moves), moves.size()),
                                 std::span(fresh.lags(board, moves), moves.size())));
    }
}

TEST_CASE("the network knows that a fork is no use to a side that may not play it") {
    const auto liking_for_fork = [](Rule rule) {
        const Board board(omok_after("f8a1g8o1h6a15h7o15", rule).position, rule);
        std::array moves{engine::Candidate{point_at({7, 7})}, engine::Candidate{point_at({4, 7})}};
        engine::Evaluator(engine::Network::of(rule)).rank(board, moves);
        return moves[0].prior - moves[1].prior;
    };
    CHECK(liking_for_fork(Rule::renju) < liking_for_fork(Rule::freestyle) - 1);
}

TEST_CASE("further threads add their nodes, and stop with the first") {
    Board board(omok_after("b2c4e3").position, Rule::freestyle);
    const auto key = board.key();
    const auto nodes_with = [&](int threads) {
        return engine::search_sized_for(Rule::freestyle, 1 << 16, threads)
            .run(board, engine::node_budget(50'000))
            .nodes;
    };
    CHECK(nodes_with(1) == nodes_with(1));
    // On a busy machine a helper may not get its turn in time.
    bool helped = false;
    for (int tries = 0; tries < 50 && !helped; ++tries) {
        helped = nodes_with(3) > 51'000;
    }
    CHECK(helped);
    CHECK(board.key() == key);
}

TEST_CASE("a claimed win beats every defence, under each rule") {
    Random random("proofs");
    for (const Rule rule : every_rule) {
        for (int checked = 0; checked < 8;) {
            const Position position = scattered({8, 8}, 20 + random.below(8), rule, random);
            Sceptic sceptic(position, rule);
            const engine::Score score = sceptic.search().score;
            const auto plies = engine::ply_of_five(score) - std::ssize(position.played());
            if (engine::is_win(score) && plies >= 7 && plies <= 9) {
                CHECK_MESSAGE(sceptic.wins(position), rule_names[rule], " ",
                              move_list(position.played()));
                ++checked;
            }
        }
    }
}

TEST_CASE("under Renju, White wins by a four that Black may not block") {
    const Game::State state = omok_after("f8e5g8f6h6g7h7a1d4", Rule::renju);
    const BestLine line = Game::solve(state).lines.front();
    CHECK(line.winner == white);
    CHECK(point_name(line.moves.front()) == "i9");
    CHECK(point_name(line.moves.back()) == "h8");
}

TEST_CASE("under Renju, Black does not leave itself only a banned point") {
    // C1, D1 and E3 are free. Either of the first two would leave the other to make six in a row.
    Position position({7, 3}, goal_of(Rule::renju));
    for (const Cell point : points_of("a1g1b1a2e1b2f1d2c2e2f2g2a3b3c3d3g3f3")) {
        position.place(point);
    }
    Board board(position, Rule::renju);
    Random random("foul");
    CHECK(point_name(engine::cell_at(engine::move_at(Level::strong, board, random, {}))) == "e3");

    SUBCASE("but the chances call that a draw, as the rules do") {
        board.play(point_at({2, 0}));
        engine::Search search = engine::search_sized_for(Rule::renju, 1000);
        CHECK(search.run(board, engine::node_budget(1000)).score == 0);
    }
}

TEST_CASE("moves that are the same by symmetry share one line and one chance") {
    const Game::Solution found = Game::solve(omok_after("h8", Rule::renju), {});
    std::set<std::pair<int, int>> distances;
    for (const auto& line : found.lines) {
        const Cell move = line.moves.front();
        distances.insert(std::minmax({std::abs(move.x - 7), std::abs(move.y - 7)}));
    }
    CHECK(distances.size() == 3);
    REQUIRE(found.survey.moves.size() >= 4);
    CHECK(found.survey.moves[3].chance == found.survey.moves[0].chance);
}

TEST_CASE("the chase for fours sees a bare four that Black may not block") {
    const auto chase_under = [](Rule rule) {
        Board board(omok_after("f8e5g8f6h6g7h7a15d4", rule).position, rule);
        return engine::FourChase(board).find_win();
    };
    for (const Rule rule : {Rule::renju, Rule::korean}) {
        const auto win = chase_under(rule);
        REQUIRE(win);
        CHECK(point_name(engine::cell_at(win->move)) == "i9");
    }
    CHECK_FALSE(chase_under(Rule::standard));
}

TEST_CASE("every level plays an allowed point, even when told to stop at once") {
    std::stop_source stop;
    stop.request_stop();
    Random random("bans");
    for (const char* moves : {"h8g6f6g5f7g4h7g3g2a1", "f8e5g8f6h6g7h7a1d4i9"}) {
        for (const std::string_view level : Game::level_names.words) {
            Game::State state = omok_after(moves, Rule::renju);
            const Move reply = Game::reply(state, Game::level_names.find(level).value(), random,
                                           Budget(stop.get_token()));
            CHECK_FALSE(Game::apply(state, reply));
        }
    }
}

TEST_CASE("each quick level beats the one two below it more often than not") {
    Random random("ladder");
    for (auto lower = 0; lower + 2 <= static_cast<int>(Level::strong); ++lower) {
        const std::array levels{static_cast<Level>(lower + 2), static_cast<Level>(lower)};
        int wins = 0;
        for (const Rule rule : every_rule) {
            wins += winner_between(levels, rule, random) == black ? 1 : 0;
            wins += winner_between({levels[1], levels[0]}, rule, random) == white ? 1 : 0;
        }
        CHECK_MESSAGE(wins > 4, level_names[levels[0]]);
    }
}

TEST_CASE("a level is suggested after a lead of two, or a lag of three") {
    CHECK(better_level(Level::normal, 1) == std::nullopt);
    CHECK(better_level(Level::normal, 2) == Level::keen);
    CHECK(better_level(Level::normal, -2) == std::nullopt);
    CHECK(better_level(Level::normal, -3) == Level::easy);
    CHECK(better_level(Level::master, 9) == std::nullopt);
    CHECK(better_level(Level::beginner, -9) == std::nullopt);
}

TEST_CASE("a beginner overlooks a diagonal three more often than one across") {
    Random random("slips");
    const auto times_blocked = [&](std::string_view moves, std::string_view ends) {
        const Game::State state = omok_after(moves);
        int times = 0;
        for (int round = 0; round < 200; ++round) {
            times +=
                contains(ends,
                         point_name(std::get<Cell>(Game::reply(state, Level::beginner, random))))
                    ? 1
                    : 0;
        }
        return times;
    };
    const int across = times_blocked("g8a1i8o1h8", "f8 j8");
    CHECK(across < 160);
    CHECK(times_blocked("g7a1i9o1h8", "f6 j10") < across - 20);
}

TEST_CASE("the computer varies its openings") {
    for (const Level level : {Level::beginner, Level::normal, Level::hard}) {
        const Game::State state = omok_after("h8");
        Random random("openings");
        const Move first = Game::reply(state, level, random);
        int others = 0;
        for (int round = 0; round < 10; ++round) {
            others += Game::reply(state, level, random) != first ? 1 : 0;
        }
        CHECK(others >= 4);
    }
}

TEST_CASE("a hint names its purpose") {
    using Purpose = Advice::Purpose;
    const auto advice = [](std::string_view moves) {
        return Game::hint(omok_after(moves)).advice.value();
    };
    CHECK(advice(with_idle_white("e8f8g8h8")).purpose == Purpose::makes_five);
    CHECK(advice(with_idle_white("f8g8h8")).purpose == Purpose::makes_open_four);
    CHECK(advice(with_idle_white("f8g8h8")).moves_to_win == 2);
    CHECK(advice("f8a1g8o1h6a15h7o15").purpose == Purpose::makes_double_three);
    CHECK(advice("f8e8g8a1h8o1i8").purpose == Purpose::blocks_four);
    CHECK(advice("f8a1g8o1h8").purpose == Purpose::blocks_three);
}

TEST_CASE("the best line, the ratings and the hint agree") {
    for (const char* moves : {"", "h8i9j7g9"}) {
        const Assessment found = Game::analyse(omok_after(moves, Rule::renju));
        CHECK(found.survey.moves.front().point == found.lines.front().moves.front());
        CHECK(found.survey.moves.front().chance == found.lines.front().chance);
        CHECK(found.advice->point == found.lines.front().moves.front());
        CHECK(
            std::ranges::is_sorted(found.survey.moves, std::greater{}, &Survey::RatedMove::chance));
    }
}

TEST_CASE("the engine sees a position that was set up, whoever is to move") {
    State state = *Game::start({.kind = Rules::Kind::analysis});
    REQUIRE_FALSE(play_lines(state, "position f8g8h8a1a3a5 - W"));
    CHECK(Game::hint(state).advice->purpose == Advice::Purpose::blocks_three);
    REQUIRE_FALSE(play_lines(state, "pass"));
    CHECK(Game::hint(state).advice->moves_to_win == 2);
}

TEST_CASE("the review finds the move that let a three grow") {
    const GameReview review = Game::review({}, moves_of("a1b2b1c3c1o15d1o13e1"));
    // White's move before it was idle too, so either may be where the game turned.
    REQUIRE(review.turning_point() != nullptr);
    CHECK(review.turning_point()->side == white);
    const auto fatal = std::ranges::find(review.mistakes, true, &Mistake::fatal);
    REQUIRE(fatal != review.mistakes.end());
    CHECK(fatal->move == 8);
    CHECK(fatal->better == parse_point("e1"));
    CHECK(review.chances.size() == 10);
    CHECK(review.chances[7] < 1);
    CHECK(review.chances[8] == 1);
    CHECK(Game::review({}, moves_of("h8h9")).turning_point() == nullptr);
}

TEST_CASE("the review marks a missed win, with the move that a hint gives") {
    const std::string before = "f8f2g8g2h8h2";
    const GameReview review = Game::review({}, moves_of(before + "o15e2"));
    const auto missed = std::ranges::find(review.mistakes, 7, &Mistake::move);
    REQUIRE(missed != review.mistakes.end());
    CHECK(missed->better == Game::hint(omok_after(before)).advice->point);
}

TEST_CASE("the computer plays either seat of both opening rules to their end") {
    Random random("swaps");
    for (const Rule rule : {Rule::freestyle, Rule::standard, Rule::renju}) {
        State state = *Game::start({.rule = rule, .opening = opening_for(rule)});
        while (state.opening.duty() != Duty::play) {
            REQUIRE_FALSE(Game::apply(state, Game::reply(state, Level::normal, random)));
        }
        CHECK(state.plies.size() == (rule == Rule::renju ? 5 : 3));
    }
    State state = *Game::start({.rule = Rule::renju, .opening = OpeningRule::taraguchi});
    REQUIRE_FALSE(play_lines(state, "stone h8; take-white; stone h9; take-black; stone h7; "
                                    "take-white; stone h10; extend"));
    while (state.opening.duty() != Duty::play) {
        REQUIRE_FALSE(Game::apply(state, Game::reply(state, Level::normal, random)));
    }
    CHECK(state.plies.size() == 5);
}

TEST_CASE("the computer takes the better colour, and a draw only when it stands badly") {
    Random random("choices");
    State state = *Game::start({.opening = OpeningRule::swap2});
    REQUIRE_FALSE(play_lines(state, "stone h8; stone a1; stone i8"));
    CHECK(Game::reply(state, Level::normal, random) == Move(Act::take_black));
    for (const auto& [moves, answer] :
         {std::pair("f8a1g8o1h8a15", Act::accept_draw), std::pair("a1h8o1i8", Act::decline_draw)}) {
        state = omok_after(moves);
        REQUIRE_FALSE(Game::apply(state, Act::offer_draw));
        CHECK(Game::reply(state, Level::normal, random) == Move(answer));
    }
}

}  // namespace noripan::test::omok_engine
