#include "state/tables.hpp"

#include "state/daily.hpp"
#include "state/pages.hpp"

namespace noripan::handlers {
namespace {

void count(Tally& tally, Outcome outcome) {
    tally.first_wins += outcome.winner == Side::first ? 1 : 0;
    tally.second_wins += outcome.winner == Side::second ? 1 : 0;
    tally.draws += outcome.status == Status::drawn ? 1 : 0;
}

template <class G>
void add_record(GameState& state, Table<G> table, Instant now) {
    if (!G::enters_records(table.match.setup())) {
        return;
    }
    table.standing.clock.set_running(false, now);
    table.match.forget_undone();
    state.errands.emplace_back(errand::AddRecord{std::move(table)});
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
void give_tickets(GameState& state, Table<G>& table) {
    table.ticket = table.first_ticket = ++state.last_ticket;
}

/// Puts another game on a table. One that was begun and not finished counts as abandoned.
template <class G>
void replace_game(GameState& state, Match<G> match, const Standing& standing, Instant now) {
    Table<G>& table = table_of<G>(state);
    const Tally tally = match.setup() == table.match.setup() ? table.tally : Tally{};
    if (table.standing.begun && !table.standing.first_outcome) {
        add_record(state, std::move(table), now);
    }
    table = {.match = std::move(match), .standing = standing, .tally = tally};
    give_tickets(state, table);
    show_game(state, G{});
}

template <class G>
void start_game(GameState& state, typename G::Setup setup, const Standing& standing, Instant now) {
    if (const auto checked = G::start(setup); !checked) {
        table_of<G>(state).refusal = checked.error();
        return;
    }
    G::remember(setup, state.shelf, state.date);
    replace_game(state, *Match<G>::start(setup), standing, now);
}

Standing with_chosen(const Seed& seed) {
    return {.seed = seed, .assisted = seed.has_value()};
}

template <class G>
void make_move(GameState& state, Table<G>& table, const typename G::Move& move, Instant now) {
    [[maybe_unused]] const bool by_person = table.match.turn() == Turn::person;
    table.refusal = table.match.play(move, table.standing.clock.elapsed(now));
    if (table.refusal) {
        return;
    }
    if constexpr (Timed<G>) {
        // Flags set before the clock starts do not begin a game.
        table.standing.begun |= G::clock_runs(table.match.state());
    } else {
        table.standing.begun |= by_person;
    }
    position_changed(state, table, now);
}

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

/// Undo and redo act only on a game that is in view.
template <class Visit>
void with_playable_table(GameState& state, const Visit& visit) {
    if (state.page == Page::game && !shown_standing(state).paused) {
        with_current_table(state, visit);
    }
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

void on(GameState& state, const Games::Any<Start>& start, Instant now) {
    std::visit(
        [&]<class G>(const Start<G>& one) {
            start_game<G>(state, one.setup,
                          with_chosen(one.keeps_seed ? table_of<G>(state).standing.seed : one.seed),
                          now);
        },
        start);
}

void on(GameState& state, const Games::Any<Play>& play, Instant now) {
    std::visit(
        [&]<class G>(const Play<G>& one) {
            Table<G>& table = table_of<G>(state);
            if (table.match.turn() == Turn::person && !table.standing.paused) {
                make_move(state, table, one.move, now);
            }
        },
        play);
}

void on(GameState& state, const Games::Any<Answer>& answer, Instant now) {
    std::visit(
        [&]<class G>(const Answer<G>& one) {
            Table<G>& table = table_of<G>(state);
            if (one.ticket == table.ticket && table.match.turn() != Turn::person) {
                make_move(state, table, one.move, now);
            }
        },
        answer);
}

void on(GameState& state, ChoosePreset choose, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& table) {
        start_game<G>(state, G::with_preset(table.match.setup(), choose.preset), {}, now);
    });
}

void on(GameState& state, const NewGame& new_game, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& table) {
        start_game<G>(state, table.match.setup(), with_chosen(new_game.seed), now);
    });
}

void on(GameState& state, Retry /*retry*/, Instant now) {
    with_shown_table(state, [&]<class G>(Table<G>& table) {
        if constexpr (Retriable<G>) {
            if (can_retry(state)) {
                replace_game(state, Match<G>::of(G::retry(table.match.state())), {.assisted = true},
                             now);
            }
        }
    });
}

void on(GameState& state, const StartDaily& daily, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& table) {
        const std::string seed = daily_seed(daily.date, G::id, category_of<G>(table.match.setup()));
        const bool under_way = table.standing.seed == seed && !table.standing.first_outcome;
        if (Scored<G> && !under_way) {
            start_game<G>(state, table.match.setup(),
                          {.seed = seed, .assisted = state.played_dailies.contains(seed)}, now);
        }
    });
}

void on(GameState& state, Undo /*undo*/, Instant now) {
    with_playable_table(state, [&]<class G>(Table<G>& table) {
        if (table.match.can_undo()) {
            table.standing.assisted |= !G::is_note(table.match.played().back().move);
            table.match.undo();
            position_changed(state, table, now);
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
}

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

void settle_tables(GameState& state, Instant now) {
    for_each_table(state, [&]<class G>(Table<G>& table) {
        Standing& standing = table.standing;
        if constexpr (Timed<G>) {
            const bool in_view = state.page == Page::game && !standing.paused &&
                                 std::holds_alternative<G>(state.current);
            standing.clock.set_running(in_view && G::clock_runs(table.match.state()), now);
        }
        if (is_daily(standing.seed) &&
            (standing.begun || standing.assisted || standing.first_outcome)) {
            state.played_dailies.insert(*standing.seed);
        }
    });
}

}  // namespace noripan::handlers
