#include "games/omok/rules/book.hpp"

#include "games/omok/formats/formats.hpp"
#include "games/omok/positions.hpp"
#include "games/omok/rules/symmetry.hpp"
#include "support/check.hpp"

namespace noripan::test::omok_book {

using namespace omok;

std::string line(std::string_view moves, const char* result = "", Rule rule = Rule::freestyle) {
    const std::vector<Cell> points = points_of(moves);
    GameRecord record = record_of_line(15, std::vector<Ply>(points.begin(), points.end()));
    record.rule = rule;
    record.set_detail(GameRecord::result_key, result);
    return book_line(record).value();
}

BookPage page_after(const Book& book, std::string_view moves) {
    return look_up(std::array{&book}, omok_after(moves).position, Rule::freestyle);
}

TEST_CASE("a game is found in every orientation, and its next move is turned with it") {
    const Book book{line("h8h9j10g9", "W+R")};
    for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
        std::vector<Cell> points = points_of("h8h9j10g9");
        for (Cell& point : points) {
            point = turned(point, symmetry, 15);
        }
        const BookPage page = page_after(book, move_list(std::span<const Cell>(points).first(3)));
        REQUIRE(page.moves.size() == 1);
        CHECK(page.moves[0].points == std::vector{points[3]});
        CHECK(page.moves[0].results == Results{1, {0, 1}, 0});
    }
}

TEST_CASE(
    "another order of moves is the same position, but other colours or another rule are not") {
    const Book book{line("h8h9j10g9a1", "B+"), line("j10g9h8h9a1", "0"),
                    line("j10h9h8g9a1"),       line("h9h8g9j10a1"),
                    line("h8h9j10g9"),         line("h8h9j10g9b2", "B+", Rule::renju)};
    const BookPage page = page_after(book, "h8h9j10g9");
    REQUIRE(page.moves.size() == 1);
    CHECK(page.moves[0].results == Results{3, {1, 0}, 1});
    CHECK(page.games == std::array{4, 0, 0, 1});
    CHECK(page_after(book, "h8h9j10g10").moves.empty());
    CHECK(look_up(std::array{&book}, Position({19, 19}, goal_of(Rule::freestyle)), Rule::freestyle)
              .moves.empty());
}

TEST_CASE("moves that a symmetrical position makes the same are counted together") {
    const BookPage page =
        page_after({line("h8g7"), line("h8g8"), line("h8h7"), line("h8i8")}, "h8");
    REQUIRE(page.moves.size() == 2);
    CHECK(point_name(page.moves[0].points.front()) == "h9");
    CHECK(page.moves[0].points.size() == 4);
    CHECK(page.moves[0].results.games == 3);
    CHECK(point_name(page.moves[1].points.front()) == "i9");
}

TEST_CASE("a five is a result though the record states none, and a study is no game") {
    CHECK(page_after({line("d8a1e8a3f8a5g8a7h8")}, "").moves.at(0).results.wins[0] == 1);
    for (const char* sgf : {"(;AB[aa];W[hh])", "(;B[hh](;W[hg])(;W[ig]))", "(;RE[B+])"}) {
        CHECK_FALSE(book_line(read_sgf(sgf, SgfText::utf8)->games.at(0)));
    }
}

TEST_CASE("books that overlap count a game as often as one of them has it") {
    CHECK(joined({"a", "b", "b"}, {"b", "c"}) == Book{"a", "b", "b", "c"});
}

}  // namespace noripan::test::omok_book
