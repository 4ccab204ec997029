#include "state/jobs.hpp"

#include "base/overloaded.hpp"
#include "state/secrecy.hpp"

namespace noripan {
namespace {

std::optional<JobId> machine_job(const GameState& state) {
    std::optional<JobId> first =
        state.page == Page::practice ? std::nullopt : driver::machine_job(shown_table(state));
    for (const auto& [id, table] : state.tables) {
        const auto job = table.has_linked_seat() ? driver::machine_job(table) : std::nullopt;
        // A quick deal comes first, since it is made at once and not on the worker.
        first = job && (!first || job->kind == JobKind::quick_deal) ? job : first;
    }
    return first;
}

std::optional<JobId> job_on_screen(const GameState& state) {
    if (state.page == Page::practice) {
        return practice_job(state);
    }
    const auto aid = driver::aid_job(shown_table(state), secrecy::may_review(state));
    return !aid && shows_board(state)
               ? driver::pondering_job(shown_table(state), state.game_settings)
               : aid;
}

Cloned<AnyMatch> exercise_for(const AnyGame* game, const Topic& topic) {
    return std::visit(
        Overloaded{
            [&](LessonTopic step) {
                return game->read_exercise(step.lesson->steps[step.step].exercise);
            },
            [&](const MistakeTopic& mistake) { return game->read_exercise(mistake.exercise); },
            [&](const PuzzleTopic& puzzle) { return game->puzzle(puzzle.id); }},
        topic);
}

Work practice_work(const GameState& state) {
    const Practice& practice = state.practice.value();
    if (const Table* table = find_table(state, practice.table)) {
        return [exercise = table->match, move = practice.tries.front()](const Budget& limits) {
            return exercise->game->judge(*exercise, move, limits);
        };
    }
    return [game = practice.game, topic = practice.topic](const Budget& /*limits*/) {
        return Attempt{exercise_for(game, topic)};
    };
}

}  // namespace

std::optional<JobId> pending_job(const GameState& state) {
    auto job = machine_job(state);
    job = job ? job : job_on_screen(state);
    // Pondering has no end, so after its first round it gives way to the search for mistakes.
    const auto leftover = !job || job->round > 0 ? mistakes_job(state) : std::nullopt;
    return leftover ? leftover : job;
}

Job prepare_job(const GameState& state, JobId id) {
    if (id.kind == JobKind::practice) {
        return {id, practice_work(state)};
    }
    const Table* table = find_table(state, id.table);
    if (id.kind == JobKind::ponder && table != nullptr) {
        return {id, table->match->next_round(table->findings, state.game_settings)};
    }
    // A game that is still on its table may have had its review there.
    const bool stands =
        table != nullptr && (id.kind != JobKind::mistakes || table->revision == id.position);
    return driver::prepare(stands ? *table : state.ended_games.front(), id);
}

std::optional<JobId> practice_job(const GameState& state) {
    const Table* table = state.practice ? find_table(state, state.practice->table) : nullptr;
    if (!state.practice || (table != nullptr && state.practice->tries.empty())) {
        return std::nullopt;
    }
    return JobId{state.practice->table, JobKind::practice, table != nullptr ? table->revision : 0};
}

std::optional<JobId> mistakes_job(const GameState& state) {
    if (state.ended_games.empty()) {
        return std::nullopt;
    }
    return JobId{state.ended_games.front().id, JobKind::mistakes,
                 state.ended_games.front().revision};
}

}  // namespace noripan
