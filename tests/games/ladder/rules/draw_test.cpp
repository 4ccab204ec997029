#include <map>
#include <numeric>

#include <fmt/format.h>

#include "contract/match.hpp"
#include "games/ladder/formats/name_list.hpp"
#include "games/ladder/rules/bill.hpp"
#include "games/ladder/rules/game.hpp"
#include "support/check.hpp"

namespace noripan::test::ladder_draw {
namespace {

using namespace ladder;
using namespace std::chrono_literals;

Setup group_of(int players) {
    Group group;
    for (int i = 0; i < players; ++i) {
        group.names.push_back("이름 " + std::to_string(i));
        group.results.push_back(std::to_string(i) + ",000|%");
    }
    return {group};
}

std::vector<std::string> names_in(const std::string& text) {
    const NameList list = *read_name_list(text);
    return roster_of(list.table, *list.find("")).names();
}

Match<Game> dealt(int players, const Seed& seed) {
    Match<Game> match = *Match<Game>::start(group_of(players));
    match.deal(seed);
    return match;
}

/// Over the 120 pairings of five players.
template <class Draw>
double chi_square(int draws, const Draw& draw) {
    constexpr int pairings = 120;
    std::map<std::vector<int>, int> counts;
    for (int i = 0; i < draws; ++i) {
        ++counts[draw()];
    }
    const double expected = static_cast<double>(draws) / pairings;
    double sum = expected * static_cast<double>(pairings - counts.size());
    for (const auto& [pairing, count] : counts) {
        sum += (count - expected) * (count - expected) / expected;
    }
    return sum;
}

/// A fair draw stays below it 999 times in 1,000, with 119 degrees of freedom.
constexpr double chi_square_limit = 172.4;

}  // namespace

TEST_CASE("a fair ladder is valid, has every kind of rung and traces to its pairing") {
    Random random("fair");
    for (int players = min_players; players <= max_players; ++players) {
        std::vector<int> ends(players);
        std::iota(ends.rbegin(), ends.rend(), 0);
        // Reversed is the farthest from the start, and in order the nearest.
        for (int round = 0; round < 3; ++round) {
            const Ladder ladder = ladder_for(ends, random);
            REQUIRE(find_clashes(ladder).empty());
            REQUIRE(arrivals(ladder) == ends);
            REQUIRE(ladder.size().height == fair_rows(players));
            for (const Rung rung : {Rung::level, Rung::falls_left, Rung::falls_right}) {
                REQUIRE(std::ranges::count(ladder.values(), rung) > 0);
            }
            if (round == 0) {
                std::ranges::reverse(ends);
            } else {
                random.shuffle(ends);
            }
        }
    }
}

TEST_CASE("all pairings of five pass a chi-square test, which rejects the classic fill") {
    constexpr int draws = 120'000;
    Random random("chi-square");
    const State state = *Game::start(group_of(5));
    CHECK(chi_square(draws, [&] {
              return arrivals(std::get<Hidden>(Game::deal(state, random)).ladder);
          }) < chi_square_limit);
    CHECK(chi_square(draws, [&] {
              Ladder ladder = random_fill(classic_gaps, random);
              while (!find_clashes(ladder).empty()) {
                  ladder = random_fill(classic_gaps, random);
              }
              return arrivals(ladder);
          }) > 100 * chi_square_limit);
}

TEST_CASE("the exact chances of the classic fill are the known ones") {
    const ClassicChances chances = classic_chances(classic_gaps);
    constexpr std::array known{29.98, 26.75, 19.81, 13.17, 10.28};
    for (int end = 0; end < 5; ++end) {
        CHECK(std::abs(chances.of_arrival[{end, 0}] * 100 - known[end]) < 0.005);
    }
    CHECK(std::abs(chances.of_being_valid * 100 - 29.32) < 0.005);
    const Grid<double> wide = classic_chances({99, 5}).of_arrival;
    CHECK(std::accumulate(wide.values().begin(), wide.values().end(), 0.0) == doctest::Approx(100));
}

TEST_CASE("before the reveal two draws differ in nothing visible but their seals") {
    Visible one = dealt(8, "a").visible();
    const Visible other = dealt(8, "b").visible();
    CHECK(one.seal != other.seal);
    one.seal = other.seal;
    CHECK(one == other);
}

TEST_CASE("swaps and rungs work until the first reveal, and nothing changes the outcome after it") {
    Match<Game> match = dealt(5, "a");
    const std::string seal = match.visible().seal;
    CHECK_FALSE(match.play(Swap{0, 4}));
    CHECK(match.visible().names[0] == "이름 4");
    CHECK_FALSE(match.play(SetRung{{0, 0}, Rung::level}));
    CHECK(match.play(SetRung{{1, 0}, Rung::level}).value().reason ==
          Refusal::Reason::rungs_would_meet);
    CHECK(match.play(SetRung{{0, own_rows}, Rung::none}));
    CHECK(match.visible().seal == seal);

    CHECK_FALSE(match.play(Trace{2, true}));
    CHECK(match.visible().paths.at(0).end() == 2);
    CHECK(std::ranges::count(match.visible().results, "") == 4);
    for (const Move& edit : std::vector<Move>{Swap{1, 2}, SetRung{{0, 0}, Rung::none}, Reset{},
                                              RandomFill{}, *match.state().hidden}) {
        CHECK(match.play(edit));
    }
    CHECK_FALSE(match.can_undo());
}

TEST_CASE("a draw's notation plays it again") {
    Match<Game> match = dealt(4, "a");
    for (const Move& move : std::vector<Move>{Swap{0, 3}, SetRung{{1, 1}, Rung::falls_left},
                                              Trace{1, true}, Trace{}}) {
        REQUIRE_FALSE(match.play(move));
    }
    Match<Game> copy =
        *Match<Game>::start(Game::read_setup(Game::write_setup(match.setup())).value());
    for (const Move& move : match.moves()) {
        REQUIRE_FALSE(copy.play(Game::read_move(Game::write_move(move)).value()));
    }
    CHECK(copy.state() == match.state());
}

TEST_CASE("the same people are one group in any order, and whatever is invisible in their names") {
    const auto people = [](std::vector<std::string> names) {
        return Game::people_of({Group{std::move(names)}}).value();
    };
    CHECK(people({"가", "b"}) == people({"B", "가"}));
    CHECK(people({"가", "b"}) != people({"가", "c"}));
    for (const std::string unseen : {"\uFE0F", "\u2800", "\u3164", "\u115F", "\uFFA0", "\u034F",
                                     "\u200D", "\u180B", "\U000E0100", "\u00A0"}) {
        CAPTURE(unseen);
        CHECK(people({"가" + unseen, unseen + "b"}) == people({"가", "b"}));
        CHECK(people({"\u1100" + unseen + "\u1161", "b"}) == people({"가", "b"}));
        CHECK(names_in("1. a\n" + unseen + "2. b") == std::vector<std::string>{"a", "b"});
        CHECK(*read_plain_list("a," + unseen + ",b") == std::vector<std::string>{"a", "b"});
        const std::string numbered = fmt::format("1. a\n2. {0}\n3. b\n{0}", unseen);
        CHECK(names_in(numbered).size() == 2);
    }
}

TEST_CASE("a bill is read as people write it, and its shares add up") {
    for (const char* typed : {"55000", "55,000원", "₩55,000", "5만 5천", "５５０００"}) {
        CHECK(read_amount(typed).value().units == 55'000);
    }
    CHECK(read_amount("$45.5").value().units == 4550);
    for (const char* typed : {"", "0", "45,50", "1.234", "many", "-5", "99999999999"}) {
        CHECK_FALSE(read_amount(typed));
    }
    CHECK(split_bill(50'000, 4) == std::vector<std::int64_t>{5000, 10'000, 15'000, 20'000});
    for (const std::int64_t total : {1, 37'450, 1'000'000'000}) {
        for (const int people : {2, 7, 100}) {
            const std::vector<std::int64_t> shares = split_bill(total, people);
            CHECK(std::accumulate(shares.begin(), shares.end(), std::int64_t{0}) == total);
            CHECK(std::ranges::is_sorted(shares));
        }
    }
}

}  // namespace noripan::test::ladder_draw
