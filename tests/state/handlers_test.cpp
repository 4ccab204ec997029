#include "state/handlers.hpp"

#include "state/work.hpp"
#include "support/check.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;
using inarow::TicTacToe;

struct Session {
    GameState state;
    Instant now;

    void act(const Action& action) { handle(state, action, now); }
    Action computed() const { return prepare_work(state, pending_work(state).value()).compute({}); }
    void answer() { act(computed()); }
    const Standing& standing() const { return shown_standing(state); }
    const Table<TicTacToe>& tictactoe() const { return table_of<TicTacToe>(state); }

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
    CHECK_FALSE(standing().assisted);
    CHECK(shown_overlays(state) == Overlays{});

    act(ChooseGame{mines::Game{}});
    act(SetOverlays{});
    CHECK(standing().assisted);

    act(SetOverlays{{.inspector = true}});
    act(NewGame{});
    CHECK_FALSE(standing().assisted);
    CHECK(shown_overlays(state) == Overlays{});
}

TEST_CASE_FIXTURE(Session, "a chosen seed and an undo each mark a game") {
    act(NewGame{"seed"});
    CHECK(standing().assisted);

    act(ChooseGame{TicTacToe{}});
    act(Undo{});
    CHECK_FALSE(standing().assisted);
    act(Play<TicTacToe>{{1, 1}});
    act(Undo{});
    CHECK(standing().assisted);
}

TEST_CASE_FIXTURE(Session, "the first outcome stands and is scored once") {
    act(ChooseGame{TicTacToe{}});
    let_o_win();
    act(Undo{});
    act(Redo{});
    CHECK(standing().first_outcome == FirstOutcome{{Status::won, Side::first}, 0ms, false});
    CHECK(tictactoe().tally == Tally{.first_wins = 1});

    act(NewGame{});
    let_o_win();
    CHECK(tictactoe().tally == Tally{.first_wins = 2});
    act(ChoosePreset{"computer"});
    CHECK(tictactoe().tally == Tally{});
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
    CHECK(tictactoe().match.played().size() == 1);
    answer();
    CHECK(tictactoe().match.played().size() == 2);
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
    CHECK(standing().clock.elapsed(now + 1s) == 3s);
}

TEST_CASE_FIXTURE(Session, "opening someone's game with the same seed gives the board away") {
    act(StartDaily{"2030-01-01"});
    CHECK_FALSE(standing().assisted);
    act(OpenGame{table_of<mines::Game>(state), true});
    act(GoBack{});
    CHECK(standing().assisted);
}

TEST_CASE_FIXTURE(Session, "a refused setup leaves the game as it was") {
    act(Play<mines::Game>{mines::Touch{mines::Touch::Kind::flag, {0, 0}}});
    act(Start<mines::Game>{{{{9, 9}, 81}}});
    CHECK(table_of<mines::Game>(state).refusal);
    CHECK(table_of<mines::Game>(state).match.visible().mines_left == 9);
}

}  // namespace noripan::test
