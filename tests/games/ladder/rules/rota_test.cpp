#include "games/ladder/rules/rota.hpp"

#include <map>

#include "contract/match.hpp"
#include "games/ladder/formats/list_rows.hpp"
#include "games/ladder/rules/game.hpp"
#include "support/check.hpp"

namespace noripan::test::ladder_rota {

using namespace ladder;

struct Term {
    /// Of those who are not `absent`. Each draw goes through its file's notation.
    std::string pick(int count, std::string_view absent = "", const std::string& rota = "broom") {
        for (Regular& one : people) {
            one.is_here = !contains(absent, one.names.front());
        }
        Group group = by_turns({.occasion = {.group_name = "g"}}, count, people, rota, draws);
        group.results.assign(group.names.size(), "Safe");
        std::fill_n(group.results.begin(), count, "Sweeps");
        Match<Game> match =
            *Match<Game>::start(Game::read_setup(Game::write_setup({group})).value());
        match.deal(std::to_string(draws.size()));
        match.play(Trace{});
        draws.push_back(Game::for_history(match.setup(), match.visible()).value().draw);
        std::string picked = joined(draws.back().shares.front().names, "");
        std::ranges::sort(picked);
        return picked;
    }

    std::vector<Regular> people{{{"a"}}, {{"b"}}, {{"c"}}, {{"d"}}, {{"e"}}, {{"f"}}, {{"g"}}};
    std::vector<PastDraw> draws;
};

TEST_CASE_FIXTURE(Term, "two duties each go round evenly, for any number at a time") {
    std::map<std::string, std::string> all;
    for (int week = 0; week < 60; ++week) {
        for (const std::string rota : {"broom", "milk"}) {
            all[rota] += pick(1 + (week * week + static_cast<int>(rota.size())) % 6, "", rota);
            std::vector<std::ptrdiff_t> turns;
            for (const Regular& one : people) {
                turns.push_back(std::ranges::count(all[rota], one.names.front().front()));
            }
            REQUIRE(std::ranges::max(turns) - std::ranges::min(turns) <= 1);
        }
    }
}

TEST_CASE_FIXTURE(Term, "whoever was absent has their turn first, and then one like the rest") {
    std::string picked;
    for (int day = 0; day < 4; ++day) {
        picked += pick(2, "a");
    }
    CHECK(turns_due(people, "broom", draws).front() == 2);
    CHECK(contains(picked += pick(2), "a"));
    picked += pick(2);
    picked += pick(2);
    std::ranges::sort(picked);
    CHECK(picked == "aabbccddeeffgg");
}

TEST_CASE_FIXTURE(Term, "a long absence keeps one turn, and a newcomer owes none") {
    for (int day = 0; day < 10; ++day) {
        pick(4, "a");
    }
    people.push_back({{"h"}});
    const std::vector due = turns_due(people, "broom", draws);
    CHECK((due.front() == 2 && due.back() == 1));
}

TEST_CASE_FIXTURE(Term, "the round goes on when all who have had their turn are absent") {
    const std::string first = pick(2);
    const std::string second = pick(2, first);
    const std::string third = pick(3);
    std::string all = first + second + third;
    std::ranges::sort(all);
    CHECK(all == "abcdefg");
}

TEST_CASE_FIXTURE(Term, "a turn stays with someone whose name is corrected") {
    const int had = pick(1).front() - 'a';
    people[had].names.insert(people[had].names.begin(), "new");
    CHECK(turns_due(people, "broom", draws)[had] == 0);
}

}  // namespace noripan::test::ladder_rota
