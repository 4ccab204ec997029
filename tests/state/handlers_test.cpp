#include "games/baseball/rules/game.hpp"
#include "games/mines/rules/game.hpp"
#include "games/tictactoe/rules/game.hpp"
#include "state/handle.hpp"
#include "state/jobs.hpp"
#include "support/check.hpp"
#include "support/tables.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;
using TicTacToe = tictactoe::Game;

struct Session {
    GameState state;
    Instant now;

    void act(const Action& action) { handle(state, action, now); }
    JobDone computed() const { return run(prepare_job(state, pending_job(state).value())); }
    Action failed() const {
        return run({pending_job(state).value(),
                    [](const Budget&) -> std::any { throw std::bad_alloc(); }});
    }
    void answer() { act(computed()); }
    const MatchInfo& info() const { return shown_table(state).info; }
    const Table& marks() const { return table_of<TicTacToe>(state); }

    void let_o_win() {
        for (const Cell cell : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{2, 0}}) {
            act(move_in<TicTacToe>(cell));
        }
    }
};

}  // namespace

TEST_CASE_FIXTURE(Session, "an overlay marks only the game on screen, and for good") {
    act(SetOverlays{{.reveal = true}});
    act(ChooseGame{game_of<baseball::Game>()});
    CHECK_FALSE(info().assisted);
    CHECK(shown_table(state).overlays == Overlays{});

    act(ChooseGame{game_of<mines::Game>()});
    act(SetOverlays{});
    CHECK(info().assisted);

    act(SetOverlays{{.inspector = true}});
    act(NewGame{});
    CHECK_FALSE(info().assisted);
    CHECK(shown_table(state).overlays == Overlays{});
}

TEST_CASE_FIXTURE(Session, "a chosen seed and an undo each mark a game") {
    act(NewGame{"seed"});
    CHECK(info().assisted);

    act(ChooseGame{game_of<TicTacToe>()});
    act(Undo{});
    CHECK_FALSE(info().assisted);
    act(move_in<TicTacToe>({1, 1}));
    act(Undo{});
    CHECK(info().assisted);
}

TEST_CASE_FIXTURE(Session, "the first outcome stands and is scored once") {
    act(ChooseGame{game_of<TicTacToe>()});
    let_o_win();
    act(Undo{});
    act(Redo{});
    CHECK(info().first_outcome == FirstOutcome{{Status::won, Side::first}, 0ms, false});
    CHECK(marks().tally == Tally{.first_wins = 1});

    act(NewGame{});
    let_o_win();
    CHECK(marks().tally == Tally{.first_wins = 2});
    act(ChoosePreset{"computer"});
    CHECK(marks().tally == Tally{});
}

TEST_CASE_FIXTURE(Session, "an answer counts only for the position that it was computed for") {
    act(ChooseGame{game_of<TicTacToe>()});
    act(ChoosePreset{"computer"});
    act(move_in<TicTacToe>({1, 1}));
    const Action late = computed();
    act(move_in<TicTacToe>({0, 0}));
    act(Undo{});
    act(move_in<TicTacToe>({1, 1}));
    act(late);
    CHECK(marks().match->played() == 1);
    answer();
    CHECK(marks().match->played() == 2);
}

TEST_CASE_FIXTURE(Session, "the clock runs from the first click while its board is on screen") {
    act(ChoosePreset{"expert"});
    act(move_in<mines::Game>(mines::Touch{mines::Touch::Kind::flag, {0, 0}}));
    now += 5s;
    act(move_in<mines::Game>(mines::Touch{mines::Touch::Kind::open, {5, 5}}));
    answer();
    now += 2s;
    act(ShowPage{Page::help});
    now += 60s;
    act(ShowPage{Page::game});
    CHECK(info().clock.elapsed(now + 1s) == 3s);
}

TEST_CASE_FIXTURE(Session, "opening someone's game with the same seed gives the board away") {
    act(StartChallenge{game_of<mines::Game>(), "today", parse_day("2030-01-01").value()});
    CHECK_FALSE(info().assisted);
    act(OpenGame{table_of<mines::Game>(state), true});
    act(GoBack{});
    CHECK(info().assisted);
}

TEST_CASE_FIXTURE(Session, "a refused setup leaves the game as it was") {
    act(move_in<mines::Game>(mines::Touch{mines::Touch::Kind::flag, {0, 0}}));
    act(start_of<mines::Game>({{{9, 9}, 81}}));
    CHECK(table_of<mines::Game>(state).refusal);
    CHECK(match_of<mines::Game>(state).visible().mines_left == 9);
}

TEST_CASE_FIXTURE(Session, "when the computer's move fails, the turn goes back to the player") {
    act(start_of<TicTacToe>(TicTacToe::with_preset({}, "computer")));
    act(move_in<TicTacToe>({1, 1}));
    SUBCASE("by throwing") {
        act(failed());
    }
    SUBCASE("by breaking the rules") {
        act(JobDone{pending_job(state).value(), Cell{1, 1}});
    }
    CHECK_CONTAINS(state.notice.value().words(Language::english), "taken back");
    CHECK_FALSE(pending_job(state));
    act(move_in<TicTacToe>({0, 0}));
    answer();
    CHECK(marks().match->played() == 2);
    CHECK_FALSE(state.notice);
}

TEST_CASE_FIXTURE(Session, "a refused first deal is not asked for again and again") {
    act(ChooseGame{game_of<baseball::Game>()});
    act(JobDone{pending_job(state).value(), baseball::Move(baseball::Secret{"111"})});
    CHECK(state.notice);
    CHECK_FALSE(pending_job(state));
    act(NewGame{});
    CHECK(pending_job(state));
}

TEST_CASE_FIXTURE(Session, "a hint or an overlay that fails is withdrawn") {
    for (const Action& request : {Action(AskHint{}), Action(SetOverlays{{.analysis = true}})}) {
        act(SetNotice{});
        act(request);
        act(failed());
        CHECK(state.notice);
        CHECK_FALSE(pending_job(state));
    }
    CHECK(shown_table(state).overlays == Overlays{});
}

TEST_CASE_FIXTURE(Session, "a slow deal gives up when it is asked to stop") {
    act(start_of<mines::Game>({.board = {{60, 60}, 700}, .no_guess = true}, "seed"));
    act(move_in<mines::Game>(mines::Touch{mines::Touch::Kind::open, {30, 30}}));
    const Job deal = prepare_job(state, pending_job(state).value());
    const auto finds_a_board = [&](const Budget& limits) {
        return std::holds_alternative<mines::Layout>(
            std::any_cast<mines::Move>(*run(deal, limits).answer));
    };
    std::stop_source stop;
    stop.request_stop();
    CHECK_FALSE(finds_a_board(Budget(stop.get_token())));
    CHECK(finds_a_board({}));
}

TEST_CASE_FIXTURE(Session, "a game whose clock was running comes back from a restart paused") {
    Match<mines::Game> match;
    match.play(mines::Touch{mines::Touch::Kind::open, {4, 4}});
    match.deal("restart");
    Table kept = table_with(match, {.begun = true});
    kept.in_front = true;
    act(Restore{.tables = {kept}});
    CHECK(info().paused);
    act(SetPaused{false});
    CHECK(info().clock.running());
}

}  // namespace noripan::test
