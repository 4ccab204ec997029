#include "state/work.hpp"

#include "state/secrecy.hpp"

namespace noripan {
namespace {

using Kind = JobKind;
using Compute = decltype(Work::compute);

template <class G>
std::optional<Kind> machine_move_for(const Match<G>& match) {
    if (match.turn() == Turn::dealer) {
        if constexpr (DealtSlowly<G>) {
            return G::deals_slowly(match.state()) ? Kind::slow_deal : Kind::quick_deal;
        }
        return Kind::quick_deal;
    }
    return match.turn() == Turn::computer ? std::optional(Kind::reply) : std::nullopt;
}

template <class G>
std::optional<Kind> study_for(const Table<G>& table, bool may_review) {
    const Findings<G>& found = table.findings;
    if (Hinted<G> && table.hint_asked_at == table.ticket && !found.hint.about(table.ticket)) {
        return Kind::hint;
    }
    if (const auto end = reviewed_position(table); Reviewed<G> && end && may_review &&
                                                   !found.review.about(*end) &&
                                                   table.failed_job != JobId{Kind::review, *end}) {
        return Kind::review;
    }
    if (Solved<G> && table.overlays.reveal && !found.solution.about(table.ticket)) {
        return Kind::solution;
    }
    if (Analysed<G> && table.overlays.analysis && !found.analysis.about(table.ticket)) {
        return Kind::analysis;
    }
    return std::nullopt;
}

template <class G>
Compute machine_move(const Table<G>& table, JobId id) {
    const Match<G>& match = table.match;
    Random random = match.next_random(table.standing.seed);
    if constexpr (Opposed<G>) {
        if (match.turn() == Turn::computer) {
            return [=, visible = G::observe(match.state(), Viewer::computer)](
                       const std::stop_token& stop) mutable {
                return Answer<G>{id, G::reply(visible, random, stop)};
            };
        }
    }
    if constexpr (Dealt<G>) {
        return [=, state = match.state()](const std::stop_token& stop) mutable {
            return Answer<G>{id, G::deal(state, random, stop)};
        };
    }
    return {};
}

template <class G>
Compute study(const Table<G>& table, Kind kind) {
    const Match<G>& match = table.match;
    const Ticket ticket = table.ticket;
    if constexpr (Hinted<G>) {
        if (kind == Kind::hint) {
            return [ticket, visible = match.visible()](const std::stop_token& stop) {
                return Studied<G>{{.hint = {ticket, G::hint(visible, stop)}}};
            };
        }
    }
    if constexpr (Reviewed<G>) {
        if (kind == Kind::review) {
            return [end = reviewed_position(table).value(), setup = match.setup(),
                    moves = match.moves()](const std::stop_token& stop) {
                return Studied<G>{{.review = {end, G::review(setup, moves, stop)}}};
            };
        }
    }
    if constexpr (Solved<G>) {
        if (kind == Kind::solution) {
            return [ticket, state = match.state()](const std::stop_token& stop) {
                return Studied<G>{{.solution = {ticket, G::solve(state, stop)}}};
            };
        }
    }
    if constexpr (Analysed<G>) {
        return [ticket, visible = match.visible()](const std::stop_token& stop) {
            return Studied<G>{{.analysis = {ticket, G::analyse(visible, stop)}}};
        };
    }
    return {};
}

}  // namespace

std::optional<JobId> pending_work(const GameState& state) {
    return with_shown_table(state, [&](const auto& table) -> std::optional<JobId> {
        // A replay's machine moves have been made already.
        if (const auto move = machine_move_for(table.match); move && !table.is_replay) {
            const JobId id{*move, table.ticket};
            return id == table.failed_job || unnumbered_draw(table) ? std::nullopt
                                                                    : std::optional(id);
        }
        const auto kind = study_for(table, secrecy::may_review(state));
        const Ticket position =
            kind == Kind::review ? reviewed_position(table).value() : table.ticket;
        return kind ? std::optional(JobId{*kind, position}) : std::nullopt;
    });
}

Work prepare_work(const GameState& state, JobId id) {
    return {id, with_shown_table(state, [&](const auto& table) {
                return makes_a_move(id.kind) ? machine_move(table, id) : study(table, id.kind);
            })};
}

Action run(const Work& work, const std::stop_token& stop) {
    try {
        return work.compute(stop);
    } catch (const std::exception& error) {
        return JobFailed{work.id, error.what()};
    }
}

}  // namespace noripan
