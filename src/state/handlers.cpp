#include "state/handlers.hpp"

namespace noripan {
namespace {

constexpr std::size_t actions_kept = 10;

void count(Tally& tally, Outcome outcome) {
    tally.first_wins += outcome.winner == Side::first ? 1 : 0;
    tally.second_wins += outcome.winner == Side::second ? 1 : 0;
    tally.draws += outcome.status == Status::drawn ? 1 : 0;
}

/// One call operator for each action.
class Handlers {
public:
    Handlers(GameState& state, Instant now) : state_(state), now_(now) {}

    template <class... Part>
    void operator()(const std::variant<Part...>& any) const {
        std::visit(*this, any);
    }

    template <class G>
    void operator()(const Start<G>& start) const {
        Table<G>& table = table_of<G>(state_);
        auto match = Match<G>::start(start.setup);
        if (!match) {
            table.refusal = match.error();
            return;
        }
        table = {.match = std::move(*match),
                 .standing = {.seed = start.seed, .assisted = start.seed.has_value()},
                 .tally = start.setup == table.match.setup() ? table.tally : Tally{}};
        position_changed(table);
        table.first_ticket = table.ticket;
    }

    template <class G>
    void operator()(const Play<G>& play) const {
        if (Table<G>& table = table_of<G>(state_); table.match.turn() == Turn::person) {
            make_move(table, play.move);
        }
    }

    template <class G>
    void operator()(const Answer<G>& answer) const {
        Table<G>& table = table_of<G>(state_);
        if (answer.ticket == table.ticket && table.match.turn() != Turn::person) {
            make_move(table, answer.move);
        }
    }

    void operator()(ChooseGame choose) const {
        state_.current = choose.game;
        state_.page = Page::game;
    }

    void operator()(ShowPage show) const { state_.page = show.page; }

    void operator()(ChoosePreset choose) const {
        with_current_table(state_, [&]<class G>(Table<G>& table) {
            (*this)(Start<G>{G::with_preset(table.match.setup(), choose.preset)});
        });
    }

    void operator()(const NewGame& new_game) const {
        with_current_table(state_, [&]<class G>(Table<G>& table) {
            (*this)(Start<G>{table.match.setup(), new_game.seed});
        });
        state_.page = Page::game;
    }

    void operator()(Undo /*action*/) const {
        with_current_table(state_, [&](auto& table) {
            if (table.match.can_undo()) {
                table.match.undo();
                table.standing.assisted = true;
                position_changed(table);
            }
        });
    }

    void operator()(Redo /*action*/) const {
        with_current_table(state_, [&](auto& table) {
            if (table.match.can_redo()) {
                table.match.redo();
                position_changed(table);
            }
        });
    }

    void operator()(SetOverlays set) const {
        with_current_table(state_, [&](auto& table) {
            table.overlays = set.overlays;
            table.standing.assisted |= set.overlays != Overlays{};
        });
    }

    void operator()(ChangeSettings change) const {
        state_.settings = change.settings;
        if (change.settings.language == Language::korean && !state_.can_show_hangul) {
            state_.settings.language = Language::english;
            state_.notice = {Notice::Kind::no_hangul_font};
        }
    }

    void operator()(const SetNotice& set) const { state_.notice = set.notice; }
    void operator()(ToggleFullScreen /*action*/) const { state_.full_screen = !state_.full_screen; }
    void operator()(Quit /*action*/) const { state_.quitting = true; }

private:
    template <class G>
    void make_move(Table<G>& table, const typename G::Move& move) const {
        table.refusal = table.match.play(move, table.standing.clock.elapsed(now_));
        if (!table.refusal) {
            position_changed(table);
        }
    }

    template <class G>
    void position_changed(Table<G>& table) const {
        table.ticket = ++state_.last_ticket;
        table.refusal.reset();
        Standing& standing = table.standing;
        if (const Outcome outcome = table.match.outcome();
            outcome.over() && !standing.first_outcome) {
            standing.first_outcome = {outcome, standing.clock.elapsed(now_), standing.assisted};
            count(table.tally, outcome);
        }
    }

    GameState& state_;
    Instant now_;
};

/// A clock runs only while its board is on screen.
void set_clocks(GameState& state, Instant now) {
    for_each_table(state, [&]<class G>(Table<G>& table) {
        if constexpr (Timed<G>) {
            const bool on_screen =
                state.page == Page::game && std::holds_alternative<G>(state.current);
            table.standing.clock.set_running(on_screen && G::clock_runs(table.match.state()), now);
        }
    });
}

}  // namespace

void handle(GameState& state, const Action& action, Instant now) {
    std::visit(Handlers(state, now), action);
    set_clocks(state, now);

    state.last_actions.push_back(log_line(action));
    if (state.last_actions.size() > actions_kept) {
        state.last_actions.pop_front();
    }
}

}  // namespace noripan
