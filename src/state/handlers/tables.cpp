#include "state/handlers/tables.hpp"

#include "state/daily.hpp"
#include "state/handlers/seating.hpp"
#include "state/secrecy.hpp"

namespace noripan::handlers {
namespace {

void count(Tally& tally, Outcome outcome) {
    tally.first_wins += outcome.winner == Side::first ? 1 : 0;
    tally.second_wins += outcome.winner == Side::second ? 1 : 0;
    tally.draws += outcome.status == Status::drawn ? 1 : 0;
}

template <class G>
void position_changed(GameState& state, Table<G>& table, Instant now) {
    table.ticket = ++state.last_ticket;
    table.refusal.reset();
    Standing& standing = table.standing;
    if (const Outcome outcome = table.match.outcome(); outcome.over() && !standing.first_outcome) {
        standing.first_outcome = {outcome, standing.clock.elapsed(now), standing.assisted};
        count(table.tally, outcome);
        add_record(state, table, now);
    }
}

template <class G>
void start_game(GameState& state, const typename G::Setup& setup, const Standing& standing,
                Instant now) {
    if (auto match = Match<G>::start(G::renewed(setup))) {
        replace_game(state, std::move(*match), standing, now);
    } else {
        table_of<G>(state).refusal = match.error();
    }
}

/// A deal is silent, so that the click that caused it is heard.
std::optional<Sound> sound_of_move(Turn mover, bool is_note, Outcome outcome) {
    if (outcome.status == Status::won || outcome.status == Status::lost) {
        return outcome.status == Status::won ? Sound::win : Sound::loss;
    }
    if (outcome.over()) {
        return Sound::finish;
    }
    if (mover == Turn::person) {
        return is_note ? Sound::note : Sound::move;
    }
    return mover == Turn::dealer ? std::nullopt : std::optional(Sound::reply);
}

template <class G>
void make_move(GameState& state, Table<G>& table, const typename G::Move& move, Instant now) {
    const Turn mover = table.match.turn();
    table.refusal = table.match.play(move, table.standing.clock.elapsed(now));
    if (table.refusal) {
        return;
    }
    if constexpr (Timed<G>) {
        // Flags set before the clock starts do not begin a game.
        table.standing.begun |= G::clock_runs(table.match.state());
    } else {
        table.standing.begun |= mover == Turn::person;
    }
    const auto sound = sound_of_move(mover, G::is_note(move), table.match.outcome());
    if (sound && state.settings.sound) {
        state.sound = sound;
    }
    position_changed(state, table, now);
}

template <class G>
void take_back(GameState& state, Table<G>& table, Instant now) {
    secrecy::note_undo(table);
    table.match.undo();
    position_changed(state, table, now);
}

/// Hands the turn back to the player, or withdraws what the player asked for.
template <class G>
void give_up_job(GameState& state, Table<G>& table, const JobFailed& failed, Instant now) {
    const JobKind kind = failed.job.kind;
    const bool takes_back = makes_a_move(kind) && table.match.can_undo();
    if (takes_back) {
        take_back(state, table, now);
        table.match.forget_undone();
    }
    table.failed_job = failed.job;
    table.refusal.reset();
    table.hint_asked_at.reset();
    table.overlays.reveal &= kind != JobKind::solution;
    table.overlays.analysis &= kind != JobKind::analysis;
    on(state, SetNotice{notice::ComputerFailed{failed.cause, takes_back}}, now);
}

/// Undo and redo act only on a game that is in view.
template <class Visit>
void with_playable_table(GameState& state, const Visit& visit) {
    if (state.page == Page::game && !shown_standing(state).paused) {
        with_current_table(state, visit);
    }
}

}  // namespace

void on(GameState& state, const Games::Any<Start>& start, Instant now) {
    std::visit(
        [&]<class G>(const Start<G>& one) {
            start_game<G>(
                state, one.setup,
                secrecy::for_new_game(one.keeps_seed ? table_of<G>(state).standing.seed : one.seed),
                now);
        },
        start);
}

void on(GameState& state, const Games::Any<Play>& play, Instant now) {
    std::visit(
        [&]<class G>(const Play<G>& one) {
            Table<G>& table = table_of<G>(state);
            forget_passing_error(state);
            if (table.match.is_full()) {
                on(state, SetNotice{notice::TooManyMoves{G::most_moves}}, now);
            } else if (table.match.turn() == Turn::person && !table.standing.paused) {
                make_move(state, table, one.move, now);
            }
        },
        play);
}

void on(GameState& state, const Games::Any<Answer>& answer, Instant now) {
    std::visit(
        [&]<class G>(const Answer<G>& one) {
            Table<G>& table = table_of<G>(state);
            if (one.job.position != table.ticket || table.match.turn() == Turn::person) {
                return;
            }
            make_move(state, table, one.move, now);
            if (table.refusal) {
                give_up_job(state, table, {one.job}, now);
            }
        },
        answer);
}

void on(GameState& state, const JobFailed& failed, Instant now) {
    with_shown_table(state, [&](auto& table) {
        if (failed.job.position == table.ticket ||
            failed.job.position == reviewed_position(table)) {
            give_up_job(state, table, failed, now);
        }
    });
}

void on(GameState& state, DrawNumbered numbered, Instant now) {
    for_each_table(state, [&]<class G>(Table<G>& table) {
        if constexpr (Drawn<G>) {
            if (table.first_ticket == numbered.game && unnumbered_draw(table)) {
                table.match = *Match<G>::start(G::numbered(table.match.setup(), numbered.number));
                table.numbering = Numbering::done;
                table.ticket = ++state.last_ticket;
            }
        }
    });
    if (!numbered.stored) {
        on(state, SetNotice{notice::DrawNotCounted{}}, now);
    }
}

void on(GameState& state, ChoosePreset choose, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& table) {
        start_game<G>(state, G::with_preset(table.match.setup(), choose.preset), {}, now);
    });
}

void on(GameState& state, const NewGame& new_game, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& table) {
        start_game<G>(state, table.match.setup(), secrecy::for_new_game(new_game.seed), now);
    });
}

void on(GameState& state, Retry /*retry*/, Instant now) {
    with_shown_table(state, [&]<class G>(Table<G>& table) {
        if constexpr (Retriable<G>) {
            if (can_retry(state)) {
                replace_game(state, Match<G>::of(G::retry(table.match.state())),
                             secrecy::for_known_game(), now);
            }
        }
    });
}

void on(GameState& state, const StartDaily& daily, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& table) {
        const std::string seed = daily_seed(daily.date, G::id, category_of<G>(table.match.setup()));
        const bool under_way = table.standing.seed == seed && !table.standing.first_outcome;
        if (Scored<G> && !under_way) {
            start_game<G>(state, table.match.setup(), secrecy::for_daily(state, seed), now);
        }
    });
}

void on(GameState& state, Undo /*undo*/, Instant now) {
    with_playable_table(state, [&](auto& table) {
        if (table.match.can_undo()) {
            take_back(state, table, now);
        }
    });
}

void on(GameState& state, Redo /*redo*/, Instant now) {
    with_playable_table(state, [&](auto& table) {
        if (table.match.can_redo()) {
            table.match.redo();
            position_changed(state, table, now);
        }
    });
}

void on(GameState& state, SetPaused set, Instant /*now*/) {
    with_current_table(state, [&](auto& table) {
        Standing& standing = table.standing;
        standing.paused = set.paused && (standing.paused || standing.clock.running());
    });
}

void on(GameState& state, const Restore& restore, Instant /*now*/) {
    for (const AnyTable& kept : restore.tables) {
        std::visit([&]<class G>(const Table<G>& one) { table_of<G>(state) = one; }, kept);
    }
    for_each_table(state, [&](auto& table) { give_tickets(state, table); });
    state.played_dailies = restore.played_dailies;
    state.shelf = restore.shelf;
    state.groups = restore.groups;
}

void settle_tables(GameState& state, Instant now) {
    for_each_table(state, [&]<class G>(Table<G>& table) {
        Standing& standing = table.standing;
        if constexpr (Timed<G>) {
            const bool in_view = state.page == Page::game && !standing.paused &&
                                 std::holds_alternative<G>(state.current);
            standing.clock.set_running(in_view && G::clock_runs(table.match.state()), now);
        }
        if (const auto people =
                table.numbering == Numbering::not_asked ? unnumbered_draw(table) : std::nullopt) {
            table.numbering = Numbering::asked;
            state.errands.emplace_back(errand::NumberDraw{*people, table.first_ticket});
        }
    });
}

}  // namespace noripan::handlers
