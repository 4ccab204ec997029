#include "store/store.hpp"

#include <fstream>

#include <SQLiteCpp/Database.h>

#include "games/baseball/rules/game.hpp"
#include "games/ladder/rules/game.hpp"
#include "games/ladder/saved_groups.hpp"
#include "games/mines/rules/game.hpp"
#include "games/tictactoe/rules/game.hpp"
#include "os/files.hpp"
#include "store/reports.hpp"
#include "store/schema.hpp"
#include "store/totals.hpp"
#include "support/check.hpp"
#include "support/file_size_limit.hpp"
#include "support/paths.hpp"
#include "support/tables.hpp"
#include "table/game_file.hpp"

namespace noripan::test {
namespace {

namespace fs = std::filesystem;
using store::Store;

struct Folder {
    Scratch scratch;
    std::string folder = scratch.path("data");
    std::string file = store::database_path(folder);

    std::vector<Record> records() const {
        return store::all_records(*store::open_for_reading(folder));
    }
};

void add(Store& store, Ending ending, std::optional<std::int64_t> score = {}, bool assisted = false,
         const Seed& seed = {}) {
    store.stage({.records = {{{.game = "mines",
                               .preset = "easy",
                               .ending = ending,
                               .help = assisted ? Help::during : Help::none,
                               .score = score,
                               .seed = seed},
                              std::string(3000, 'x')}}});
    store.write_staged();
}

RecordsView view_of(Store& store, int page = 0) {
    RecordsView view;
    store.read([&](SQLite::Database& database) {
        view = store::view_records(
            database, {.game = game_of<mines::Game>(), .preset = "easy", .page = page}, {});
    });
    return view;
}

}  // namespace

TEST_CASE_FIXTURE(Folder, "a version 1 database opens whole") {
    fs::create_directory(folder);
    SQLite::Database(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
        .exec(*read_file(source_path("tests/fixtures/store-1.sql")));
    Store store(folder);
    const store::SavedState kept = store.load();
    CHECK(store.health() == StoreHealth{});
    CHECK(kept.preferences.settings == Settings{.language = Language::korean,
                                                .theme = ui::ThemeChoice::light,
                                                .animations = false});
    CHECK(kept.preferences.window == GridSize{900, 700});
    CHECK(kept.preferences.game->id == "tictactoe");
    CHECK(kept.played_dailies.size() == 1);
    REQUIRE(kept.tables.size() == 4);

    const auto& field = kept.tables[0];
    CHECK(match_of<mines::Game>(field).visible().mines_left == 9);
    CHECK(match_of<mines::Game>(field).can_redo());
    CHECK(field.info.paused);
    CHECK(field.info.clock.elapsed({}) > Millis(0));
    CHECK(kept.tables[1].overlays.reveal);
    CHECK(match_of<ladder::Game>(kept.tables[2]).visible().paths.size() == 1);
    const auto& marks = kept.tables[3];
    CHECK(marks.tally == Tally{.first_wins = 1});
    CHECK(marks.info.first_outcome.value().outcome == Outcome{Status::won, Side::first});

    CHECK(records().size() == 3);
    for (const Record& record : records()) {
        CHECK(read_game_file(
            store::game_file_of_record(*store::open_for_reading(folder), record.id).value()));
    }
}

TEST_CASE_FIXTURE(Folder, "only honest wins make wins, streaks and bests") {
    Store store(folder);
    for (const std::int64_t score : {900, 700, 800}) {
        add(store, Ending::won, score);
    }
    add(store, Ending::won, 100, true);
    add(store, Ending::abandoned);
    add(store, Ending::won, 750);
    const RecordsView view = view_of(store);
    CHECK(view.presets[0].summary == Summary{6, 4, 1, 3, 700, 0, 1});
    CHECK(view.presets[1].summary == Summary{});
    std::vector<double> plotted;
    std::ranges::transform(view.progress.plot, std::back_inserter(plotted), &DatedValue::value);
    CHECK(plotted == std::vector<double>{900, 700, 800, 750});
    CHECK(view.history.at(2).assisted());
    CHECK(view_of(store, 1).history.empty());
}

TEST_CASE_FIXTURE(Folder, "the kept totals of a long history follow new games and deletions") {
    Store store(folder);
    for (int game = 0; game < 600; ++game) {
        add(store, game % 3 == 0 ? Ending::lost : Ending::won, 1000 + game);
    }
    const Progress fresh = view_of(store).progress;
    const auto sql = [&](const char* statement) {
        REQUIRE(store.write([&](SQLite::Database& database) { database.exec(statement); }));
    };
    REQUIRE(
        store::open_for_reading(folder)->execAndGet("SELECT count(*) FROM kept_totals").getInt() ==
        1);
    const Progress kept = view_of(store).progress;
    CHECK(kept.summary == Summary{600, 400, 2, 2, 1001});
    CHECK(kept.recent_score == fresh.recent_score);
    CHECK(std::ranges::equal(kept.plot, fresh.plot, {}, &DatedValue::value, &DatedValue::value));
    CHECK(kept.plot.size() == 100);
    CHECK(kept.plot.front().value == 1003);

    add(store, Ending::won, 5);
    CHECK(view_of(store).progress.summary == Summary{601, 401, 3, 3, 5});
    sql("DELETE FROM records WHERE score IN (5, 1001)");
    CHECK(view_of(store).progress.top_ten.front().score == 1002);
    sql("UPDATE kept_totals SET totals = '{'");
    CHECK(view_of(store).progress.summary.games == 599);
}

TEST_CASE_FIXTURE(Folder, "text stays text in SQL") {
    const std::string seed = "'); DROP TABLE records; --";
    Store store(folder);
    add(store, Ending::won, 1, false, seed);
    CHECK(records().at(0).seed == seed);
}

TEST_CASE_FIXTURE(Folder, "a daily challenge that another window has seen sets no record") {
    Store first(folder);
    Store second(folder);
    first.stage({.played_dailies = {"daily a", "daily b"}});
    add(first, Ending::won, 1, false, "daily a");
    second.stage({.played_dailies = {"daily b"}});
    add(second, Ending::won, 1, false, "daily b");
    CHECK_FALSE(records().at(0).assisted());
    CHECK(records().at(1).assisted());
}

TEST_CASE_FIXTURE(Folder, "an idle game in a second window does not bury one that is under way") {
    for (const bool begun : {true, false}) {
        Store window(folder);
        window.stage({.tables = {{{game_of<ladder::Game>()},
                                  {write_header({"ladder", "classic"}), begun}}}});
        window.write_staged();
    }
    CHECK(Store(folder).load().tables.at(0).info.begun);
}

TEST_CASE_FIXTURE(Folder, "a damaged file is set aside as it is and saving goes on") {
    {
        Store before(folder);
        add(before, Ending::lost);
    }
    SUBCASE("cut inside a page") {
        fs::resize_file(file, 5000);
    }
    SUBCASE("cut between pages") {
        fs::resize_file(file, 8192);
    }
    SUBCASE("cut to nothing") {
        fs::resize_file(file, 0);
    }
    SUBCASE("not a database") {
        scratch.write("data/noripan.db", std::string(4096, 'x'));
    }
    const std::string damaged = *read_file(file);

    Store store(folder);
    store.load();
    CHECK_FALSE(store.health().trouble);
    CHECK(*read_file(store.health().set_aside_as) == damaged);
    add(store, Ending::won);
    CHECK(records().size() == 1);
}

TEST_CASE_FIXTURE(Folder, "damage that shows only when the records are read is set aside then") {
    {
        Store before(folder);
        add(before, Ending::lost);
    }
    const int page = store::open_for_reading(folder)
                         ->execAndGet("SELECT rootpage FROM sqlite_schema WHERE name = 'records'")
                         .getInt();
    std::fstream(file, std::ios::in | std::ios::out).seekp((page - 1) * 4096) << "garbage";
    Store store(folder);
    store.load();
    CHECK(store.health().set_aside_as.empty());
    view_of(store);
    CHECK(fs::exists(store.health().set_aside_as));
    CHECK_FALSE(store.health().trouble);
}

TEST_CASE_FIXTURE(Folder, "what can still be read of a damaged file is carried over") {
    constexpr int games = 40;
    {
        Store before(folder);
        groups_in(before).save_group("class", SavedGroup{"a, b"}, false);
        for (int game = 0; game < games; ++game) {
            add(before, Ending::won, game + 1);
        }
    }
    const auto zero_page = [&](std::size_t page) {
        std::fstream(file, std::ios::in | std::ios::out | std::ios::binary)
                .seekp(static_cast<std::streamoff>(page * 4096))
            << std::string(512, '\0');
    };
    std::size_t lost = 0;
    SUBCASE("an index") {
        zero_page(
            store::open_for_reading(folder)
                ->execAndGet(
                    "SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'records_in_outline'")
                .getInt());
    }
    SUBCASE("two pages of records, which hold one each") {
        const std::string bytes = *read_file(file);
        const std::size_t last = bytes.rfind("xxxx") / 4096;
        zero_page(last - 5);
        zero_page(last - 20);
        lost = 2;
    }
    SUBCASE("the last page of records, and another") {
        const std::string bytes = *read_file(file);
        zero_page(bytes.rfind("xxxx") / 4096);
        zero_page(bytes.rfind("xxxx") / 4096 - 20);
        lost = 2;
    }
    Store store(folder);
    store.load();
    store.read([](SQLite::Database& database) { store::all_records(database); });
    CHECK(view_of(store).listed == games - lost);
    CHECK(fs::exists(store.health().set_aside_as));
    CHECK(groups_in(store).read_groups().at("class").names == "a, b");
    CHECK(store::open_for_reading(folder)->execAndGet("PRAGMA integrity_check").getString() ==
          "ok");
}

TEST_CASE_FIXTURE(Folder,
                  "a folder that is not known to be local gets a journal that works on a share") {
    const auto mode_with = [&](store::Journal journal) {
        return store::open_for_writing(folder, journal)
            ->execAndGet("PRAGMA journal_mode")
            .getString();
    };
    CHECK(mode_with(store::Journal::write_ahead) == "wal");
    CHECK(mode_with(store::Journal::rollback) == "delete");
    CHECK(store::journal_for("/proc") == store::Journal::rollback);
}

TEST_CASE("an assisted game is in neither half of the win rate") {
    Totals totals;
    totals.add({.ending = Ending::lost}, {});
    totals.add({.ending = Ending::won}, {});
    totals.add({.ending = Ending::won, .help = Help::during}, {});
    totals.add({.ending = Ending::lost, .help = Help::during}, {});
    CHECK(totals.summary.win_rate() == 0.5);
    CHECK(totals.progress({}).recent_win_rate == 0.5);
}

TEST_CASE_FIXTURE(Folder, "data from a newer version is left untouched") {
    store::open_for_writing(folder)->exec("PRAGMA user_version = " +
                                          std::to_string(store::schema_version + 1));
    const std::string before = *read_file(file);
    Store store(folder);
    store.load();
    add(store, Ending::won);
    CHECK(store.health().trouble.value().kind == StoreTrouble::Kind::newer_version);
    CHECK(*read_file(file) == before);
    CHECK(std::distance(fs::directory_iterator(folder), {}) == 1);
}

#ifndef _WIN32
TEST_CASE_FIXTURE(Folder, "what a full disk refuses is written once there is room") {
    Store store(folder);
    add(store, Ending::won);
    {
        const FileSizeLimit full(0);
        add(store, Ending::lost);
    }
    CHECK(store.health().trouble.value().kind == StoreTrouble::Kind::cannot_write);
    add(store, Ending::abandoned);
    CHECK(store.health() == StoreHealth{});
    CHECK(records().size() == 3);
}

TEST_CASE_FIXTURE(Folder, "what was kept still opens from a disk that takes no writes") {
    {
        Store before(folder);
        before.stage({.preferences = {{"theme", "light"}}});
        before.write_staged();
    }
    Store store(folder);
    const store::SavedState kept = [&] {
        const FileSizeLimit full(0);
        return store.load();
    }();
    CHECK(kept.preferences.settings.theme == ui::ThemeChoice::light);
    CHECK(store.health().trouble);
    CHECK(store.health().set_aside_as.empty());
}

TEST_CASE_FIXTURE(Folder, "a file that a full disk cut short while writing back opens whole") {
    constexpr int games = 20;
    {
        std::optional<Store> before(folder);
        for (int game = 0; game < games; ++game) {
            add(*before, Ending::won);
        }
        const FileSizeLimit limit(fs::file_size(file) + 5000);
        before.reset();
    }
    REQUIRE(fs::file_size(file) % 4096 != 0);
    SUBCASE("while the disk is still full") {
        Store store(folder);
        const FileSizeLimit full(0);
        store.load();
        const std::size_t listed = view_of(store).history.size();
        CHECK(listed == games);
        CHECK(store.health().set_aside_as.empty());
    }
    SUBCASE("once there is room") {
        Store store(folder);
        store.load();
        CHECK(store.health() == StoreHealth{});
    }
    CHECK(records().size() == games);
}
#endif

TEST_CASE_FIXTURE(Folder, "an error that is no corruption sets nothing aside") {
    Store store(folder);
    add(store, Ending::won);
    const auto mistake = [](SQLite::Database& database) { database.exec("SELECT * FROM nowhere"); };
    CHECK_FALSE(store.read(mistake));
    CHECK_FALSE(store.write(mistake));
    CHECK(store.health().set_aside_as.empty());
    CHECK(records().size() == 1);
}

TEST_CASE_FIXTURE(Folder, "a read that finds damage in every file gives up") {
    Store store(folder);
    store.load();
    int reads = 0;
    CHECK_FALSE(store.read([&](SQLite::Database& /*database*/) {
        ++reads;
        throw store::Unusable(StoreTrouble::Kind::damaged);
    }));
    CHECK(reads == 2);
}

TEST_CASE_FIXTURE(Folder,
                  "a second window does not set aside the file that replaced a damaged one") {
    Store first(folder);
    Store second(folder);
    second.load();
    const auto find_damage_once = [](Store& store) {
        bool found = false;
        store.read([&](SQLite::Database& /*database*/) {
            if (!std::exchange(found, true)) {
                throw store::Unusable(StoreTrouble::Kind::damaged);
            }
        });
    };
    find_damage_once(first);
    add(first, Ending::won);
    find_damage_once(second);
    CHECK(records().size() == 1);
}

#ifndef _WIN32
TEST_CASE_FIXTURE(Folder, "a new data folder and its database are for their owner alone") {
    Store(folder + "/deeper/").load();
    for (const std::string& made : {folder, folder + "/deeper"}) {
        CHECK(fs::status(made).permissions() == fs::perms::owner_all);
    }
    CHECK(fs::status(folder + "/deeper/noripan.db").permissions() ==
          (fs::perms::owner_read | fs::perms::owner_write));
}
#endif

}  // namespace noripan::test
