#include "state/handlers/handlers.hpp"
#include "state/secrecy.hpp"

namespace noripan::handlers {
namespace {

/// A deal is silent, so that the click that caused it is heard.
std::optional<Sound> sound_of_last_move(const AnyMatch& match) {
    const Outcome outcome = match.outcome();
    if (outcome.status == Status::won || outcome.status == Status::lost) {
        return outcome.status == Status::won ? Sound::win : match.game->losing_sound;
    }
    if (outcome.over()) {
        return Sound::finish;
    }
    const StepFacts last = match.step(match.played() - 1);
    if (last.by == Turn::dealer || last.is_note) {
        return last.is_note ? std::optional(Sound::note) : std::nullopt;
    }
    return match.game->sound_of != nullptr ? match.game->sound_of(match.move(match.played() - 1))
                                           : Sound::move;
}

/// Call when the driver has made a move.
void follow_move(GameState& state, const Table& table) {
    // In a document every step and every letter of a comment is a move.
    if (const auto sound = sound_of_last_move(*table.match); sound && state.settings.sound &&
                                                             table.id == state.current &&
                                                             table.role != Role::document) {
        state.sound = sound;
    }
}

void take_back(Table& table, Instant now) {
    secrecy::note_undo(table);
    table.match->undo();
    driver::note_new_position(table, now);
}

/// Hands the turn back to the player, or withdraws what the player asked for.
void give_up_job(GameState& state, Table& table, JobId job, const Sentence& cause, Instant now) {
    const bool takes_back = makes_a_move(job.kind) && table.match->can_undo();
    if (takes_back) {
        take_back(table, now);
        table.match->forget_undone();
    }
    table.failed_job = job;
    table.refusal = {};
    table.hint_asked_at.reset();
    table.overlays.reveal &= job.kind != JobKind::solution;
    table.overlays.analysis &= job.kind != JobKind::analysis;
    tell(state,
         {notice::because(takes_back ? notice::move_taken_back : notice::computer_failed, cause)},
         now);
}

/// Undo and redo act only on a game that is in view.
bool is_at_hand(const GameState& state) {
    return state.page == Page::game && current_table(state).is_own() &&
           !current_table(state).info.paused;
}

}  // namespace

void on(GameState& state, const Play& play, Instant now) {
    Table* table = find_table(state, play.table.value_or(state.current));
    if (table == nullptr) {
        return;
    }
    if (!play.from) {
        forget_passing_error(state);
    }
    if (table->role == Role::exercise) {
        if (!state.practice.value().solved) {
            state.practice->tries.push_back(play.move);
        }
    } else if (table->role == Role::guest) {
        send_move(state, *table, play.move, now);
    } else if (driver::play(*table, play.from, play.move, now)) {
        follow_move(state, *table);
    } else if (table->match->is_full() && !play.from) {
        tell(state, {notice::too_many_moves.with(table->game()->has.max_moves)}, now);
    }
}

void on(GameState& state, const JobDone& done, Instant now) {
    Table* table = find_table(state, done.id.table);
    if (done.id.kind == JobKind::practice) {
        take_attempt(state, done, now);
    } else if (done.id.kind == JobKind::mistakes) {
        take_mistakes(state, done);
    } else if (table == nullptr || !driver::awaits(*table, done.id)) {
        return;
    } else if (!done.answer) {
        give_up_job(state, *table, done.id, notice::naming({"{}", "{}"}, done.answer.error()), now);
    } else if (!driver::take_answer(*table, done.id, *done.answer, now)) {
        give_up_job(state, *table, done.id, notice::broke_the_rules, now);
    } else if (makes_a_move(done.id.kind)) {
        follow_move(state, *table);
    }
}

void on(GameState& state, TimePassed /*passed*/, Instant now) {
    for (auto& [id, table] : state.tables) {
        if (driver::check_deadline(table, now)) {
            follow_move(state, table);
        }
    }
}

void on(GameState& state, AskHint ask, Instant now) {
    Table& table = current_table(state);
    if (state.page == Page::practice) {
        // A try without a move asks to be shown one.
        on(state, Play{.table = state.practice->table}, now);
    } else if (!table.game()->has.hint) {
        tell(state, {notice::no_hint}, now);
    } else if (state.page == Page::game && driver::can_hint(table)) {
        table.hint_in_full = ask.in_full || !state.game_settings[hints_nudge_first()] ||
                             table.hint_asked_at == table.revision;
        table.hint_asked_at = table.revision;
        table.refusal = {};
    }
}

void on(GameState& state, Undo /*undo*/, Instant now) {
    if (is_at_hand(state) && can_undo(current_table(state))) {
        take_back(current_table(state), now);
    }
}

void on(GameState& state, Redo /*redo*/, Instant now) {
    if (Table& table = current_table(state);
        is_at_hand(state) && table.match->played() < table.match->size()) {
        table.match->redo();
        driver::note_new_position(table, now);
    }
}

void on(GameState& state, SetPaused set, Instant /*now*/) {
    if (Table& table = current_table(state); table.is_own()) {
        MatchInfo& info = table.info;
        info.waiting &= set.paused || !info.paused;
        info.paused = set.paused && (info.paused || info.can_pause());
    }
}

void on(GameState& state, SetOverlays set, Instant now) {
    Table& table = shown_table(state);
    if (set.overlays.analysis && !table.game()->has.analysis) {
        set.overlays.analysis = false;
        tell(state, {notice::no_analysis}, now);
    }
    if (!set.overlays.analysis) {
        table.findings[JobKind::analysis] = {};
    }
    // With others at the table, an overlay would show this player more than they see.
    const Overlays in_company{.analysis = set.overlays.analysis && table.is_practice()};
    table.overlays = table.is_own() || table.role == Role::replay ? set.overlays : in_company;
    table.failed_job.reset();
}

void settle_tables(GameState& state, Instant now) {
    std::vector<const AnyGame*> ended;
    state.deadline.reset();
    for (auto& [id, table] : state.tables) {
        if (!table.takes_moves()) {
            continue;
        }
        driver::keep_time(table,
                          id == state.current && state.page == Page::game && !state.loop_held, now);
        if (const auto end = driver::deadline(table)) {
            state.deadline = std::min(*end, state.deadline.value_or(*end));
        }
        if (StoreTask task = table.match->take_store_task()) {
            state.io_requests.emplace_back(AskStore{table.game(), std::move(task), id});
        }
        if (std::exchange(table.just_ended, false) && table.is_own()) {
            record_game(state, table, now);
            learn_from_game(state, table);
            enter_bout(state, table, now);
            ended.push_back(table.game());
        }
    }
    // Shelved games can be brought back until another ends.
    std::erase_if(state.tables, [&](const auto& entry) {
        const Table& table = entry.second;
        return table.role == Role::shelved && !table.traits().document &&
               std::ranges::count(ended, table.game()) > 0;
    });
}

}  // namespace noripan::handlers
