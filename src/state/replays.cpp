#include "state/replays.hpp"

#include "state/daily.hpp"
#include "state/seating.hpp"

namespace noripan::handlers {
namespace {

template <class G>
void seek(GameState& state, Table<G>& table, std::size_t steps) {
    table.match.go_to(std::min(steps, table.match.history().size()));
    const auto played = table.match.played();
    table.standing.clock = Stopwatch(played.empty() ? Millis{} : played.back().time);
    table.ticket = ++state.last_ticket;
}

template <class G>
void show_replay(GameState& state, const Table<G>& source) {
    Table<G> copy{.match = source.match, .standing = source.standing, .is_replay = true};
    copy.standing.paused = false;
    copy.match.forget_undone();
    seek(state, copy, copy.match.history().size());
    give_tickets(state, copy);
    go_to_page(state, Page::replay);
    state.replay = std::move(copy);
}

/// The board is known to the player or to whoever sent it, so the game sets no record.
template <class G>
void take_over(GameState& state, Table<G> source, Instant now) {
    replace_game(state, std::move(source.match),
                 {.seed = source.standing.seed, .assisted = true, .clock = source.standing.clock},
                 now);
}

template <class G>
Table<G> adapted(Table<G> opened, const typename G::Setup& in_play) {
    if constexpr (Adaptable<G>) {
        TranscriptOf<G> game{G::adapt(opened.match.setup(), opened.match.moves(), in_play)};
        for (const Step<G>& step : opened.match.played()) {
            game.moves.push_back({step.move, step.time});
        }
        opened.match = Match<G>::of(game);
    }
    return opened;
}

}  // namespace

void on(GameState& state, const OpenGame& open, Instant now) {
    std::visit(
        [&]<class G>(const Table<G>& read) {
            const Table<G> opened =
                open.setup_guessed ? adapted(read, table_of<G>(state).match.setup()) : read;
            // Someone else's attempt at the game in play, or at a daily challenge, gives its board
            // away.
            Standing& in_play = table_of<G>(state).standing;
            in_play.assisted |=
                in_play.seed && in_play.seed == opened.standing.seed && !in_play.first_outcome;
            if (is_daily(opened.standing.seed)) {
                state.played_dailies.insert(*opened.standing.seed);
            }
            if (open.replay || opened.match.outcome().over()) {
                show_replay(state, opened);
            } else {
                take_over(state, opened, now);
            }
        },
        open.table);
    state.notice.reset();
}

void on(GameState& state, const TextArrived& arrived, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& table) {
        if (G::takes_text && state.page == Page::game) {
            table.handed_text = {++state.last_ticket, arrived.text};
        } else {
            on(state, SetNotice{notice::CannotOpen{arrived.as_a_game}}, now);
        }
    });
}

void on(GameState& state, const ExportGame& exported, Instant now) {
    const bool replaying = state.replay.has_value();
    with_shown_table(state, [&]<class G>(Table<G>& table) {
        const bool marks = !replaying && has_live_secret(table);
        table.standing.assisted |= marks && !exported.to;
        Table<G> copy = table;
        copy.standing.assisted |= marks;
        if (const auto& first = table.standing.first_outcome;
            first && !G::allows_undo(table.match.setup())) {
            // Its moves are final, so what was seen afterwards has no bearing on them.
            copy.standing.assisted = first->assisted;
        }
        if (replaying) {
            seek(state, copy, copy.match.history().size());
        }
        copy.standing.clock.set_running(false, now);
        state.errands.emplace_back(
            errand::ExportGame{std::move(copy), exported.to,
                               marks ? std::optional(table.first_ticket) : std::nullopt});
    });
}

void on(GameState& state, StartReplay /*start*/, Instant /*now*/) {
    with_current_table(state, [&](const auto& table) {
        if (table.match.outcome().over()) {
            show_replay(state, table);
            on(state, SeekReplay{0}, {});
        }
    });
}

void on(GameState& state, SeekReplay seek_to, Instant /*now*/) {
    if (state.replay) {
        std::visit(
            [&](auto& table) {
                seek(state, table, seek_to.steps);
                // Nobody ever saw the moment before a deal.
                if (table.match.turn() == Turn::dealer) {
                    seek(state, table, seek_to.steps + 1);
                }
            },
            *state.replay);
    }
}

void on(GameState& state, CarryOn /*carry_on*/, Instant now) {
    if (can_carry_on(state)) {
        std::visit(
            [&](auto table) {
                table.match.forget_undone();
                take_over(state, std::move(table), now);
            },
            *state.replay);
    }
}

}  // namespace noripan::handlers
