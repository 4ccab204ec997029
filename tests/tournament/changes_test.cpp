#include "games/ladder/rules/game.hpp"
#include "support/check.hpp"
#include "support/tables.hpp"
#include "support/tournaments.hpp"
#include "table/game_file.hpp"
#include "tournament/notation.hpp"
#include "tournament/reports.hpp"
#include "tournament/standings.hpp"

namespace noripan::test::changes {

using namespace tournament;

Sentence enter(Tournament& event, std::size_t round, std::size_t board, Verdict verdict) {
    return make_change(event,
                       EnterResult{event.rounds.at(round).at(board).bouts.back().id, verdict});
}

void let_win(Tournament& event, int player) {
    for (const Pairing& pairing : Round(event.rounds.back())) {
        if (pairing.has(player)) {
            REQUIRE_FALSE(make_change(
                event, EnterResult{pairing.bouts.back().id,
                                   pairing.first == player ? Verdict::first : Verdict::second}));
        }
    }
}

TEST_CASE("the first order is where the ladder's paths lead, and namesakes get numbers") {
    Tournament draft{.game = find_game("omok"),
                     .players = {{"Fox"}, {"Owl"}, {"fox "}, {"Bee"}, {"Elk"}}};
    std::set<std::string> firsts;
    for (int run = 0; run < 40; ++run) {
        const Tournament event = set_up(draft, std::to_string(run)).value();
        const Table draw = read_game_file(event.ladder).value();
        const ladder::Visible seen = match_of<ladder::Game>(draw).visible();
        REQUIRE(seen.paths.size() == 5);
        for (const ladder::Path& path : seen.paths) {
            CHECK(event.players.at(std::stoi(seen.results[path.end()]) - 1).name ==
                  seen.names[path.start()]);
        }
        firsts.insert(event.players.front().name);
    }
    CHECK(firsts == std::set<std::string>{"Fox", "Owl", "fox (2)", "Bee", "Elk"});
    draft.players.resize(1);
    CHECK_FALSE(set_up(draft, {}).has_value());
}

TEST_CASE("ties go by the opponents' points, and a correction counts at once") {
    Tournament event = tournament_of(System::swiss, 4, 2);
    let_win(event, 0);
    CHECK(make_change(event, PairRound{}));
    let_win(event, 2);
    REQUIRE_FALSE(make_change(event, PairRound{}));
    let_win(event, 0);
    let_win(event, 3);
    CHECK(event.is_over());
    const auto row = [&](int place) {
        const Rank rank = standings(event)[place];
        return fmt::format("{}. {} {} {}", rank.place, rank.player, rank.points, rank.tiebreak);
    };
    CHECK(std::vector{row(0), row(1), row(2), row(3)} ==
          std::vector<std::string>{"1. 0 2 1", "2. 2 1 3", "3. 3 1 1", "4. 1 0 3"});
    REQUIRE_FALSE(enter(event, 0, 0, Verdict::draw));
    CHECK(row(0) == "1. 0 1.5 1.5");
    CHECK(enter(event, 0, 0, Verdict::open));
}

TEST_CASE("a drawn knockout game is played again, and then goes by the ladder") {
    Tournament event = tournament_of(System::knockout, 2);
    const std::array sides = event.rounds[0][0].sides(0);
    REQUIRE_FALSE(make_change(event, EnterGame{1}));
    CHECK(event.open_games() == 1);
    CHECK(make_change(event, EnterGame{1, Side::first}));

    Tournament decided = event;
    REQUIRE_FALSE(make_change(decided, EnterGame{2, Side::first}));
    CHECK(standings(decided)[0].player == sides[1]);

    REQUIRE_FALSE(make_change(event, EnterGame{2}));
    CHECK(event.is_over());
    CHECK(standings(event)[0].player == 0);
    CHECK(contains(as_text(Language::english, event, {}), "(By the ladder)"));
}

TEST_CASE("a knockout's result can be corrected until the next game has been played") {
    Tournament event = tournament_of(System::knockout, 4);
    let_win(event, 0);
    let_win(event, 1);
    REQUIRE_FALSE(make_change(event, PairRound{}));
    const Verdict for_three = event.rounds[0][0].first == 3 ? Verdict::first : Verdict::second;
    REQUIRE_FALSE(enter(event, 0, 0, for_three));
    CHECK((event.rounds[1][0].has(3) && event.rounds[1][0].has(1)));
    let_win(event, 3);
    const Tournament before = event;
    CHECK(enter(event, 0, 0, for_three == Verdict::first ? Verdict::second : Verdict::first));
    CHECK(event == before);
    CHECK(cost_of(event, TakeRoundBack{}));
}

TEST_CASE("a latecomer plays whoever has the bye, and an absence can be taken back") {
    for (const System system : {System::swiss, System::knockout, System::league}) {
        Tournament event = tournament_of(system, 7);
        CHECK(make_change(event, Admit{{"p 1"}}));
        REQUIRE_FALSE(make_change(event, Admit{{"Late"}}));
        CHECK(event.open_games() == 4);
        CHECK(static_cast<bool>(make_change(event, Admit{{"Later"}})) ==
              (system == System::knockout));

        REQUIRE_FALSE(make_change(event, SetPresence{7, Presence::absent}));
        CHECK(event.open_games() == 3);
        CHECK(standings(event)[0].points == (system == System::league ? 0 : 1));
        REQUIRE_FALSE(make_change(event, SetPresence{7, Presence::here}));
        CHECK(event.open_games() == 4);
    }
}

TEST_CASE("an absence that ended a round can be taken back that day, but not next week") {
    const Day monday{std::chrono::days(4)};
    for (const System system : {System::swiss, System::league}) {
        Tournament event = tournament_of(system, 4);
        REQUIRE_FALSE(enter(event, 0, 0, Verdict::first));
        const int player = event.rounds[0][1].first;
        REQUIRE_FALSE(make_change(event, SetPresence{player, Presence::absent, monday}));
        Tournament later = event;
        REQUIRE_FALSE(
            make_change(later, SetPresence{player, Presence::here, monday + std::chrono::days(7)}));
        CHECK(later.open_games() == 0);
        REQUIRE_FALSE(make_change(event, SetPresence{player, Presence::here, monday}));
        CHECK(event.open_games() == 1);
    }
}

TEST_CASE("two latecomers play each other, and make room for the rounds that were asked for") {
    Tournament event = tournament_of(System::swiss, 2, 3);
    CHECK(make_change(event, AddRound{}));
    for (const char* name : {"Late", "Later"}) {
        REQUIRE_FALSE(make_change(event, Admit{{name}}));
    }
    CHECK((event.open_games() == 2 && event.planned_rounds() == 3));
}

TEST_CASE("a knockout goes on when both of a pairing have withdrawn") {
    Tournament event = tournament_of(System::knockout, 4);
    for (const int player : {0, 3}) {
        REQUIRE_FALSE(make_change(event, SetPresence{player, Presence::withdrawn}));
    }
    let_win(event, 2);
    REQUIRE_FALSE(make_change(event, PairRound{}));
    CHECK(event.is_over());
    CHECK(contains(as_text(Language::english, event, {}), "Champion: " + event.players[2].name));
}

TEST_CASE("whatever is done to a tournament, it stays sound and can be read back") {
    Random random("anything");
    for (int run = 0; run < 60; ++run) {
        Tournament event = tournament_of(static_cast<System>(run % 3), 2 + run % 7);
        for (int step = 0; step < 80; ++step) {
            const int bout = std::max(event.last_bout - random.below(5), 0);
            const int player = random.below(static_cast<int>(event.players.size()));
            const std::array<Change, 9> changes{
                PairRound{},
                PairRound{},
                EnterGame{bout, Side::second, "file", Day{}},
                EnterResult{bout, static_cast<Verdict>(random.below(4))},
                EnterResult{bout, Verdict::first},
                SetPresence{player, static_cast<Presence>(random.below(3))},
                SetPresence{player},
                Admit{{fmt::format("Late {}", step % 4)}},
                step % 5 == 0 ? Change(TakeRoundBack{}) : Rename{player, "=\"A\",\n"}};
            make_change(event, random.pick(changes));
            REQUIRE(read_tournament(write_tournament(event)) == event);
            for (const Round& round : event.rounds) {
                REQUIRE(std::ranges::count_if(
                            round, [&](const Pairing& one) { return one.has(player); }) <= 1);
            }
        }
        CHECK_FALSE(contains(as_csv(event), ",\"="));
    }
    CHECK_FALSE(read_tournament("{}"));
}

}  // namespace noripan::test::changes
