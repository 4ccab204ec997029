#include "store/store.hpp"

#include <csignal>
#include <fstream>

#include <SQLiteCpp/Database.h>
#include <sys/resource.h>

#include "core/files.hpp"
#include "store/game_file.hpp"
#include "support/check.hpp"
#include "support/paths.hpp"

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
                               .assisted = assisted,
                               .score = score,
                               .seed = seed},
                              std::string(3000, 'x')}}});
    store.write_staged();
}

RecordsView view_of(Store& store, int page = 0) {
    RecordsView view;
    store.read([&](SQLite::Database& database) {
        view = store::view_records(database, {mines::Game{}, "easy", page});
    });
    return view;
}

/// While it lives, no file can grow, as on a full disk.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit none{0, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        static_cast<void>(std::signal(SIGXFSZ, handler_));
    }

private:
    rlimit before_{};
    void (*handler_)(int);
};

}  // namespace

TEST_CASE_FIXTURE(Folder, "a version 1 database opens whole") {
    fs::create_directory(folder);
    SQLite::Database(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
        .exec(*read_file(source_path("tests/fixtures/store-1.sql")));
    Store store(folder);
    const store::Kept kept = store.load();
    CHECK(store.health() == StoreHealth{});
    CHECK(kept.preferences.settings ==
          Settings{.language = Language::korean, .theme = ThemeChoice::light, .animations = false});
    CHECK(kept.preferences.window == GridSize{900, 700});
    CHECK(id_of(kept.preferences.game) == "tictactoe");
    CHECK(kept.played_dailies.size() == 1);
    REQUIRE(kept.tables.size() == 4);

    const auto& field = std::get<Table<mines::Game>>(kept.tables[0]);
    CHECK(field.match.visible().mines_left == 9);
    CHECK(field.match.can_redo());
    CHECK(field.standing.paused);
    CHECK(field.standing.clock.elapsed({}) > Millis(0));
    CHECK(std::get<Table<baseball::Game>>(kept.tables[1]).overlays.reveal);
    CHECK(std::get<Table<ladder::Game>>(kept.tables[2]).match.visible().paths.size() == 1);
    const auto& marks = std::get<Table<inarow::TicTacToe>>(kept.tables[3]);
    CHECK(marks.tally == Tally{.first_wins = 1});
    CHECK(marks.standing.first_outcome.value().outcome == Outcome{Status::won, Side::first});

    CHECK(records().size() == 3);
    for (const Record& record : records()) {
        CHECK(store::read_game_file(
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
    CHECK(view.summaries[0] == PresetSummary{6, 4, 1, 3, 700});
    CHECK(view.summaries[1] == PresetSummary{});
    CHECK(view.progress == std::vector<std::int64_t>{900, 700, 800, 750});
    CHECK(view.history.at(2).assisted);
    CHECK(view_of(store, 1).history.empty());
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
    CHECK_FALSE(records().at(0).assisted);
    CHECK(records().at(1).assisted);
}

TEST_CASE_FIXTURE(Folder, "an idle game in a second window does not bury one that is under way") {
    for (const bool begun : {true, false}) {
        Store window(folder);
        window.stage(
            {.tables = {{ladder::Game{}, {store::write_header({"ladder", "classic"}), begun}}}});
        window.write_staged();
    }
    CHECK(std::get<Table<ladder::Game>>(Store(folder).load().tables.at(0)).standing.begun);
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

TEST_CASE_FIXTURE(Folder, "data from a newer version is left untouched") {
    store::open_for_writing(folder)->exec("PRAGMA user_version = 2");
    const std::string before = *read_file(file);
    Store store(folder);
    store.load();
    add(store, Ending::won);
    CHECK(store.health().trouble.value().kind == StoreTrouble::Kind::newer_version);
    CHECK(*read_file(file) == before);
    CHECK(std::distance(fs::directory_iterator(folder), {}) == 1);
}

TEST_CASE_FIXTURE(Folder, "what a full disk refuses is written once there is room") {
    Store store(folder);
    add(store, Ending::won);
    {
        const FullDisk full;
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
    const store::Kept kept = [&] {
        const FullDisk full;
        return store.load();
    }();
    CHECK(kept.preferences.settings.theme == ThemeChoice::light);
    CHECK(store.health().trouble);
    CHECK(store.health().set_aside_as.empty());
}

}  // namespace noripan::test
