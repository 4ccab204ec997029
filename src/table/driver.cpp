#include "table/driver.hpp"

#include <limits>

namespace noripan {

JobDone run(const Job& job, const Budget& limits) {
    try {
        return {job.id, job.work(limits)};
    } catch (const std::exception& error) {
        return {job.id, Result<std::any, std::string>(tl::unexpect, error.what())};
    }
}

namespace driver {
namespace {

bool make_move(Table& table, const AnyMove& move, Instant now) {
    MatchInfo& info = table.info;
    const Turn mover = table.match->turn();
    table.refusal = table.match->play(move, info.clock.elapsed(now));
    if (table.refusal) {
        return false;
    }
    info.waiting &= mover != Turn::person;
    // Flags that are set before the clock starts do not begin a game.
    info.begun |= table.game()->has.is_against_the_clock()
                      ? table.match->situation().clock_runs && !info.waiting
                      : mover == Turn::person;
    note_new_position(table, now);
    return true;
}

JobId job_of(const Table& table, JobKind kind) {
    return {table.id, kind, kind == JobKind::review ? reviewed_position(table) : table.revision};
}

}  // namespace

bool play(Table& table, Viewer from, const AnyMove& move, Instant now) {
    const auto [turn, to_move, outcome, clock_runs, holds_secret] = table.match->situation();
    const bool has_turn =
        from ? table.seat(*from) == Seat::linked && (from == to_move || outcome.over())
             : table.seat(to_move) != Seat::linked;
    const bool is_open = table.takes_moves() && !table.info.paused && !table.match->is_full();
    table.refused_seat = from;
    if (is_open && turn == Turn::person && has_turn) {
        return make_move(table, move, now);
    }
    if (from) {
        table.refusal = text::out_of_turn;
    }
    return false;
}

void note_new_position(Table& table, Instant now) {
    ++table.revision;
    table.refusal = {};
    MatchInfo& info = table.info;
    if (const Outcome outcome = table.match->outcome(); outcome.over() && !info.first_outcome) {
        info.first_outcome = {outcome, info.clock.elapsed(now), info.assisted};
        table.just_ended = true;
        table.tally.first_wins += outcome.winner == Side::first ? 1 : 0;
        table.tally.second_wins += outcome.winner == Side::second ? 1 : 0;
        table.tally.draws += outcome.status == Status::drawn ? 1 : 0;
    }
}

std::optional<JobId> machine_job(const Table& table) {
    const Turn turn = table.match->turn();
    const JobKind deal = table.traits().slow_deal ? JobKind::slow_deal : JobKind::quick_deal;
    const JobId id = job_of(table, turn == Turn::dealer ? deal : JobKind::reply);
    const bool is_due = table.takes_moves() && turn != Turn::person && !table.match->awaits_reply();
    return is_due && id != table.failed_job ? std::optional(id) : std::nullopt;
}

std::optional<JobId> aid_job(const Table& table, bool may_review) {
    if ((table.role == Role::guest && !table.is_practice()) ||
        (table.takes_moves() && table.match->turn() != Turn::person)) {
        return std::nullopt;
    }
    const Capabilities& has = table.game()->has;
    for (const auto& [kind, wanted] :
         {std::pair(JobKind::hint, has.hint && table.hint_asked_at == table.revision),
          {JobKind::review,
           has.review && may_review && table.role != Role::guest && reviewed_position(table) != 0},
          {JobKind::solution, has.solution && table.overlays.reveal},
          {JobKind::analysis, has.analysis && table.overlays.analysis}}) {
        if (const JobId id = job_of(table, kind);
            wanted && !table.findings[kind].is_about(id.position) && id != table.failed_job) {
            return id;
        }
    }
    return std::nullopt;
}

std::optional<JobId> pondering_job(const Table& table, const GameSettings& settings) {
    const Finding& last = table.findings[JobKind::ponder];
    JobId id = job_of(table, JobKind::ponder);
    id.round = last.is_about(table.revision) ? last.job.round + 1 : 0;
    return id != table.failed_job && table.match->ponders_on(table.findings, settings)
               ? std::optional(id)
               : std::nullopt;
}

Job prepare(const Table& table, JobId id) {
    return {id, table.match->work_for(id, table.info.seed, table.findings)};
}

bool awaits(const Table& table, JobId id) {
    return makes_a_move(id.kind) ? machine_job(table) == id
                                 : job_of(table, id.kind).position == id.position;
}

bool take_answer(Table& table, JobId id, const std::any& answer, Instant now) {
    if (makes_a_move(id.kind)) {
        return make_move(table, answer, now);
    }
    table.findings[id.kind] = {id, answer};
    return true;
}

void let_machines_move(Table& table, Instant now) {
    while (const auto id = machine_job(table)) {
        if (!take_answer(table, *id, prepare(table, *id).work({}), now)) {
            throw std::logic_error(table.refusal(Language::english));
        }
    }
}

void keep_time(Table& table, bool in_view, Instant now) {
    MatchInfo& info = table.info;
    info.clock.set_running((in_view || table.has_linked_seat()) && !info.paused && !info.waiting &&
                               table.match->situation().clock_runs,
                           now);
    info.was_paused |=
        info.is_under_way() && table.match->situation().clock_runs && !info.clock.running();
}

std::optional<Instant> deadline(const Table& table) {
    // A late move of the computer's loses by itself.
    const auto limit = table.info.clock.running() && table.match->turn() == Turn::person
                           ? table.match->time_limit()
                           : std::nullopt;
    return limit ? table.info.clock.moment_of(limit->time) : std::nullopt;
}

bool check_deadline(Table& table, Instant now) {
    const auto end = deadline(table);
    return end && *end <= now && make_move(table, table.match->time_limit().value().move, now);
}

Revision reviewed_position(const Table& table) {
    if (table.role == Role::replay) {
        return std::numeric_limits<Revision>::max();
    }
    return table.match->outcome().over() ? table.revision : 0;
}

bool can_hint(const Table& table) {
    const bool may_ask =
        table.is_own() ||
        (table.is_practice() && table.seat(table.match->situation().to_move) != Seat::linked);
    return may_ask && !table.info.paused && !table.match->outcome().over() &&
           table.match->turn() == Turn::person && table.failed_job != job_of(table, JobKind::hint);
}

}  // namespace driver
}  // namespace noripan
