#include <filesystem>
#include <thread>

#include "games/ladder/saved_groups.hpp"
#include "store/store.hpp"
#include "support/check.hpp"
#include "support/file_size_limit.hpp"
#include "support/paths.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;

struct TwoWindows {
    Scratch scratch;
    std::string folder = scratch.path("data");
    store::Store first{folder};
    store::Store second{folder};
    CalendarTime noon = std::chrono::sys_days(std::chrono::year(2040) / 1 / 1) + 12h;
};

}  // namespace

TEST_CASE_FIXTURE(TwoWindows, "redraws of the same people within ten minutes are numbered") {
    CHECK(groups_in(first).count_draws("a b", 1, noon).number == 1);
    CHECK(groups_in(second).count_draws("a c", 1, noon + 1min).number == 1);
    CHECK(groups_in(second).count_draws("a b", 3, noon + 10min).number == 2);
    CHECK(groups_in(first).count_draws("a b", 1, noon + 20min).number == 5);
    CHECK(groups_in(first).count_draws("a b", 1, noon + 30min + 1s).number == 1);
}

TEST_CASE_FIXTURE(TwoWindows, "eight draws at once in a new folder are numbered 1 to 8") {
    std::array<int, 8> numbers{};
    {
        std::vector<std::jthread> commands;
        for (int& number : numbers) {
            commands.emplace_back([&] {
                store::Store store(folder);
                number = groups_in(store).count_draws("a b", 1, noon).number;
            });
        }
    }
    std::ranges::sort(numbers);
    CHECK(numbers == std::array{1, 2, 3, 4, 5, 6, 7, 8});
}

#ifndef _WIN32
TEST_CASE_FIXTURE(TwoWindows, "draws and groups that a full disk refuses are written later") {
    groups_in(first).count_draws("a b", 1, noon);
    const ladder::DrawNumber refused = [&] {
        const FileSizeLimit full(0);
        groups_in(first).save_group("class", SavedGroup{"a,b"}, false);
        return groups_in(first).count_draws("a b", 1, noon);
    }();
    CHECK(refused.number == 2);
    CHECK_FALSE(refused.stored);
    CHECK(groups_in(first).read_groups().contains("class"));
    first.write_staged();
    CHECK(groups_in(second).count_draws("a b", 1, noon).number == 3);
    CHECK(groups_in(second).read_groups().contains("class"));
}
#endif

TEST_CASE_FIXTURE(TwoWindows, "a window replaces only a group that it knows of") {
    CHECK(groups_in(first).save_group("class", SavedGroup{"a,b"}, false));
    CHECK_FALSE(groups_in(second).save_group("class", SavedGroup{"c,d"}, false));
    CHECK(groups_in(second).save_group("team", SavedGroup{"c,d"}, false));
    CHECK(groups_in(first).read_groups() == SavedGroups{{"class", {"a,b"}}, {"team", {"c,d"}}});
    CHECK(groups_in(second).save_group("class", std::nullopt, true));
    CHECK(groups_in(first).read_groups().size() == 1);
}

#ifndef _WIN32
TEST_CASE_FIXTURE(TwoWindows, "all that a window knows is written again into a deleted folder") {
    groups_in(second).save_group("class", SavedGroup{"a,b"}, false);
    second.stage({.preferences = {{"theme", "light"}}, .played_dailies = {"daily a"}});
    second.write_staged();
    first.load();
    groups_in(first).count_draws("a b", 1, noon);
    std::filesystem::remove_all(folder);
    first.stage({});
    first.write_staged();

    store::Store next(folder);
    const store::SavedState kept = next.load();
    CHECK(groups_of(kept).contains("class"));
    CHECK(kept.preferences.settings.theme == ui::ThemeChoice::light);
    CHECK(kept.played_dailies.contains("daily a"));
    CHECK(groups_in(next).count_draws("a b", 1, noon).number == 2);
}
#endif

}  // namespace noripan::test
