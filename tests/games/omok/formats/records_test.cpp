#include "contract/match.hpp"
#include "games/omok/formats/formats.hpp"
#include "games/omok/positions.hpp"
#include "games/omok/text/game.hpp"
#include "support/check.hpp"

namespace noripan::test::omok_records {

using namespace omok;
using namespace std::string_literals;

std::string library(const std::string& nodes) {
    return "\xFFRenLib\xFF\3\4" + std::string(10, '\xFF') + nodes;
}

State opened(std::string_view bytes, std::string_view extension) {
    const ReadGame game = Game::import_file(bytes, extension).value();
    REQUIRE_MESSAGE(game, describe(Language::english, game.error()));
    return Match<Game>::of(*game).state();
}

GameRecord first_of(std::string_view bytes, std::string_view extension = "sgf") {
    return record_of(opened(bytes, extension));
}

std::string line_in(std::string_view bytes, std::string_view extension = "sgf") {
    return move_list(first_of(bytes, extension).main_line());
}

std::string complaint(std::string_view bytes, std::string_view extension = "sgf") {
    const ReadGame game = Game::import_file(bytes, extension).value();
    return game ? "" : describe(Language::english, game.error());
}

TEST_CASE("every format gives the Renju player's names for the same game") {
    const std::string moves = "h8i9j7";
    CHECK(line_in("(;GM[1];B[hh]W[ig];B[ji];)") == moves);
    CHECK(line_in(library("\0\0\x78\0\x69\0\x8A\x40"s), "lib") == moves);
    CHECK(line_in("\x78\0\x69\0\x8A\x40"s, "lib") == moves);
    CHECK(line_in("\3\x70\x62\x81", "pos") == moves);
    CHECK(line_in("15\r\n15\r\n3\r\n7 7\r\n6 8\r\n8 9\r\n", "sav") == moves);
    for (const char* text : {"1. h8 2. i9 3. j7", "1.H8 I9\n2.J7", "H8,I9,J7", "h8, i9, j7",
                             "[GameType \"61,15\"]\n\n1. h8 i9 2. j7 white 3. -- 1-0"}) {
        CHECK(line_in(text, "") == moves);
    }
}

TEST_CASE("SGF keeps variations, comments, names, results and set-up stones") {
    const GameRecord record = first_of(
        "(;SZ[13]RU[Soosyrv-8]PB[가]PW[b]RE[B+Draw]AB[aa:ab]AW[mm]5A[cc]C[a \\] ;B[aa\\]\\\n!]"
        "(;W[gg]C[main];B[])(;W[hh];W[ii]))");
    CHECK(record.size == 13);
    CHECK(record.rule == Rule::renju);
    CHECK(record.player(black) == "가");
    CHECK(record.result() == Outcome{Status::drawn});
    CHECK(move_list(record.start.stones[0]) == "a12a13");
    CHECK(record.start.to_move == white);
    CHECK(record.tree.comment(MoveTree::root) == "a ] ;B[aa]!");
    CHECK(move_list(record.main_line()) == "g7pass");
    CHECK(record.tree.find(std::array{parse_point("h6"), Ply(), parse_point("i5")}));
    CHECK(first_of(write_sgf({{record}})) == record);
}

TEST_CASE("in SGF, tt is a pass until the board has that point, and a rule may be a number") {
    CHECK(line_in("(;SZ[19];B[tt])") == "pass");
    CHECK(line_in("(;GM[4];SZ[20];B[tt])") == "t1");
    CHECK(first_of("(;RU[1])").rule == Rule::standard);
    CHECK(first_of("(;RU[4])").rule == Rule::renju);
    CHECK(first_of("(;RU[])").rule == Rule::freestyle);
}

TEST_CASE("each game of an SGF file has its own encoding, whose bytes may look like brackets") {
    const std::string file =
        "Two games:\n(;PB[\x81\x5C\x81\x5D]CA[gb2312];B[hh])\n(;CA[UTF-8]PB[돌];B[aa])";
    const State state = opened(file, "sgf");
    const RecordSet& records = state.analysis->records();
    REQUIRE(records.games.size() == 2);
    CHECK(records.games[0].player(black) == "乗乚");
    CHECK(records.games[1].player(black) == "돌");
    CHECK(first_of("(;CA[gb2312]PB[五子])", "").player(black) == "五子");
}

TEST_CASE(
    "text in no stated encoding keeps its bytes, through a game file too, until one is named") {
    const Game::Record game = *Game::import_file(library("\x78\x48\xB5\xB9\0\0"s), "lib").value();
    State state = *Game::start(game.setup.rules);
    REQUIRE_FALSE(
        Game::apply(state, Game::read_move(Game::write_move(game.moves[0].move)).value()));
    CHECK(state.analysis->undecoded_text() != "");
    CHECK_FALSE(contains(write_sgf(state.analysis->records()), "UTF-8"));
    REQUIRE_FALSE(play_lines(state, "decode CP949; go h8"));
    CHECK(state.analysis->tree().comment(state.analysis->node()) == "돌");
    CHECK(state.analysis->undecoded_text() == "");
}

TEST_CASE("a library's tree, passes, comments and labels are read, and an odd end is noted") {
    const std::string nodes = "\x78\x08"
                              "ab\x08"
                              "c\0\0\x69\xC1\0\1A\0\0\0\x87\x40"s;
    const State state = opened(library(nodes), "lib");
    const MoveTree& tree = state.analysis->tree();
    CHECK(tree.move_count() == 4);
    CHECK(tree.comment(1) == "ab\nc");
    CHECK(markers_at(state.analysis->record(), 1) ==
          std::vector<Marker>{{{8, 8}, Marker::Shape::label, "A"}});
    CHECK(tree.find(std::array{parse_point("h8"), Ply(), parse_point("g7")}));
    CHECK_FALSE(state.analysis->records().may_be_incomplete);
    for (const std::string& odd : {"\x78\0"s, "\x78\xC0"s, "\x78\x40\x1A"s}) {
        CHECK(opened(library(odd), "lib").analysis->records().may_be_incomplete);
    }
}

TEST_CASE("a record that ends in a foul is a loss for Black") {
    const State game =
        opened("Piskvorky 15x15, 0:0, 0\n8,7\n1,1\n8,9\n3,1\n7,8\n5,1\n9,8\n7,1\n8,8\n"
               "one.exe\ntwo.exe\n-1\n2,Renju\n",
               "psq");
    CHECK(game.result() == Outcome{Status::won, white});
    const State study = opened(write_sgf({{record_of(game)}}), "sgf");
    CHECK(study.early_end == EarlyEnd{EarlyEnd::Cause::foul, white});
    CHECK(study.analysis->record().detail("RE") == "W+F");
}

TEST_CASE("a .psq keeps its players, even one who is named like a move") {
    Game::Record game{.moves = {{Cell{7, 7}}}, .source = {{"하늘", "8,8"}}};
    const auto players =
        Game::import_file(*Game::export_file(game, "psq"), "psq").value()->source.players;
    CHECK(players[0] == "하늘");
    CHECK(players[1] == "8,8");
    game = for_analysis({{first_of("(;B[hh]C[a])")}}, 0);
    CHECK(Game::export_file(game, "psq").error().cause == FileFault::Cause::more_than_psq_holds);
}

TEST_CASE("a bad record is refused with its cause and its place") {
    CHECK(complaint("(;B[hh]\n;W[i") == "Line 2: The SGF file is cut off.");
    CHECK(complaint("(;B[hh])(;B[hh]\n;W[zz])") ==
          "Game 2: Line 2: Move 2 is not a point: \"zz\".");
    CHECK_CONTAINS(complaint("(;B[hh](;W[ii])(;W[aa];B[hh]))"), "After h8a15: Move 3 (h8)");
    CHECK_CONTAINS(complaint("(;B[hh]W)"), "SGF format");
    CHECK_CONTAINS(complaint("(;B[hh](;W[ii]));B[aa])"), "SGF format");
    CHECK_CONTAINS(complaint("(;B[hh];SZ[19])"), "SGF format");
    CHECK_CONTAINS(complaint("(;SZ[25])"), "not \"25\"");
    CHECK_CONTAINS(complaint("(;B[hh];AB[aa])"), "between moves");
    CHECK_CONTAINS(complaint("(;RU[8])"), "Caro");
    CHECK_CONTAINS(complaint("Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n0,Caro\n", "psq"), "Caro");
    CHECK_CONTAINS(complaint("<?xml version=\"1.0\"?>\n<database>", "xml"), "RIF");
    CHECK_CONTAINS(complaint(library("\x78\0\x69\x08"
                                     "ab"s),
                             "lib"),
                   "cut off at move 2");
    CHECK_CONTAINS(complaint("\3\x70\x62", "pos"), "cut off at move 3");
    CHECK_CONTAINS(complaint("15\n15\n2\n7 7\n", "sav"), "cut off at move 2");
    CHECK_CONTAINS(complaint("1. h8 2. i9 4. j7", ""), "out of order at move 3");
    std::string passes = "(";
    for (int move = 0; move <= max_tree_depth / 2; ++move) {
        passes += ";B[];W[]";
    }
    CHECK_CONTAINS(complaint(passes + ')'), "at most 1000 moves");
}

TEST_CASE(
    "editing a tree changes no copy of it, and new stones leave the moves in their own game") {
    State state = *Game::start({.kind = Rules::Kind::analysis});
    REQUIRE_FALSE(
        play_lines(state, "stone h8; stone i9; comment first; go h8; stone g9; stone a1"));
    const State before = state;
    REQUIRE_FALSE(play_lines(state, "promote; go h8i9; remove"));
    CHECK(write_sgf(state.analysis->records()).ends_with("];B[hh];W[gg];B[ao])\n"));
    CHECK(
        write_sgf(before.analysis->records()).ends_with(";B[hh](;W[ig]C[first])(;W[gg];B[ao]))\n"));
    CHECK(state.analysis->tree().move_count() == 3);
    CHECK(play_lines(state, "go h8i9") == Refusal::no_such_move);

    REQUIRE_FALSE(play_lines(state, "position h8 - B; position h8h9 - W; stone a1"));
    CHECK(state.analysis->records().games.size() == 2);
    CHECK(state.position.marks()[{0, 0}] == white);
    const Match<Game> game = Match<Game>::of(for_playing_on(state, Game::Computer{.side = black}));
    CHECK(game.state().position.marks() == state.position.marks());
    CHECK(game.turn() == Turn::computer);
}

TEST_CASE("a tagged file may have several games") {
    const State state = opened("[Black \"a\"]\n1. h8 i9 *\n\n[Result \"0-1\"]\n1. a1 b2\n", "txt");
    const std::vector<GameRecord>& games = state.analysis->records().games;
    REQUIRE(games.size() == 2);
    CHECK(games[0].player(black) == "a");
    CHECK(games[1].result().winner == white);
}

TEST_CASE("properties that the board has no use for are written back") {
    const std::string_view sgf =
        "(;GM[4]SZ[15]XY[a\\]b];B[hh]TR[hh]LB[ii:A]N[Joseki]LB[gg:B](;W[ii]WL[28.5])(;W[jj]BM[1]))";
    const std::string written = write_sgf({{first_of(sgf)}});
    for (const char* kept :
         {"XY[a\\]b]", ";B[hh]LB[ii:A][gg:B]N[Joseki]TR[hh](", ";W[ii]WL[28.5]", ";W[jj]BM[1]"}) {
        CHECK_CONTAINS(written, kept);
    }
    CHECK(write_sgf({{first_of(written)}}) == written);
}

std::string markers_in(const State& state) {
    std::string all;
    for (const Marker& marker : state.analysis->markers()) {
        all += Game::write_move(marker).substr(5) + ';';
    }
    return all;
}

TEST_CASE("SGF's marks are read, and changing one leaves the rest as they were") {
    State state = opened("(;B[hh]TR[aa:ba][zz]SQ[hh]CR[ao]MA[oo]LB[ig:a\\:b]XY[1])", "sgf");
    CHECK(markers_in(state) ==
          "a1 circle;o1 cross;h8 square;i9 label a:b;a15 triangle;b15 triangle;");
    REQUIRE_FALSE(play_lines(state, "mark a15 none; mark h8 label 묘수]; mark o1 circle"));
    CHECK_CONTAINS(write_sgf(state.analysis->records()),
                   ";B[hh]CR[ao][oo]LB[ig:a:b][hh:묘수\\]]TR[zz][ba]XY[1])");
    CHECK(play_lines(state, "mark p1 cross") == Refusal::outside);
    REQUIRE_FALSE(play_lines(state, "clear-marks"));
    CHECK_CONTAINS(write_sgf(state.analysis->records()), ";B[hh]TR[zz]XY[1])");
}

TEST_CASE("a library is written as RenLib lays it out, with labels on the next moves") {
    const GameRecord record = first_of("(;RU[renju];B[hh]TR[hh]LB[ig:A][aa:B]C[a\nb\nc];W[ig])");
    CHECK(write_renlib({{record}}).value() == library("\0\0\x78\x18"
                                                      "a\x08"
                                                      "b\r\nc\0\0\x69\xC1\0\1A\0\1\x43\0\1B\0"s));
    CHECK_FALSE(write_renlib({{record, record}}));
    CHECK_FALSE(write_renlib({{first_of("(;AB[aa])")}}));
    CHECK_FALSE(write_renlib({{first_of("(;SZ[19])")}}));
}

TEST_CASE("marks, variations and text come back from a library") {
    for (const char* text : {"plain", "é 😀", "흑이 여기에 두면 백은 막을 수 없어요"}) {
        const GameRecord record = first_of(fmt::format(
            "(;RU[renju]C[{}]SQ[hh];B[hh]CR[hh]MA[aa](;W[ig]TR[hh];B[]LB[bb:12])(;W[hg]TR[hg]))",
            text));
        const std::string bytes = write_renlib({{record}}).value();
        CHECK(first_of(bytes, "lib") == record);
        // Korean goes in the code page that RenLib reads there.
        CHECK(contains(bytes, text) == !contains(text, "흑"));
    }
}

TEST_CASE("the federation's database gives each game its rule, players and result") {
    const auto database = [](std::string_view games) {
        return fmt::format(R"(<?xml version="1.0"?><database><rules><rule id="1" category="1"/>
            <rule id="2" category="2"/><rule id="3" name="Pente" category="9"/></rules>
            <players><player id="7" name="하늘" surname="A &amp; B"/></players>
            <tournaments><tournament id="1" name="Open"/></tournaments>
            <games>{}</games></database>)",
                           games);
    };
    const State state = opened(
        database("<game rule='1' white='7' tournament='1' bresult='0'><move>h8\ni9 j7</move></game>"
                 "<game rule='2' bresult='0.5'><move>a1</move></game>"),
        "rif");
    const std::vector<GameRecord>& games = state.analysis->records().games;
    REQUIRE(games.size() == 2);
    CHECK(move_list(games[0].main_line()) == "h8i9j7");
    CHECK(games[0].rule == Rule::renju);
    CHECK(games[0].player(white) == "하늘 A & B");
    CHECK(games[0].detail("EV") == "Open");
    CHECK(games[0].result().winner == white);
    CHECK(games[1].rule == Rule::standard);
    CHECK(games[1].result() == Outcome{Status::drawn});
    CHECK_CONTAINS(complaint(database("<game/><game rule='3'/>"), "rif"),
                   "Game 2: Noripan does not play");
    CHECK_CONTAINS(complaint(database("<game bresult='2'/>"), "rif"), "not \"2\"");
    CHECK_CONTAINS(complaint(database(""), "rif"), "no games");
}

TEST_CASE("text that is not decoded costs a record no moves, and no bytes") {
    // In CP932 the second bytes of these two characters look like a backslash and a bracket.
    for (const std::string name :
         {"\x94\x5C", "\x96\x5D", "\x96\x5D\x94\x5Cx", "\x94\x5C\x96\x5D"}) {
        const GameRecord record = first_of(fmt::format("(;SZ[15]PW[{0}];B[hh]C[{0}];W[ig])", name));
        CHECK(move_list(record.main_line()) == "h8i9");
        CHECK(record.player(white) == name);
        CHECK(first_of(write_sgf({{record}})) == record);
    }
    const auto named = Game::import_file("(;PW[\x94\x5C];B[hh])", "sgf", "Shift_JIS").value();
    CHECK(record_of(Match<Game>::of(*named).state()).player(white) == "能");
    for (const std::string encoding : {"windows-949", "MS949"}) {
        CHECK(first_of("(;CA[" + encoding + "]PB[\xB0\xA1\xC0\xBA];B[hh])").player(black) ==
              "가은");
    }
}

TEST_CASE("a resignation and a link are read, and another game is refused by name") {
    const GameRecord resigned = first_of("(;SZ[15];B[hh];W[ig];B[resign])");
    CHECK(move_list(resigned.main_line()) == "h8i9");
    CHECK(resigned.result().winner == white);
    CHECK(line_in("https://example.org/board#/h8i9j7\n", "txt") == "h8i9j7");
    CHECK_CONTAINS(complaint("(;GM[1]SZ[19]KM[7.5];B[dd];W[pp])"), "Go");
    CHECK_CONTAINS(complaint("(;GM[1]SZ[9];B[ab];W[aa];B[ba];W[cc];B[aa])"), "Go");
    CHECK_CONTAINS(complaint("(;GM[11]SZ[11];B[aa])"), "GM[11]");
}

}  // namespace noripan::test::omok_records
