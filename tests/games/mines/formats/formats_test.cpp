#include "games/mines/formats/formats.hpp"

#include <ctime>

#include "contract/match.hpp"
#include "games/mines/replay_files.hpp"
#include "games/mines/rules/game.hpp"
#include "support/check.hpp"

namespace noripan::test::mines_formats {
namespace {

using namespace mines;
using namespace std::chrono_literals;
using namespace std::string_literals;
using Cause = FileFault::Cause;

struct File {
    std::string extension;
    std::string bytes;
};

std::vector<File> binary_files(const Tape& tape) {
    return {{"avf", as_avf(tape)},
            {"evf", as_evf(tape, 3)},
            {"evf", as_evf(tape, 4)},
            {"rmv", as_rmv(tape, 1)},
            {"rmv", as_rmv(tape, 2)}};
}

Game::Transcript imported(std::string_view bytes) {
    const auto game = Game::import_file(bytes, "");
    REQUIRE(game);
    REQUIRE(*game);
    return **game;
}

Cause refusal(std::string_view bytes, std::string_view extension) {
    const auto game = Game::import_file(bytes, extension);
    REQUIRE(game);
    REQUIRE_FALSE(*game);
    return game->error().cause;
}

Figures figures(const Game::Transcript& game) {
    return figures_of(Match<Game>::of(game).state(), game.moves.back().time);
}

}  // namespace

TEST_CASE("every replay format is known by its content and gives the same game") {
    std::vector<File> files = binary_files({});
    files.push_back({"rawvf", as_rawvf({})});
    for (const File& file : files) {
        CAPTURE(file.extension);
        const Game::Transcript game = imported(file.bytes);
        CHECK(Match<Game>::of(game).outcome().status == Status::won);
        CHECK(game.setup.player == "놀이");
        CHECK(Game::write_setup(game.setup).find(tournament_token) == std::string::npos);
        CHECK(with_names(figures(game)) == with_names({.bbbv = 3,
                                                       .bbbv_solved = 3,
                                                       .openings = 1,
                                                       .islands = 1,
                                                       .clicks = {2, 1, 1},
                                                       .flags = 1,
                                                       .time = 3250ms}));
    }
    CHECK(imported(as_rmv({}, 2)).setup.program == "A program");
}

TEST_CASE("a file cut off at any byte is called so") {
    for (const auto& [extension, bytes] : binary_files({})) {
        // AVF ends in free text, which has no length to check.
        const std::size_t needed = extension == "avf" ? bytes.find("RealTime") : bytes.size();
        for (std::size_t size = 1; size < needed; ++size) {
            CAPTURE(extension);
            CAPTURE(size);
            CHECK(refusal(bytes.substr(0, size), extension) == Cause::cut_off);
        }
    }
}

TEST_CASE("a count that the file cannot hold costs no more than reading the file") {
    const auto cost = [](const File& file) {
        const std::clock_t start = std::clock();
        for (int run = 0; run < 200; ++run) {
            Game::import_file(file.bytes, file.extension);
        }
        return std::clock() - start;
    };
    // Each file, and the two bytes that come before a count in it.
    const std::vector<std::pair<File, std::string>> files{{{"mbf", "\5\3\0\2\3\0\4\2"s}, "\5\3"},
                                                          {{"avf", as_avf({})}, "\4\2"},
                                                          {{"rmv", as_rmv({}, 2)}, "\5\3"},
                                                          {{"evf", as_evf({}, 4)}, "\x10\2"}};
    for (const auto& [whole, before] : files) {
        File boastful = whole;
        boastful.bytes.replace(whole.bytes.find(before) + 2, 2, "\xFF\xFF");
        INFO(whole.extension);
        CHECK(refusal(boastful.bytes, whole.extension) ==
              (whole.extension == "rmv" ? Cause::bad_length : Cause::cut_off));
        CHECK(cost(boastful) < 5 * cost(whole));
    }
}

TEST_CASE("what is unsupported or inconsistent is refused by its cause") {
    CHECK(refusal("\x11M and so on", "") == Cause::unsupported_format);
    CHECK(refusal(as_evf({}, 2), "evf") == Cause::unsupported_version);
    CHECK(refusal(as_rmv({}, 3), "") == Cause::unsupported_version);
    CHECK(refusal("Lives: 3\n" + as_rawvf({}), "") == Cause::unsupported_mode);
    CHECK(refusal(as_rawvf({}) + "4.0 lc (8", "") == Cause::bad_line);
    CHECK(refusal("2x1x1\n2H\n", "") == Cause::impossible);
    CHECK(refusal("2x2x1\n1H\nH\n", "") == Cause::bad_line);
    CHECK(refusal("\2\2\0\1\0\0\0"s, "mbf") == Cause::bad_length);
    CHECK(refusal("\0\2\0\0"s, "abf") == Cause::bad_size);

    Tape tape;
    tape.mode = 11;
    CHECK(refusal(as_evf(tape, 4), "") == Cause::unsupported_mode);
    CHECK(refusal(as_rmv(tape, 2), "") == Cause::unsupported_mode);
    tape.mode = 0;
    tape.mines.push_back(tape.mines.front());
    CHECK(refusal(as_avf(tape), "") == Cause::bad_mine);
    CHECK(refusal(as_evf(tape, 3), "") == Cause::bad_mine_count);
    CHECK_FALSE(Game::import_file("a letter to a friend", "txt"));
}

TEST_CASE("a name in an unknown code page blocks a file only if it claims to be UTF-8") {
    Tape tape;
    tape.player = "\xB3\xEE\xC0\xCC\xFF";
    for (const std::string& bytes : {as_avf(tape), as_rmv(tape, 1), as_rawvf(tape)}) {
        CHECK_FALSE(imported(bytes).setup.player.empty());
    }
    CHECK(refusal(as_rmv(tape, 2), "") == Cause::bad_text);
}

TEST_CASE("a recording that stops early keeps its last clicks and its time") {
    Tape tape;
    tape.events.resize(5);
    tape.click(MouseEvent::left_down, MouseEvent::left_up, {0, 0}, 1900);
    const Game::Transcript game = imported(as_rawvf(tape));
    CHECK_FALSE(Match<Game>::of(game).outcome().over());
    CHECK(figures(game).clicks == Clicks{2, 1, 0});
    CHECK(figures(game).bbbv_solved == 1);
    CHECK(figures(game).time == 1900ms);
}

TEST_CASE("saved RAWVF and MBF open as the same game and the same board") {
    const Game::Transcript game = imported(as_evf({}, 4));
    const Game::Transcript again = imported(*Game::export_file(game, "rawvf"));
    CHECK(Match<Game>::of(again).moves() == Match<Game>::of(game).moves());
    CHECK(again.setup.player == game.setup.player);

    const std::string board = *Game::export_file(game, "mbf");
    CHECK(board == "\5\3\0\2\3\0\4\2"s);
    CHECK(imported(board).moves.at(0).move == game.moves.at(0).move);
    CHECK(imported("05 03 00 02 03 00 04 02\n").moves.at(0).move == game.moves.at(0).move);
    CHECK(Game::export_file({}, "mbf").error().cause == Cause::no_mines_yet);
}

TEST_CASE("moves made without a mouse are saved as clicks that do the same") {
    Game::Transcript game = imported(as_evf({}, 4));
    for (auto& [move, time] : game.moves) {
        if (auto* touch = std::get_if<Touch>(&move)) {
            touch->gesture.reset();
        }
    }
    CHECK(with_names(figures(imported(*Game::export_file(game, "rawvf")))) ==
          with_names(figures(game)));
}

TEST_CASE("the review names each guess, its odds, and a cell that was safe") {
    Tape tape;
    tape.events.resize(2);
    tape.click(MouseEvent::left_down, MouseEvent::left_up, {4, 2}, 900);
    const Game::Transcript game = imported(as_avf(tape));
    const Review review = Game::review(game.setup, Match<Game>::of(game).moves(), {});
    REQUIRE(review.gambles.size() == 1);
    CHECK(review.gambles[0].move == 2);
    CHECK(review.gambles[0].risk == doctest::Approx(0.5));
    CHECK(review.gambles[0].safe == Cell{4, 0});
    CHECK(review.gambles[0].hit);
}

TEST_CASE("a chord's risk is that of all the cells it opens") {
    const Game::Transcript game = imported("08 08 00 06 00 00 02 00 07 07 05 07 04 04 00 06");
    const std::vector<Move> moves{
        game.moves.at(0).move, Touch{Touch::Kind::open, {1, 1}}, Touch{Touch::Kind::open, {0, 1}},
        Touch{Touch::Kind::flag, {1, 0}}, Touch{Touch::Kind::chord, {0, 1}}};
    const Review review = Game::review(game.setup, moves, {});
    CHECK(review.gambles.back().risk == doctest::Approx(0.75));
    CHECK(review.fatal.value().risk == doctest::Approx(0.75));
}

TEST_CASE("a space in a position is a covered cell") {
    const auto position = read_mine_file("4x3x2\r\n 100\r\n 111\r\n    \r\n");
    REQUIRE(position);
    CHECK(position->faces[{0, 0}] == Face::covered);
    CHECK(position->faces[{3, 2}] == Face::covered);
}

}  // namespace noripan::test::mines_formats
