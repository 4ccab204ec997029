#include "state/secrecy.hpp"

#include <algorithm>
#include <utility>

namespace noripan::secrecy {
namespace {

/// Whether the game's history would tell the player something that can still change its result.
bool has_live_secret(const Table& table) {
    return !table.info.first_outcome && table.match->situation().holds_secret;
}

bool shows_aid(const Table& table) {
    return table.hint_asked_at || are_help(table, table.overlays);
}

void mark(Table& table) {
    // A shelved game's record is found again by its file, which the mark would change. So it is
    // marked only when it comes back.
    table.seen |= table.role == Role::shelved;
    table.info.assisted |= table.takes_moves() && (table.in_front || !table.info.first_outcome);
}

/// Marks every other table of the same game that `shown` gives away.
void mark_others(GameState& state, const Table& shown, const auto& is_given_away) {
    for (auto& [id, table] : state.tables) {
        if (&table != &shown && table.game() == shown.game() && is_given_away(table)) {
            mark(table);
        }
    }
}

void note_daily(GameState& state, const std::string& seed) {
    state.played_dailies.insert(seed);
    state.dailies_shown_here.insert(seed);
}

std::vector<std::string> moves_of(const Table& table, std::size_t count) {
    std::vector<std::string> moves;
    while (moves.size() < std::min(count, table.match->size())) {
        moves.push_back(table.match->move_text(moves.size()));
    }
    return moves;
}

/// One game comes to the other's position by any order of moves, or they part only in the second
/// half of the one in play. Games that merely open alike are not the same.
bool is_same_game(const Table& in_play, const Table& other) {
    const std::size_t played = in_play.match->played();
    const std::size_t common = std::min(played, other.match->played());
    const std::vector own = moves_of(in_play, common);
    const std::vector others = moves_of(other, common);
    const auto shared = std::ranges::mismatch(own, others).in1 - own.begin();
    return std::cmp_greater(2 * shared, played) ||
           ((common > 0 || played == 0) && std::ranges::is_permutation(own, others));
}

bool shares_seed(const Table& one, const Table& other) {
    return one.info.seed && one.info.seed == other.info.seed;
}

/// For a game on show and one that waits.
bool shares_deal(const Table& shown, const Table& waiting) {
    return shares_seed(shown, waiting) || shown.match->has_deal_of(*waiting.match);
}

void settle_one(GameState& state, Table& table) {
    MatchInfo& info = table.info;
    info.assisted |= shows_aid(table);
    if (table.traits().advises) {
        note_aid(state, table);
    }
    if (const Table& replay = shown_table(state);
        replay.mirrors_game_in_play && replay.game() == table.game()) {
        // A replay shows its secret even without an overlay.
        info.assisted |= shows_aid(replay) || has_live_secret(table);
    }
    if (!info.begun && !info.first_outcome) {
        info.practice = info.assisted;
    }
    mark_others(state, table, [&](const Table& waiting) {
        return !waiting.in_front && shares_deal(table, waiting);
    });
    if (is_daily(info.seed) && (info.begun || info.assisted || info.first_outcome)) {
        note_daily(state, *info.seed);
    }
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

void note_brought_back(Table& table) {
    table.info.assisted |= std::exchange(table.seen, false);
}

Table as_recorded(Table table, bool assisted) {
    table.info.assisted |= assisted;
    return table;
}

void settle(GameState& state) {
    for (auto& [id, table] : state.tables) {
        if (table.takes_moves() && (table.in_front || id == state.current)) {
            settle_one(state, table);
        }
    }
}

bool are_help(const Table& table, Overlays overlays) {
    return overlays.reveal || overlays.inspector ||
           (overlays.analysis && table.traits().analysis_assists);
}

bool undo_is_help(const Table& table) {
    return !table.match->step(table.match->played() - 1).is_note;
}

void note_undo(Table& table) {
    table.info.assisted |= undo_is_help(table);
}

void note_opened(GameState& state, const Table& opened) {
    // Someone else's attempt at a game, or at a daily challenge, gives its board away. For the game
    // in front, `note_replay` looks at the moves.
    mark_others(state, opened, [&](const Table& table) {
        return table.in_front ? shares_seed(opened, table) && !table.info.first_outcome
                              : shares_deal(opened, table) ||
                                    (table.info.begun && is_same_game(table, opened));
    });
    if (is_daily(opened.info.seed)) {
        note_daily(state, *opened.info.seed);
    }
}

void note_seen(GameState& state, TableId id) {
    if (Table* table = find_table(state, id)) {
        mark(*table);
    }
}

void note_aid(GameState& state, Table& aid) {
    mark_others(state, aid, [&](const Table& table) {
        return table.info.is_under_way() && !table.traits().advises &&
               aid.match->looks_into(*table.match);
    });
    if (std::exchange(aid.told_to_others, aid.revision) != aid.revision) {
        state.io_requests.emplace_back(io::ShowAid{aid.match->position()});
    }
}

void note_seen_elsewhere(GameState& state, const Table& seen) {
    const std::vector moves = moves_of(seen, seen.match->played());
    mark_others(state, seen, [&](Table& table) {
        const bool carries_it_on = !moves.empty() && moves_of(table, moves.size()) == moves;
        if (carries_it_on && table.in_front && table.info.first_outcome) {
            table.info.first_outcome->assisted = true;
        }
        return carries_it_on;
    });
}

void note_replay(const GameState& state, Table& replay) {
    const Table& table = front_table(state, replay.game());
    replay.mirrors_game_in_play = table.info.is_under_way() && is_same_game(table, replay);
}

std::optional<TableId> given_away_by_export(const GameState& state) {
    const Table& table = shown_table(state);
    const bool marks = table.takes_moves() && !table.info.assisted && has_live_secret(table);
    return marks ? std::optional(table.id) : std::nullopt;
}

void note_exporting(GameState& state, std::optional<TableId> given_away) {
    for (auto& [id, table] : state.tables) {
        table.being_given_away = id == given_away;
    }
}

void note_exported(GameState& state, std::optional<TableId> given_away) {
    if (given_away) {
        note_seen(state, *given_away);
    }
    note_exporting(state, std::nullopt);
}

Table for_export(const GameState& state) {
    Table copy = shown_table(state);
    // Without undo its moves are final, so what was seen afterwards has no bearing on them.
    copy.info.assisted = copy.traits().undo ? copy.info.assisted : result_is_assisted(copy.info);
    copy.info.assisted |= given_away_by_export(state).has_value();
    return copy;
}

bool may_review(const GameState& state) {
    const Table& table = shown_table(state);
    return !table.mirrors_game_in_play || front_table(state, table.game()).info.assisted;
}

const ActionLog& log_for(const GameState& state, const Table& table) {
    static const ActionLog none;
    const auto log = state.logs.find(table.game());
    const bool may_read = log != state.logs.end() && log->second.table() == table.id &&
                          may_show(table, &Overlays::inspector);
    return may_read ? log->second : none;
}

}  // namespace noripan::secrecy
