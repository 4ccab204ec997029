#include <filesystem>

#include <SQLiteCpp/Database.h>

#include "games/ladder/saved_groups.hpp"
#include "games/ladder/view/drawing_lots.hpp"
#include "os/paths.hpp"
#include "store/schema.hpp"
#include "store/sql.hpp"
#include "support/check.hpp"

namespace noripan::test::privacy {

const std::string roster = "번호,이름,성별,주민등록번호,연락처,비고\n"
                           "1,윤가은,여,111111-4444441,010-7777-0001,\n"
                           "2,한민수,남,111111-3444442,010-7777-0002,땅콩 알레르기\n"
                           "3,오서연,여,111111-4444443,010-7777-0003,\n"
                           "4,배지훈,남,111111-3444444,010-7777-0004,\n";

bool tells_secrets(std::string_view text) {
    return contains(text, "111111-") || contains(text, "010-7777") || contains(text, "땅콩");
}

struct Classroom {
    Scratch scratch;
    std::string folder = scratch.path("data");
    std::string arguments = "play ladder --data-dir " + folder;

    bool stores_secrets() const {
        return std::ranges::any_of(
            std::filesystem::directory_iterator(native_path(folder)), [](const auto& file) {
                return tells_secrets(read_file(path_text(file.path())).value_or(""));
            });
    }

    static void check_screen(Headless& window) {
        for (const ui::ShownWidget& widget : window.app().screen().widgets) {
            CHECK_MESSAGE(!tells_secrets(widget.text), widget.id);
        }
    }

    static void check_every_view(Headless& window) {
        for (const char* id : {"ladder/show/text", "ladder/other-column", "ladder/show/checks",
                               "ladder/stakes/teams"}) {
            if (window.sees(id)) {
                window.click(id);
            }
            check_screen(window);
        }
    }

    /// As version 4 of the database kept a class.
    void store_whole_roster(const std::string& list = roster) const {
        std::filesystem::create_directory(native_path(folder));
        SQLite::Database old(store::database_path(folder),
                             SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        store::migrate(old, 4);
        store::execute(old, "INSERT INTO saved_groups VALUES ('2반', ?, '')", list);
        store::execute(old, "INSERT INTO settings VALUES ('ladder/form/names', ?)", list);
        scratch.write("data/noripan-damaged-1.db", "rubbish" + list);
    }
};

TEST_CASE_FIXTURE(Classroom, "of a roster only the names and the chosen column are kept or shown") {
    {
        Headless window(arguments);
        SUBCASE("dropped") {
            window.send(FileDropped{scratch.write("2반.csv", roster)});
            window.settle();
        }
        SUBCASE("pasted into the field") {
            window.click("ladder/names");
            paste_names(window, roster);
        }
        check_every_view(window);
        CHECK_FALSE(window.sees("ladder/balance/6"));
        window.click("ladder/balance/3");
        window.click("ladder/start");
        CHECK_CONTAINS(window.text("ladder/conditions"), "성별");
        CHECK_FALSE(stores_secrets());
    }
    Headless window(arguments);
    window.click("ladder/edit");
    CHECK(window.text("ladder/read/names") == "윤가은 · 한민수 · 오서연 · 배지훈");
    CHECK_FALSE(window.sees("ladder/forget-rest"));
    window.click("ladder/start");
    CHECK_CONTAINS(window.text("ladder/conditions"), "성별");
}

TEST_CASE_FIXTURE(Classroom,
                  "a roster that is opened again is still its group, with its conditions") {
    Headless window(arguments);
    const auto open_roster = [&] {
        window.send(FileDropped{scratch.write("2반.csv", roster)});
        window.settle();
        window.click("ladder/stakes/teams");
    };
    open_roster();
    window.click("ladder/balance/3");
    window.click("ladder/start");
    window.click("new");
    open_roster();
    window.click("ladder/start");
    CHECK_CONTAINS(window.text("ladder/conditions"), "성별");
    CHECK(groups_of(window.state()).size() == 1);
    CHECK_FALSE(stores_secrets());
}

TEST_CASE_FIXTURE(Classroom,
                  "a group that was stored whole shows no more, and is forgotten only on request") {
    store_whole_roster();
    {
        Headless window(arguments);
        check_every_view(window);
        CHECK(window.sees("ladder/balance/3"));
        window.click("ladder/start");
    }
    bool forgets = false;
    {
        Headless window(arguments);
        window.click("ladder/edit");
        window.click("ladder/start");
        window.click("ladder/edit");
        CHECK(groups_of(window.state()).at("2반").names == roster);
        SUBCASE("forgotten") {
            forgets = true;
        }
        SUBCASE("kept") {}
        window.click(forgets ? "ladder/forget-rest" : "ladder/keep-rest");
        CHECK(file_exists(folder + "/noripan-version-4.db"));
        CHECK(stores_secrets() != forgets);
    }
    Headless window(arguments);
    window.click("ladder/edit");
    CHECK(window.text("ladder/count") == "4");
    CHECK_FALSE(window.sees("ladder/forget-rest"));
    check_every_view(window);
    CHECK((groups_of(window.state()).at("2반").names == roster) != forgets);
}

TEST_CASE_FIXTURE(Classroom, "notes, nameless rows, previews and remarks tell no secret either") {
    const std::string bare =
        "윤가은,여,땅콩,윤철수\n한민수,남,천식,한영희\n오서연,여,없음,오민호\n";
    for (const std::string& list :
         {roster + "5,,,,,땅콩\n※ 한민수 땅콩,,,,,\n", bare,
          std::string("1. 윤가은\n2. 한민수\n3. 오서연\n한민수는 땅콩 알레르기가 있음\n"),
          std::string("윤가은\n한민수\n오서연\n※ 한민수: 땅콩\n"),
          std::string("윤가은 010–7777–0001 땅콩\n한민수 ０１０-７７７７-０００２\n"),
          // "윤가은,010-7777-0001" in UTF-16, with no mark.
          std::string("\x24\xC7\x00\xAC\x40\xC7,\0"
                      "0\0"
                      "1\0"
                      "0\0-\0"
                      "7\0"
                      "7\0"
                      "7\0"
                      "7\0\n\0",
                      26)}) {
        Headless window(arguments);
        window.send(FileDropped{scratch.write("2반.csv", list)});
        window.settle();
        CHECK_FALSE((window.sees("message") && contains(window.text("message"), "한민수")));
        check_screen(window);
        check_every_view(window);
        window.click("ladder/start");
        CHECK_FALSE(stores_secrets());
        window.click("new");
    }
}

TEST_CASE_FIXTURE(Classroom, "a whole group whose column was never chosen is not shown either") {
    store_whole_roster("윤가은,땅콩,010-7777-0001\n한민수,천식,010-7777-0002\n");
    Headless window(arguments);
    check_every_view(window);
    window.click("ladder/column/1");
    check_every_view(window);
    window.click("ladder/forget-rest");
    CHECK(groups_of(window.state()).at("2반").names == "윤가은\n한민수\n");
    CHECK_FALSE(stores_secrets());
}

TEST_CASE_FIXTURE(Classroom, "a draw with a newcomer takes no column out of a whole group") {
    store_whole_roster();
    Headless window(arguments);
    window.click("ladder/keep-rest");
    window.click("ladder/names");
    window.press(Key::end, {.ctrl = true});
    window.type("강하늘");
    CHECK(window.text("ladder/count") == "5");
    window.click("ladder/start");
    CHECK(groups_of(window.state()).at("2반").names == roster);
}

TEST_CASE_FIXTURE(Classroom,
                  "contacts in an old group's names leave its draws, and turns still count") {
    store_whole_roster("윤가은 010-7777-0001\n한민수 010-7777-0002\n오서연 010-7777-0003\n");
    SQLite::Database(store::database_path(folder), SQLite::OPEN_READWRITE)
        .exec("INSERT INTO group_draws VALUES (1, '2반', 'seal', '2026-03-02', '', "
              "'Pays!\t한민수 010-7777-0002\n', '한민수 010-7777-0002', 1, 1)");
    Headless window(arguments + " --panel open");
    CHECK_CONTAINS(window.text("ladder/history/0"), "한민수");
    check_screen(window);
    window.click("ladder/forget-rest");
    CHECK_FALSE(stores_secrets());
    window.click("ladder/turns");
    window.click("ladder/start");
    CHECK(window.text("ladder/conditions") == "By turns: 1 sat out");
}

TEST_CASE_FIXTURE(Classroom, "a list in no named encoding is asked about, with a preview") {
    Headless window(arguments);
    window.send(FileDropped{scratch.write("club.txt", "Jos\xE9\nM\xFCller\n")});
    window.settle();
    window.click("ladder/start");
    CHECK_FALSE(window.sees("ladder/seal"));
    CHECK(window.text("ladder/encoding/CP1252") == "José Müller");
    window.click("ladder/encoding/CP1252");
    CHECK(window.text("ladder/read/names") == "José · Müller");
    for (const char* bytes : {"Jos\xE9\nM\xFCller\n", "Ida\nRex\n"}) {
        window.send(FileDropped{scratch.write("club.txt", bytes)});
        window.settle();
    }
    CHECK(window.text("ladder/read/names") == "Ida · Rex");
}

}  // namespace noripan::test::privacy
