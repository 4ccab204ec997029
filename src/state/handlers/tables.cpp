#include "state/handlers/tables.hpp"

#include "state/handlers/learning.hpp"
#include "state/handlers/replace_game.hpp"
#include "state/secrecy.hpp"
#include "state/study_size.hpp"

namespace noripan::handlers {
namespace {

void count(Tally& tally, Outcome outcome) {
    tally.first_wins += outcome.winner == Side::first ? 1 : 0;
    tally.second_wins += outcome.winner == Side::second ? 1 : 0;
    tally.draws += outcome.status == Status::drawn ? 1 : 0;
}

template <class G>
void position_changed(GameState& state, Table<G>& table, Instant now) {
    table.revision = ++state.last_revision;
    table.refusal.reset();
    MatchInfo& info = table.info;
    if (const Outcome outcome = table.match.outcome(); outcome.over() && !info.first_outcome) {
        info.first_outcome = {outcome, info.clock.elapsed(now), info.assisted};
        count(table.tally, outcome);
        record_game(state, table, now);
        learn_from_game(state, G{});
        std::erase_if(off_table_of<G>(state).replaced,
                      [](const Replaced<G>& one) { return !is_study(one.table); });
    }
}

/// A deal is silent, so that the click that caused it is heard.
std::optional<Sound> sound_of_move(Turn mover, bool note, Outcome outcome) {
    if (outcome.status == Status::won || outcome.status == Status::lost) {
        return outcome.status == Status::won ? Sound::win : Sound::loss;
    }
    if (outcome.over()) {
        return Sound::finish;
    }
    if (mover == Turn::person) {
        return note ? Sound::note : Sound::move;
    }
    return mover == Turn::dealer ? std::nullopt : std::optional(Sound::reply);
}

template <class G>
void make_move(GameState& state, Table<G>& table, const typename G::Move& move, Instant now) {
    const Turn mover = table.match.turn();
    table.refusal = table.match.play(move, table.info.clock.elapsed(now));
    if (table.refusal) {
        return;
    }
    if constexpr (G::has.study) {
        if (is_study(table) && !fit_to_its_file(table.match)) {
            table.match.undo();
            table.match.forget_undone();
            position_changed(state, table, now);
            table.refusal = G::too_large;
            return;
        }
    }
    table.info.waiting &= mover != Turn::person;
    if constexpr (G::has.clock && !G::has.time_control) {
        // Flags set before the clock starts do not begin a game.
        table.info.begun |= G::clock_runs(table.match.state()) && !table.info.waiting;
    } else {
        table.info.begun |= mover == Turn::person;
    }
    if constexpr (G::has.redraws) {
        if (auto made = G::for_history(table.match.setup(), table.match.visible())) {
            state.io_requests.emplace_back(io::AddToHistory{std::move(*made)});
        }
    }
    const auto sound = sound_of_move(mover, is_note<G>(move), table.match.outcome());
    // On an analysis board every step and every letter of a comment is a move.
    if (sound && state.settings.sound && !is_study(table)) {
        state.sound = sound;
    }
    position_changed(state, table, now);
}

template <class G>
void take_back(GameState& state, Table<G>& table, Instant now) {
    secrecy::note_undo(table);
    // Whoever has looked around since an edit still means that edit.
    while (is_study(table) && table.match.played().size() > 1 &&
           is_note<G>(table.match.played().back().move)) {
        table.match.undo();
    }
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
    if (state.page == Page::game && !shown_info(state).paused) {
        with_current_table(state, visit);
    }
}

}  // namespace

void on(GameState& state, const Games::Any<Play>& play, Instant now) {
    std::visit(
        [&]<class G>(const Play<G>& one) {
            Table<G>& table = table_of<G>(state);
            forget_passing_error(state);
            if (table.match.is_full()) {
                on(state, SetNotice{notice::TooManyMoves{G::has.max_moves}}, now);
            } else if (table.match.turn() == Turn::person && !table.info.paused) {
                make_move(state, table, one.move, now);
            }
        },
        play);
}

void on(GameState& state, const Games::Any<MachineMove>& answer, Instant now) {
    std::visit(
        [&]<class G>(const MachineMove<G>& one) {
            Table<G>& table = table_of<G>(state);
            if (one.job.position != table.revision || table.match.turn() == Turn::person) {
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
    if (failed.job.kind == JobKind::practice || failed.job.kind == JobKind::mistakes) {
        give_up_learning_job(state, failed, now);
        return;
    }
    with_shown_table(state, [&](auto& table) {
        if (failed.job.position == table.revision ||
            failed.job.position == reviewed_position(table)) {
            give_up_job(state, table, failed, now);
        }
    });
}

void on(GameState& state, DrawNumbered numbered, Instant now) {
    for_each_table(state, [&]<class G>(Table<G>& table) {
        if constexpr (G::has.redraws) {
            if (table.game_id == numbered.game && unnumbered_draw(table)) {
                table.match = *Match<G>::start(G::numbered(table.match.setup(), numbered.number));
                table.numbering = Numbering::done;
                table.revision = ++state.last_revision;
            }
        }
    });
    if (!numbered.stored) {
        on(state, SetNotice{notice::DrawNotCounted{}}, now);
    }
}

void on(GameState& state, Undo /*undo*/, Instant now) {
    with_playable_table(state, [&](auto& table) {
        if (can_undo(table)) {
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
        MatchInfo& info = table.info;
        info.waiting &= set.paused || !info.paused;
        info.paused = set.paused && (info.paused || can_pause(info));
    });
}

void on(GameState& state, const Restore& restore, Instant /*now*/) {
    for (const AnyTable& kept : restore.tables) {
        std::visit([&]<class G>(const Table<G>& one) { table_of<G>(state) = one; }, kept);
    }
    for (const AnyTable& kept : restore.parked) {
        std::visit([&]<class G>(const Table<G>& one) { off_table_of<G>(state).parked = one; },
                   kept);
    }
    for_each_table(state, [&]<class G>(Table<G>& on_table) {
        for (Table<G>* table : {&on_table, &off_table_of<G>(state).parked}) {
            assign_game_id(state, *table);
            if constexpr (G::has.clock) {
                MatchInfo& info = table->info;
                info.waiting = G::clock_runs(table->match.state());
                info.paused |= info.waiting && info.begun;
            }
        }
    });
    state.played_dailies = restore.played_dailies;
    state.game_settings = restore.game_settings;
    state.groups = restore.groups;
    state.learning = restore.learning;
}

void settle_tables(GameState& state, Instant now) {
    for_each_table(state, [&]<class G>(Table<G>& table) {
        MatchInfo& info = table.info;
        if constexpr (G::has.clock) {
            const bool in_view = state.page == Page::game && !info.paused && !info.waiting &&
                                 !state.loop_held && std::holds_alternative<G>(state.current);
            info.clock.set_running(in_view && G::clock_runs(table.match.state()), now);
        }
        if (const auto people =
                table.numbering == Numbering::not_asked ? unnumbered_draw(table) : std::nullopt) {
            table.numbering = Numbering::asked;
            state.io_requests.emplace_back(io::NumberDraw{*people, table.game_id});
        }
    });
}

}  // namespace noripan::handlers
