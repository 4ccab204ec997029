#include "state/handlers.hpp"

#include "state/jobs.hpp"
#include "support/check.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;
using TicTacToe = tictactoe::Game;

struct Session {
    GameState state;
    Instant now;

    void act(const Action& action) { handle(state, action, now); }
    Action computed() const { return run(prepare_job(state, pending_job(state).value())); }
    Action failed() const {
        return run(
            {pending_job(state).value(), [](const Budget&) -> Action { throw std::bad_alloc(); }});
    }
    void answer() { act(computed()); }
    const MatchInfo& info() const { return shown_info(state); }
    const Table<TicTacToe>& marks() const { return table_of<TicTacToe>(state); }

    void let_o_win() {
        for (const Cell cell : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{2, 0}}) {
            act(Play<TicTacToe>{cell});
        }
    }
};

}  // namespace

TEST_CASE_FIXTURE(Session, "an overlay marks only the game on screen, and for good") {
    act(SetOverlays{{.reveal = true}});
    act(ChooseGame{baseball::Game{}});
    CHECK_FALSE(info().assisted);
    CHECK(shown_overlays(state) == Overlays{});

    act(ChooseGame{mines::Game{}});
    act(SetOverlays{});
    CHECK(info().assisted);

    act(SetOverlays{{.inspector = true}});
    act(NewGame{});
    CHECK_FALSE(info().assisted);
    CHECK(shown_overlays(state) == Overlays{});
}

TEST_CASE_FIXTURE(Session, "a chosen seed and an undo each mark a game") {
    act(NewGame{"seed"});
    CHECK(info().assisted);

    act(ChooseGame{TicTacToe{}});
    act(Undo{});
    CHECK_FALSE(info().assisted);
    act(Play<TicTacToe>{{1, 1}});
    act(Undo{});
    CHECK(info().assisted);
}

TEST_CASE_FIXTURE(Session, "the first outcome stands and is scored once") {
    act(ChooseGame{TicTacToe{}});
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
    act(ChooseGame{TicTacToe{}});
    act(ChoosePreset{"computer"});
    act(Play<TicTacToe>{{1, 1}});
    const Action late = computed();
    act(Play<TicTacToe>{{0, 0}});
    act(Undo{});
    act(Play<TicTacToe>{{1, 1}});
    act(late);
    CHECK(marks().match.played().size() == 1);
    answer();
    CHECK(marks().match.played().size() == 2);
}

TEST_CASE_FIXTURE(Session, "the clock runs from the first click while its board is on screen") {
    act(ChoosePreset{"expert"});
    act(Play<mines::Game>{mines::Touch{mines::Touch::Kind::flag, {0, 0}}});
    now += 5s;
    act(Play<mines::Game>{mines::Touch{mines::Touch::Kind::open, {5, 5}}});
    answer();
    now += 2s;
    act(ShowPage{Page::help});
    now += 60s;
    act(ShowPage{Page::game});
    CHECK(info().clock.elapsed(now + 1s) == 3s);
}

TEST_CASE_FIXTURE(Session, "opening someone's game with the same seed gives the board away") {
    act(StartDaily{parse_day("2030-01-01").value()});
    CHECK_FALSE(info().assisted);
    act(OpenGame{table_of<mines::Game>(state), true});
    act(GoBack{});
    CHECK(info().assisted);
}

TEST_CASE_FIXTURE(Session, "a refused setup leaves the game as it was") {
    act(Play<mines::Game>{mines::Touch{mines::Touch::Kind::flag, {0, 0}}});
    act(Start<mines::Game>{{{{9, 9}, 81}}});
    CHECK(table_of<mines::Game>(state).refusal);
    CHECK(table_of<mines::Game>(state).match.visible().mines_left == 9);
}

TEST_CASE_FIXTURE(Session, "when the computer's move fails, the turn goes back to the player") {
    act(Start<TicTacToe>{TicTacToe::with_preset({}, "computer")});
    act(Play<TicTacToe>{{1, 1}});
    SUBCASE("by throwing") {
        act(failed());
    }
    SUBCASE("by breaking the rules") {
        act(MachineMove<TicTacToe>{pending_job(state).value(), {1, 1}});
    }
    CHECK(std::get<notice::ComputerFailed>(state.notice.value()).move_taken_back);
    CHECK_FALSE(pending_job(state));
    act(Play<TicTacToe>{{0, 0}});
    answer();
    CHECK(marks().match.played().size() == 2);
    CHECK_FALSE(state.notice);
}

TEST_CASE_FIXTURE(Session, "a refused first deal is not asked for again and again") {
    act(ChooseGame{baseball::Game{}});
    act(MachineMove<baseball::Game>{pending_job(state).value(), baseball::Secret{"111"}});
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
    CHECK(shown_overlays(state) == Overlays{});
}

TEST_CASE_FIXTURE(Session, "a slow deal gives up when it is asked to stop") {
    act(Start<mines::Game>{{.board = {{60, 60}, 700}, .no_guess = true}, "seed"});
    act(Play<mines::Game>{mines::Touch{mines::Touch::Kind::open, {30, 30}}});
    const Job deal = prepare_job(state, pending_job(state).value());
    const auto finds_a_board = [&](const Budget& limits) {
        const auto answer = std::get<Games::Any<MachineMove>>(run(deal, limits));
        return std::holds_alternative<mines::Layout>(
            std::get<MachineMove<mines::Game>>(answer).move);
    };
    std::stop_source stop;
    stop.request_stop();
    CHECK_FALSE(finds_a_board(Budget(stop.get_token())));
    CHECK(finds_a_board({}));
}

TEST_CASE_FIXTURE(Session, "a game whose clock was running comes back from a restart paused") {
    Table<mines::Game> kept{.info = {.begun = true}};
    kept.match.play(mines::Touch{mines::Touch::Kind::open, {4, 4}});
    kept.match.deal("restart");
    act(Restore{.tables = {kept}});
    CHECK(info().paused);
    act(SetPaused{false});
    CHECK(info().clock.running());
}

}  // namespace noripan::test
