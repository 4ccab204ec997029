#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "games/baseball/rules/game.hpp"
#include "games/mines/rules/game.hpp"
#include "games/omok/rules/game.hpp"
#include "games/tictactoe/rules/game.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/paths.hpp"
#include "support/tables.hpp"
#include "table/game_file.hpp"

namespace noripan::test {
namespace {

/// What `steps` prints for a game given in its notation.
template <class G>
Printed steps_of(std::string_view setup, std::initializer_list<std::string_view> moves,
                 std::string_view options = "") {
    Match<G> match = *Match<G>::start(G::read_setup(setup).value());
    for (const std::string_view move : moves) {
        REQUIRE_FALSE(match.play(G::read_move(move).value()));
    }
    const Scratch scratch;
    return run_command(fmt::format(
        "steps {} {}", scratch.write("game.noripan", write_game_file(table_with(match), {})),
        options));
}

}  // namespace

TEST_CASE("a first click lays, counts, spreads in the order of its queue, and tests for a win") {
    CHECK(steps_of<mines::Game>("4x1/1 safe", {"open 1,0", "mines 1"}).out ==
          "1. There are no mines yet. The first click, on 1,0, is kept while they are laid.\n"
          "2. Mine 1 of 1 goes to 3,0.\n"
          "3. The mine at 3,0 adds 1 to each cell around it.\n"
          "4. 1,0 holds no mine, so it starts the queue.\n"
          "5. 1,0 leaves the queue and opens. No mine touches it: it is a 0.\n"
          "6. Every neighbour of 1,0 is safe. New in the queue: 2.\n"
          "7. 0,0 leaves the queue and opens. No mine touches it: it is a 0.\n"
          "8. 0,0 has no new neighbour, so nothing joins the queue. A cell joins only once.\n"
          "9. 2,0 leaves the queue and opens. It shows 1, so it does not spread.\n"
          "10. No safe cell is left covered, so the game is won.\n");

    const auto answer = nlohmann::json::parse(
        steps_of<mines::Game>("4x1/1 safe", {"open 1,0", "mines 1"}, "--json").out);
    nlohmann::json opened;
    for (const auto& step : answer["steps"]) {
        CHECK(step["text"].is_string());
        if (step.contains("opens")) {
            opened.push_back(step["opens"]);
        }
    }
    CHECK(opened.dump() == "[[1,0],[0,0],[2,0]]");
}

TEST_CASE("a guess is scored place by place, and the first comes after the draw") {
    const auto moves = {std::string_view("secret 280"), {"guess 999"}, {"guess 238"}};
    CHECK(steps_of<baseball::Game>("three", moves).out ==
          "1. The guess is 238. Both counts start at 0.\n"
          "2. Place 1: the secret has 2 there too. That is a strike.\n"
          "3. Place 2: 3 is nowhere in the secret, so it scores nothing.\n"
          "4. Place 3: 8 is in the secret, but in place 2. That is a ball.\n"
          "5. Strikes: 1. Balls: 1. That is not the secret.\n");
    CHECK(
        steps_of<baseball::Game>("three", moves, "--move 1").out.starts_with("1. Place 1 gets 2."));
    CHECK(steps_of<baseball::Game>("three", moves, "--move 3").status == 2);
}

TEST_CASE("a line is checked in four directions, and tic-tac-toe then looks ahead") {
    const std::string fork =
        steps_of<tictactoe::Game>("two-players", {"mark 0,0", "mark 1,0", "mark 1,1"}).out;
    CHECK_CONTAINS(fork, "Falling diagonal: 0,0 is O too, which makes 2.");
    CHECK_CONTAINS(fork, "If X marks 2,2 and both play their best, X loses in 4 moves. Score: -3.");
    const std::string five =
        steps_of<omok::Game>("freestyle 15 two-players",
                             {"stone a1", "stone a2", "stone b1", "stone b2", "stone c1",
                              "stone c2", "stone e1", "stone d2", "stone d1"})
            .out;
    CHECK_CONTAINS(five, "Across: 5 in a row. That is a line.");
    CHECK(five.ends_with("There is a line, so Black wins.\n"));
}

TEST_CASE("a game without a move has no steps to print") {
    const Printed none = steps_of<tictactoe::Game>("two-players", {});
    CHECK(none.status == 1);
    CHECK_CONTAINS(none.errors, "No move has been made");
}

}  // namespace noripan::test
