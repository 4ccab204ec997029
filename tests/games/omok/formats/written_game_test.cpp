#include "os/files.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"
#include "table/exchange.hpp"

namespace noripan::test::written_game {

TEST_CASE("a clocked Taraguchi game keeps its names, clock, opening and offers in SGF") {
    std::string file = "noripan-game 1\ngame omok\nsetup renju 15 two-players taraguchi "
                       "600+3x30\nfirst-player Fox\nsecond-player Owl\nmoves\n";
    for (int second = 0;
         const char* move :
         {"stone h8", "take-black", "stone h9", "take-black", "stone i9", "take-white", "stone g7",
          "extend",   "offer a1",   "offer b1", "offer c1",   "offer d1", "offer e1",   "offer f1",
          "offer g1", "offer h1",   "offer i1", "offer j1",   "stone c1", "stone m12"}) {
        file += fmt::format("{} {}\n", 1000 * ++second, move);
    }
    const auto game = read_any_game(file + "end\n");
    REQUIRE_MESSAGE(game.has_value(), (game ? "" : game.error()(Language::english)));
    const std::string sgf = write_game_for(game->table, "game.sgf").value();
    for (const char* part :
         {"RU[renju Taraguchi-10]", "TM[600]", "OT[3x30 byo-yomi]", "PB[Owl]", "PW[Fox]",
          ";B[hh]BL[599.0]N[Swap]", ";B[co]BL[586.0]TR[ao][bo][do][eo][fo][go][ho][io][jo]"}) {
        CHECK_CONTAINS(sgf, part);
    }
    CHECK(write_game_for(read_any_game(sgf, "game.sgf").value().table, "again.sgf").value() == sgf);
}

TEST_CASE("a game between two that is saved from Records has their names and its own date") {
    const Scratch scratch;
    Headless window("play omok --preset two-players");
    window.act(EditPerson{{std::string(first_person), "Fox"}});
    window.act(guest_name(find_game("omok"), {}).to("Owl"));
    for (int stone = 0; stone < 9; ++stone) {
        window.click(fmt::format("omok/point/{},{}", stone / 2, stone % 2));
    }
    window.host().date += std::chrono::days(7);
    window.act(RequestIo{io::OpenRecord{1}});
    window.act(ExportGame{Destination{scratch.path("game.sgf")}});
    const std::string sgf = read_file(scratch.path("game.sgf")).value();
    for (const char* part : {"PB[Fox]", "PW[Owl]", "DT[2030-01-01]"}) {
        CHECK_CONTAINS(sgf, part);
    }
}

}  // namespace noripan::test::written_game
