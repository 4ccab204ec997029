#include "state/work.hpp"

namespace noripan {
namespace {

using Kind = Work::Kind;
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
std::optional<Kind> study_for(const Table<G>& table) {
    const Findings<G>& found = table.findings;
    if (Hinted<G> && table.hint_asked_at == table.ticket && !found.hint.about(table.ticket)) {
        return Kind::hint;
    }
    if (const auto end = reviewed_position(table);
        Reviewed<G> && end && !found.review.about(*end)) {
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
Compute machine_move(const Table<G>& table) {
    const Match<G>& match = table.match;
    const Ticket ticket = table.ticket;
    Random random = match.next_random(table.standing.seed);
    if constexpr (Opposed<G>) {
        if (match.turn() == Turn::computer) {
            return [=, visible = G::observe(match.state(), Viewer::computer)](
                       const std::stop_token& stop) mutable {
                return Answer<G>{ticket, G::reply(visible, random, stop)};
            };
        }
    }
    if constexpr (Dealt<G>) {
        return [=, state = match.state()](const std::stop_token& /*stop*/) mutable {
            return Answer<G>{ticket, G::deal(state, random)};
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

std::optional<Work::Name> pending_work(const GameState& state) {
    return with_shown_table(state, [&](const auto& table) {
        // A replay's machine moves have been made already.
        auto kind = state.replay ? std::nullopt : machine_move_for(table.match);
        kind = kind ? kind : study_for(table);
        const Ticket position =
            kind == Kind::review ? reviewed_position(table).value() : table.ticket;
        return kind ? std::optional(Work::Name{*kind, position}) : std::nullopt;
    });
}

Work prepare_work(const GameState& state, Work::Name name) {
    return {name, with_shown_table(state, [&](const auto& table) {
                const bool moves = name.kind == Kind::quick_deal || name.kind == Kind::slow_deal ||
                                   name.kind == Kind::reply;
                return moves ? machine_move(table) : study(table, name.kind);
            })};
}

}  // namespace noripan
