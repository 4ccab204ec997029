#include <algorithm>
#include <map>

#include "contract/match.hpp"
#include "games/mines/rules/game.hpp"
#include "support/check.hpp"

namespace noripan::mines {
namespace {

using Kind = Touch::Kind;
using Reason = Refusal::Reason;

/// A game on rows of `.` and `*`, opened at one cell.
Match<Game> game_on(const std::vector<std::string_view>& rows, Cell first) {
    const GridSize size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    Layout layout;
    for (const Cell cell : AllCells(size)) {
        if (rows[cell.y][cell.x] == '*') {
            layout.mines.push_back(size.index_of(cell));
        }
    }
    const Board board{size, static_cast<int>(layout.mines.size())};
    Match<Game> match = *Match<Game>::start({board, FirstClick::unprotected});
    REQUIRE_FALSE(match.play(Touch{Kind::open, first}));
    REQUIRE_FALSE(match.play(layout));
    return match;
}

Match<Game> dealt(const Setup& setup, Cell first, const std::string& seed) {
    Match<Game> match = *Match<Game>::start(setup);
    match.play(Touch{Kind::open, first});
    match.deal(seed);
    return match;
}

std::string faces_of(const Match<Game>& match) {
    std::string text;
    for (const Cell cell : match.visible().faces.cells()) {
        text += cell.x == 0 && cell.y > 0 ? "/" : "";
        text += "012345678#?Fx*M!"[static_cast<int>(match.visible().faces[cell])];
    }
    return text;
}

}  // namespace

TEST_CASE("the presets have their boards") {
    const std::map<std::string_view, std::string_view> boards{
        {"easy", "10x10/10"},   {"normal", "15x15/45"},       {"hard", "20x20/120"},
        {"beginner", "9x9/10"}, {"intermediate", "16x16/40"}, {"expert", "30x16/99"}};
    for (const auto& [preset, board] : boards) {
        CHECK(Game::write_setup(Game::with_preset({}, preset)) == std::string(board) + " opening");
    }
    CHECK(Game::preset_of({}) == "easy");
}

TEST_CASE("a zero spreads in all eight directions and a number counts eight neighbours") {
    CHECK(faces_of(game_on({"...*.", ".....", ".....", "*...."}, {0, 0})) ==
          "001##/00111/11000/#1000");
    CHECK(faces_of(game_on({"****", "*.*.", "****"}, {1, 1})) == "####/#8##/####");
}

TEST_CASE("a loss shows every mine and marks the hit and the wrong flags") {
    auto match = game_on({"*.*", "...", "*.."}, {1, 1});
    match.play(Touch{Kind::flag, {0, 0}});
    match.play(Touch{Kind::flag, {1, 0}});
    match.play(Touch{Kind::open, {2, 0}});
    CHECK(match.outcome().status == Status::lost);
    CHECK(faces_of(match) == "Mx!/#3#/*##");
    CHECK(match.play(Touch{Kind::open, {2, 2}})->reason == Reason::game_over);
}

TEST_CASE("a chord needs as many flags as its number and trusts them") {
    auto match = game_on({"*..", "...", "..."}, {1, 1});
    CHECK(match.play(Touch{Kind::chord, {1, 1}})->reason == Reason::chord_flag_count);
    SUBCASE("a right flag wins") {
        match.play(Touch{Kind::flag, {0, 0}});
        match.play(Touch{Kind::chord, {1, 1}});
        CHECK(match.outcome().status == Status::won);
    }
    SUBCASE("a wrong flag loses") {
        match.play(Touch{Kind::flag, {1, 0}});
        match.play(Touch{Kind::chord, {1, 1}});
        CHECK(match.outcome().status == Status::lost);
    }
}

TEST_CASE("a spread leaves a flagged cell shut until a chord on the zero beside it") {
    auto match = game_on({"*...", "....", "...."}, {1, 1});
    match.play(Touch{Kind::flag, {3, 2}});
    CHECK(match.play(Touch{Kind::open, {3, 2}})->reason == Reason::flagged);
    match.play(Touch{Kind::open, {3, 0}});
    CHECK(faces_of(match) == "#100/1100/000F");
    match.play(Touch{Kind::flag, {3, 2}});
    match.play(Touch{Kind::chord, {2, 2}});
    CHECK(match.outcome().status == Status::won);
}

TEST_CASE("flags are unlimited and outlast the first click") {
    Match<Game> match;
    for (int i = 0; i < 12; ++i) {
        match.play(Touch{Kind::flag, {i % 10, i / 10}});
    }
    match.play(Touch{Kind::open, {9, 9}});
    match.deal("flags");
    CHECK(match.visible().mines_left == -2);
}

TEST_CASE("boards beyond the limits are refused") {
    CHECK(Game::start({{{9, 9}, 81}}).error().reason == Reason::too_many_mines);
    CHECK(Game::start({{{256, 9}, 1}}).error().reason == Reason::bad_size);
    CHECK(Game::start({{{0, 9}, 0}}).error().reason == Reason::bad_size);
    CHECK(dealt({{{9, 9}, 80}}, {4, 4}, "full").outcome().status == Status::won);
    CHECK(dealt({{{255, 255}, 0}}, {0, 0}, "empty").outcome().status == Status::won);
}

TEST_CASE("each first-click rule deals uniformly among the layouts that keep it") {
    // Two mines on 4x2, first click in a corner: 4, 7 or 8 cells can take one.
    struct Case {
        FirstClick rule;
        int layouts;
        double chi_square_limit;  // exceeded by one fair run in a thousand
    };
    for (const auto [rule, layouts, limit] :
         {Case{FirstClick::opening, 6, 20.5}, Case{FirstClick::safe, 21, 45.3},
          Case{FirstClick::unprotected, 28, 55.5}}) {
        constexpr int expected = 150;
        std::map<std::string, int> counts;
        for (int i = 0; i < layouts * expected; ++i) {
            const auto match = dealt({{{4, 2}, 2}, rule}, {0, 0}, std::to_string(i));
            ++counts[Game::write_move(match.played().back().move)];
        }
        double chi_square = 0;
        for (const auto& [layout, count] : counts) {
            chi_square += (count - expected) * (count - expected) / double{expected};
        }
        CHECK(std::ssize(counts) == layouts);
        CHECK(chi_square < limit);
    }
}

TEST_CASE("an opening is a zero while there is room for one and is safe otherwise") {
    CHECK(dealt({{{5, 5}, 16}}, {2, 2}, "room").visible().faces[{2, 2}] == Face::zero);
    const Face crowded = dealt({{{5, 5}, 17}}, {2, 2}, "room").visible().faces[{2, 2}];
    CHECK(is_number(crowded));
    CHECK(crowded != Face::zero);
}

TEST_CASE("a layout that breaks the setup is refused") {
    Match<Game> match = *Match<Game>::start({{{4, 1}, 1}});
    match.play(Touch{Kind::open, {0, 0}});
    for (const Layout& bad : {Layout{{1}}, Layout{{2, 3}}, Layout{{4}}, Layout{}}) {
        CHECK(match.play(bad)->reason == Reason::bad_layout);
    }
}

}  // namespace noripan::mines
