#include <filesystem>
#include <thread>

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>

#include "games/ladder/saved_groups.hpp"
#include "os/files.hpp"
#include "store/schema.hpp"
#include "store/store.hpp"
#include "support/check.hpp"
#include "support/file_size_limit.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "support/wait_until.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;

constexpr CalendarTime last_draw(29'971'273min + 58s);

/// A data folder as version 1 left it, with a connection such as its window would have.
struct OldFolder {
    Scratch scratch;
    std::string folder = scratch.path("");
    std::string backup = scratch.path("noripan-version-1.db");
    std::optional<SQLite::Database> old_window{std::in_place, scratch.path("noripan.db"),
                                               SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, 5000};
    const SavedGroups groups{{"3반/가",
                              {.names = "번호,이름\n1,하나\n2,두리",
                               .column = "2",
                               .extent = SavedGroup::Extent::whole}},
                             {"x", {.names = "a, b", .extent = SavedGroup::Extent::whole}}};

    OldFolder() {
        old_window->exec(*read_file(source_path("tests/fixtures/store-1.sql")));
        old_window->exec("PRAGMA journal_mode = WAL");
        set("ladder/group/3반/가", "2\n번호,이름\n1,하나\n2,두리");
        set("ladder/group/x", "\na, b");
        set("ladder/group/deleted", "");
        set("ladder/recent-draws", "others 1 0 9\npeople 29971273 58 4\n");
    }

    void set(std::string_view name, std::string_view value) {
        old_window->exec(fmt::format("REPLACE INTO settings VALUES ('{}', '{}')", name, value));
    }

    /// The version, and the number of records and of settings.
    static std::string outline_of(const std::string& path) {
        return SQLite::Database(path, SQLite::OPEN_READWRITE)
            .execAndGet("SELECT printf('%d %d %d', user_version, (SELECT count(*) FROM records), "
                        "(SELECT count(*) FROM settings)) FROM pragma_user_version");
    }
    std::string outline() const { return outline_of(scratch.path("noripan.db")); }
};

}  // namespace

TEST_CASE_FIXTURE(OldFolder, "groups and recent draws move to their tables, after a backup") {
    const std::string before = outline();
    store::Store store(folder);
    const store::SavedState kept = store.load();
    CHECK(store.health() == StoreHealth{});
    CHECK(groups_of(kept) == groups);
    CHECK(kept.game_settings.texts.empty());
    CHECK(groups_in(store).count_draws("people", 1, last_draw + 10min).number == 5);
    CHECK(store::version_of(*old_window) == store::schema_version);
    CHECK(outline_of(backup) == before);
    using std::filesystem::perms;
#ifndef _WIN32
    CHECK((std::filesystem::status(scratch.path("noripan.db")).permissions() & perms::others_all) ==
          perms::none);
#endif
}

TEST_CASE("version 4's learning moves to its table, and its records are sorted by rule") {
    const Scratch scratch;
    {
        SQLite::Database old(scratch.path("noripan.db"),
                             SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        store::migrate(old, 4);
        old.exec(R"sql(
INSERT INTO settings VALUES ('learn/omok/lesson/five', '2'), ('learn/omok/rating', '912'), ('learn/omok/puzzles', '7'),
    ('learn/omok/level', '3'), ('learn/nudges', 'off'), ('learn/omok/mistake/ab', '2030-01-02 1 a b'),
    ('learn/omok/mistake/cd', ''), ('learn/daily/2030-01-01', 'helped 2030-01-02');
INSERT INTO records SELECT NULL, 'mines', column1, column2, 'won', 0, 1, NULL, 0, '', '' FROM (VALUES
    ('easy', '10x10/10 opening'), ('easy', '10x10/10 unprotected'), ('easy', '10x10/10 safe retried'),
    ('easy-no-guess', '10x10/10 safe no-guess')))sql");
    }
    const store::SavedState kept = store::Store(scratch.path("")).load();
    CHECK(kept.game_settings.texts ==
          NamedValues{{"learn/nudges", "off"}, {"learn/omok/level", "3"}});
    const GameLearning& omok = kept.learning.games.at("omok");
    CHECK(std::array{omok.steps_done.at("five"), omok.rating, omok.puzzles_tried} ==
          std::array{2, 912, 7});
    CHECK(omok.mistakes.size() == 1);
    CHECK(omok.mistakes.at("ab").exercise == "a b");
    CHECK(kept.learning.daily_puzzles.at(*parse_day("2030-01-01")).assisted);
    const auto database = store::open_for_reading(scratch.path(""));
    CHECK(database
              ->execAndGet(
                  "SELECT group_concat(preset, ' ') FROM (SELECT preset FROM records ORDER BY id)")
              .getString() == "easy easy/unprotected easy/safe easy-no-guess");
    CHECK(store::all_records(*database).at(1).preset == "easy");
}

TEST_CASE_FIXTURE(OldFolder, "a window stops saving once a newer version has migrated its file") {
    store::Store store(folder);
    store.load();
    old_window->exec(fmt::format("PRAGMA user_version = {}", store::schema_version + 1));
    CHECK_FALSE(groups_in(store).count_draws("people", 1, last_draw).stored);
    CHECK(store.health().trouble.value().kind == StoreTrouble::Kind::newer_version);
}

#ifndef _WIN32
TEST_CASE_FIXTURE(OldFolder, "without room for the backup, the data is read and left as it is") {
    const std::string before = outline();
    store::Store store(folder);
    const store::SavedState kept = [&] {
        const FileSizeLimit limit(20'000);
        return store.load();
    }();
    CHECK(groups_of(kept) == groups);
    CHECK(kept.tables.size() == 4);
    CHECK(store.health().trouble.value().kind == StoreTrouble::Kind::cannot_write);
    CHECK(outline() == before);
    CHECK_FALSE(std::filesystem::exists(backup));
}
#endif

TEST_CASE_FIXTURE(OldFolder,
                  "a database that was restored from a dump, without its version, opens") {
    old_window->exec("PRAGMA user_version = 0; PRAGMA journal_mode = DELETE");
    CHECK(groups_of(store::Store(folder).load()) == groups);
}

TEST_CASE_FIXTURE(OldFolder, "windows that start together migrate once") {
    const std::string before = outline();
    std::array<SavedGroups, 4> found;
    {
        std::vector<std::jthread> windows;
        for (SavedGroups& one : found) {
            windows.emplace_back([&] { one = groups_of(store::Store(folder).load()); });
        }
    }
    CHECK(std::ranges::count(found, groups) == found.size());
    CHECK(outline_of(backup) == before);
}

#ifndef _WIN32
TEST_CASE("a migration that is killed at any moment leaves one version or the other, whole") {
    bool interrupted = false;
    bool finished = false;
    for (auto delay = 0ms; !finished; delay += 2ms + delay / 3) {
        OldFolder old;
        // Enough for both the backup and the migration to take a while.
        old.old_window->exec(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000) "
            "INSERT INTO settings SELECT 'ladder/group/' || i, char(10) || hex(zeroblob(500)) FROM "
            "n");
        old.old_window.reset();
        const std::string before = old.outline();
        Process command(
            {program_path(), "ladder", "draw", "--names", "a,b", "--data-dir", old.folder}, {},
            old.scratch.path("log"));
        const auto has_begun = [&] {
            return std::filesystem::exists(old.backup + ".part") ||
                   std::filesystem::exists(old.backup);
        };
        wait_until("the backup", has_begun);
        std::this_thread::sleep_for(delay);
        command.end(SIGKILL);

        finished = old.outline() != before;
        interrupted |= !finished;
        store::Store store(old.folder);
        CHECK(groups_of(store.load()).size() == 2002);
        CHECK(store.health() == StoreHealth{});
        CHECK(OldFolder::outline_of(old.backup) == before);
        CHECK_FALSE(std::filesystem::exists(old.backup + ".part"));
    }
    WARN(interrupted);
}
#endif

}  // namespace noripan::test
