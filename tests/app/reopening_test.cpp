#include <SQLiteCpp/Database.h>
#include <fmt/format.h>

#include "base/unicode.hpp"
#include "games/omok/rules/game.hpp"
#include "store/sql.hpp"
#include "support/check.hpp"
#include "support/random_play.hpp"
#include "support/sweep.hpp"
#include "support/tables.hpp"
#include "table/exchange.hpp"
#include "table/game_file.hpp"

// Whatever is saved opens again: from the database, and from a file of each format.

namespace noripan::test::reopening {

using namespace std::chrono_literals;

std::vector<std::vector<std::string>> histories(const Headless& window) {
    std::vector<std::vector<std::string>> all;
    for (const auto& [id, table] : window.state().tables) {
        if (table.is_own()) {
            all.push_back(write_move_lines(table));
        }
    }
    return all;
}

void check_files_of(const Table& table) {
    const auto own = read_any_game(write_game_for(table, "a.noripan").value(), "a.noripan");
    CHECK(write_move_lines(own.value().table) == write_move_lines(table));
    for (const std::string_view extension : table.game()->export_extensions) {
        const std::string path = fmt::format("a.{}", extension);
        // A format may refuse a game, but what it takes must open.
        if (const auto bytes = write_game_for(table, path)) {
            CHECK_MESSAGE(read_any_game(*bytes, path).has_value(), path, ": ", *bytes);
        }
    }
}

std::string comment_in(const Headless& window) {
    const omok::AnalysisBoard& board =
        match_of<omok::Game>(window.state()).state().analysis.value();
    return std::string(board.tree().comment(board.node()));
}

TEST_CASE("after random play, every game opens again as it was" * doctest::test_suite("sweeps")) {
    for (int run = 0; run < sweep_size(5, 40); ++run) {
        CAPTURE(run);
        const Scratch scratch;
        const std::string data = " --data-dir " + scratch.path("data");
        std::vector<std::vector<std::string>> left;
        {
            Headless window(
                fmt::format("play {} --seed {}{}", game_ids()[run % game_ids().size()], run, data));
            Random random("reopening", run);
            for (int round = 0; round < 5; ++round) {
                play_at_random(window, random, 4s);
                for (const AnyGame* game : all_games()) {
                    check_files_of(front_table(window.state(), game));
                }
            }
            window.settle();
            left = histories(window);
        }
        const store::SavedState saved = store::Store(scratch.path("data")).load();
        CHECK_FALSE(saved.unreadable_game);
        for (const Table& table : saved.tables) {
            CHECK(std::ranges::count(left, write_move_lines(table)) > 0);
        }
        const auto begun =
            std::ranges::count_if(left, [](const auto& moves) { return moves.size() > 1; });
        CHECK(std::ssize(saved.tables) >= begun);
    }
}

TEST_CASE("a long comment can be edited without end, and its last edits undone") {
    const Scratch scratch;
    const std::string data = "--data-dir " + scratch.path("data");
    const auto comment = [](int length) { return to_utf8(std::u32string(length, U'수')); };
    std::vector<Action> edits;
    for (int length = 12'000; length >= 11'300; --length) {
        edits.emplace_back(move_in<omok::Game>(omok::SetText{"", comment(length)}));
    }
    {
        const Headless window("play omok --preset analysis " + data, Headless::Fonts::none, edits);
        check_files_of(table_of<omok::Game>(window.state()));
    }
    Headless window("play omok " + data, Headless::Fonts::none);
    CHECK(comment_in(window) == comment(11'300));
    window.click("undo");
    CHECK(comment_in(window) == comment(11'301));
}

TEST_CASE("an analysis board that was stored past the limit of a file is recovered") {
    const Scratch scratch;
    const std::string arguments = "play omok --data-dir " + scratch.path("data");
    Headless(arguments + " --preset analysis").click("omok/point/7,7");
    {
        const auto database = store::open_for_writing(scratch.path("data"));
        store::in_transaction(*database, [&] {
            for (int number = 1; number <= 1500; ++number) {
                store::execute(
                    *database,
                    "INSERT INTO moves SELECT open_game, ?, ? FROM moves WHERE number = 0", number,
                    "0 comment " + std::string(13'000 - number, 'x'));
            }
        });
    }
    Headless(arguments).click("omok/point/8,8");
    Headless window(arguments);
    CHECK(window.text("omok/point/8,8") == "W");
    window.click("undo");
    CHECK(comment_in(window) == std::string(11'500, 'x'));
    check_files_of(table_of<omok::Game>(window.state()));
}

}  // namespace noripan::test::reopening
