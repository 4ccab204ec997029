#include "state/secrecy.hpp"

#include <algorithm>
#include <utility>

#include "state/daily.hpp"

namespace noripan::secrecy {
namespace {

/// Whether the game's history would tell the player something that can still change its result.
template <class G>
bool has_live_secret(const Table<G>& table) {
    if constexpr (G::has.secret) {
        return !table.info.first_outcome && G::holds_secret(table.match.state());
    }
    return false;
}

template <class G>
bool shows_aid(const Table<G>& table) {
    const auto [reveal, inspector, analysis] = table.overlays;
    return reveal || inspector || table.hint_asked_at ||
           (analysis && G::traits(table.match.setup()).analysis_assists);
}

void note_daily(GameState& state, const std::string& seed) {
    state.played_dailies.insert(seed);
    state.dailies_shown_here.insert(seed);
}

/// One game comes to the other's position by any order of moves, or they part only in the second
/// half of the one in play. Games that merely open alike are not the same.
template <class G>
bool is_same_game(const Match<G>& in_play, const Match<G>& other) {
    const auto own = in_play.played();
    const auto others = other.played();
    const auto same_move = [](const Step<G>& a, const Step<G>& b) { return a.move == b.move; };
    const std::size_t common = std::min(own.size(), others.size());
    const auto shared = std::ranges::mismatch(own, others, same_move).in1 - own.begin();
    return 2 * shared > std::ssize(own) ||
           ((common > 0 || own.empty()) &&
            std::ranges::is_permutation(own.first(common), others.first(common), same_move));
}

/// Whether one game has the seed of another, or its very deal, as a retry has.
template <class G>
bool gives_away(const Table<G>& table, const Table<G>& other) {
    if (table.info.seed && table.info.seed == other.info.seed) {
        return true;
    }
    const auto deal_of = [](const Table<G>& one) -> const typename G::Move* {
        const auto steps = one.match.history();
        const auto deal = std::ranges::find(steps, Turn::dealer, &Step<G>::by);
        return deal != steps.end() ? &deal->move : nullptr;
    };
    return G::has.retry && deal_of(table) != nullptr && deal_of(other) != nullptr &&
           *deal_of(table) == *deal_of(other);
}

template <class G, class Test>
void mark_off_table(GameState& state, const Test& was_seen) {
    auto& [parked, replaced] = off_table_of<G>(state);
    parked.info.assisted |= !parked.info.first_outcome && was_seen(parked);
    // A replaced game is marked when it comes back. Marking it now would change its file, by which
    // its record as an abandoned game is found and withdrawn.
    for (Replaced<G>& one : replaced) {
        one.seen |= was_seen(one.table);
    }
}

template <class G>
void mark_games_shown_by(GameState& state, const typename G::State& aid) {
    const auto is_shown = [&](const Table<G>& table) {
        return is_under_way(table.info) && !G::traits(table.match.setup()).advises &&
               G::looks_into(aid, table.match.state());
    };
    table_of<G>(state).info.assisted |= is_shown(table_of<G>(state));
    mark_off_table<G>(state, is_shown);
}

template <class G>
void tell_other_windows(GameState& state, const typename G::State& aid) {
    state.io_requests.emplace_back(io::ShowAid{G{}, [aid](const AnyTable& game) {
                                                   const auto* table = std::get_if<Table<G>>(&game);
                                                   return table != nullptr &&
                                                          G::looks_into(aid, table->match.state());
                                               }});
}

}  // namespace

MatchInfo for_new_game(const Seed& seed) {
    return {.seed = seed, .assisted = seed.has_value()};
}

MatchInfo for_daily(const GameState& state, const std::string& seed) {
    return {.seed = seed, .assisted = state.played_dailies.contains(seed)};
}

MatchInfo for_known_game(const MatchInfo& before) {
    return {.seed = before.seed, .assisted = true, .clock = before.clock, .source = before.source};
}

AnyTable as_recorded(AnyTable table, bool assisted) {
    std::visit([&](auto& one) { one.info.assisted |= assisted; }, table);
    return table;
}

void settle(GameState& state) {
    for_each_table(state, [&]<class G>(Table<G>& table) {
        MatchInfo& info = table.info;
        info.assisted |= shows_aid(table);
        if (G::traits(table.match.setup()).advises) {
            mark_games_shown_by<G>(state, table.match.state());
            if (std::exchange(table.told_to_others, table.revision) != table.revision) {
                tell_other_windows<G>(state, table.match.state());
            }
        }
        if (const auto* replay = state.replay ? std::get_if<Table<G>>(&*state.replay) : nullptr) {
            // A replay shows its secret even without an overlay.
            info.assisted |=
                replay->mirrors_game_in_play && (shows_aid(*replay) || has_live_secret(table));
        }
        if (!info.begun && !info.first_outcome) {
            info.practice = info.assisted;
        }
        mark_off_table<G>(state,
                          [&](const Table<G>& waiting) { return gives_away(table, waiting); });
        if (is_daily(info.seed) && (info.begun || info.assisted || info.first_outcome)) {
            note_daily(state, *info.seed);
        }
    });
}

void note_opened(GameState& state, const AnyTable& opened) {
    std::visit(
        [&]<class G>(const Table<G>& other) {
            // Someone else's attempt at the game in play, or at a daily challenge, gives its board
            // away.
            const Seed& seed = other.info.seed;
            MatchInfo& in_play = table_of<G>(state).info;
            in_play.assisted |= seed && seed == in_play.seed && !in_play.first_outcome;
            mark_off_table<G>(state, [&](const Table<G>& waiting) {
                return gives_away(other, waiting) ||
                       (waiting.info.begun && is_same_game(waiting.match, other.match));
            });
            if (is_daily(seed)) {
                note_daily(state, *seed);
            }
        },
        opened);
}

void note_seen(GameState& state, GameId game) {
    for_each_table(state, [&]<class G>(Table<G>& table) {
        table.info.assisted |= table.game_id == game;
        mark_off_table<G>(state, [&](const Table<G>& waiting) { return waiting.game_id == game; });
    });
}

void note_judged(GameState& state, const Games::Any<Attempt>& attempt) {
    std::visit(
        [&]<class G>(const Attempt<G>& one) {
            mark_games_shown_by<G>(state, one.exercise.state);
            tell_other_windows<G>(state, one.exercise.state);
        },
        attempt);
}

void note_seen_elsewhere(GameState& state, const AnyTable& seen) {
    std::visit(
        [&]<class G>(const Table<G>& other) {
            const auto carries_it_on = [&](const Table<G>& table) {
                const auto moves = other.match.played();
                return !moves.empty() && std::ranges::mismatch(moves, table.match.history(), {},
                                                               &Step<G>::move, &Step<G>::move)
                                                 .in1 == moves.end();
            };
            mark_off_table<G>(state, carries_it_on);
            if (Table<G>& table = table_of<G>(state); carries_it_on(table)) {
                table.info.assisted = true;
                if (table.info.first_outcome) {
                    table.info.first_outcome->assisted = true;
                }
            }
        },
        seen);
}

bool mirrors_game_in_play(const GameState& state, const AnyTable& replay) {
    return std::visit(
        [&]<class G>(const Table<G>& other) {
            const Table<G>& table = table_of<G>(state);
            return table.info.begun && !table.info.first_outcome &&
                   is_same_game(table.match, other.match);
        },
        replay);
}

std::optional<GameId> given_away_by_export(const GameState& state) {
    return with_shown_table(state, [](const auto& table) {
        const bool marks = !table.is_replay && !table.info.assisted && has_live_secret(table);
        return marks ? std::optional(table.game_id) : std::nullopt;
    });
}

void note_exporting(GameState& state, std::optional<GameId> given_away) {
    for_each_table(state,
                   [&](auto& table) { table.being_given_away = table.game_id == given_away; });
}

void note_exported(GameState& state, std::optional<GameId> given_away) {
    if (given_away) {
        note_seen(state, *given_away);
    }
    note_exporting(state, std::nullopt);
}

AnyTable for_export(const GameState& state) {
    return with_shown_table(state, [&]<class G>(Table<G> copy) {
        // Without undo its moves are final, so what was seen afterwards has no bearing on them.
        copy.info.assisted =
            G::traits(copy.match.setup()).undo ? copy.info.assisted : result_is_assisted(copy.info);
        copy.info.assisted |= given_away_by_export(state).has_value();
        return AnyTable(std::move(copy));
    });
}

bool may_review(const GameState& state) {
    return with_shown_table(state, [&]<class G>(const Table<G>& table) {
        return !table.mirrors_game_in_play || table_of<G>(state).info.assisted;
    });
}

}  // namespace noripan::secrecy
