#include "table/game_file.hpp"

#include "base/csv.hpp"
#include "games/ladder/rules/game.hpp"
#include "games/mines/rules/game.hpp"
#include "os/files.hpp"
#include "store/records.hpp"
#include "support/check.hpp"
#include "support/paths.hpp"
#include "support/tables.hpp"

namespace noripan::test {
namespace {

using namespace std::string_literals;

std::string fixture(std::string_view game) {
    return *read_file(source_path("tests/fixtures/" + std::string(game) + ".noripan"));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// The file as it would be written again, or why it is refused.
std::string reread(std::string_view file) {
    const auto table = read_game_file(file);
    return table ? write_game_file(*table, {}) : table.error()(Language::english);
}

}  // namespace

TEST_CASE("a version 1 file of every game opens whole") {
    for (const std::string_view game : game_ids()) {
        CHECK(reread(fixture(game)) == fixture(game));
    }
    const auto table = *read_game_file(fixture("mines"));
    CHECK(table.info.seed == "홍길동 100%");
    CHECK(table.info.clock.elapsed({}) == Millis(4200));
    CHECK(match_of<mines::Game>(table).can_redo());
    CHECK(match_of<mines::Game>(table).visible().faces[{2, 0}] == mines::Face{1});
}

TEST_CASE("a byte order mark, CR LF, blank lines and a code fence change nothing") {
    const std::string file = fixture("mines");
    for (const std::string& variant : {"\xEF\xBB\xBF" + file, replaced(file, "\n", "\r\n"),
                                       file + "\n \n\n", replaced(file, "\n", " \n\n\t"),
                                       "```\n" + file + "```", file.substr(0, file.size() - 1)}) {
        CHECK(reread(variant) == file);
    }
}

TEST_CASE("a bad file is refused with its line and cause") {
    const std::string file = fixture("mines");
    for (const auto& [from, to, said] : std::vector<std::array<std::string, 3>>{
             {"noripan-game 1", "hello", "Line 1: This is not a Noripan game"},
             {"noripan-game 1", "noripan-game 2", "Line 1: \"noripan-game 2\" needs a newer"},
             {"game mines", "game chess", "Line 2: \"game chess\""},
             {"5x3/2", "256x3/2", "from 1 to 255"},
             {"100%25", "100%2", "Line 4"},
             {"clock 4200", "clock -1", "Line 6"},
             {"clock 4200", "colour red", "Line 6: \"colour red\" does not belong"},
             {"undone 1", "undone 3", "undone 3"},
             {"mines 1002", "mines 8002", "Line 11: \"0 mines 8002\" is against the rules"},
             {"1500 flag 4,0", "1500 flag 0,0", "already open"},
             {"1500 flag 4,0", "1500 open 3,0", "Line 13: \"3100 open 4,1\" comes after the end"},
             {"1500 flag", "flag", "Line 12"},
             {"end\n", "end\nmore", "Line 15"},
         }) {
        CHECK_CONTAINS(reread(replaced(file, from, to)), said);
    }
    CHECK_CONTAINS(reread(std::string(max_input_bytes + 1, ' ')), "16 MiB");
}

TEST_CASE("a file cut off anywhere is refused") {
    const std::string file = fixture("mines");
    for (std::size_t length = 0; length + 1 < file.size(); ++length) {
        CHECK_FALSE(read_game_file(file.substr(0, length)));
    }
}

TEST_CASE("any seed survives a file") {
    for (const std::string& seed : {""s, " a  b "s, "two\nlines\r"s, "%41"s, "\xFF\0"s, "😀"s}) {
        const Table table = table_with(Match<ladder::Game>(), {.seed = seed});
        const auto read = read_game_file(write_game_file(table, {}));
        CHECK(read->info.seed == seed);
    }
}

TEST_CASE("text stays text in CSV") {
    for (const std::string formula : {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1"}) {
        CHECK(csv_text(formula) == "'" + formula);
    }
    CHECK(csv_text("a,\"b\"\n") == "\"a,\"\"b\"\"\n\"");
    CHECK(csv_text("홍길동-1") == "홍길동-1");
}

}  // namespace noripan::test
