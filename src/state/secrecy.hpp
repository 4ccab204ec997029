#pragma once

#include "state/game_state.hpp"

// Decides what is secret and what marks a game as assisted. Nothing else sets that mark, and the
// window gets no table's secret but through here.

namespace noripan::secrecy {

// ---- How a game starts

/// Whoever chooses a seed could know the deal.
MatchInfo for_new_game(const Seed& seed);
/// Only the first attempt is unassisted.
MatchInfo for_daily(const GameState& state, const std::string& seed);
/// A game that the player, or whoever sent it, has seen before.
MatchInfo for_known_game(const MatchInfo& before = {});

/// A game that was replaced, as it comes back.
template <Playable G>
Table<G> brought_back(Replaced<G> replaced) {
    Table<G> table = std::move(replaced.table);
    table.info.assisted |= replaced.seen;
    return table;
}

/// A record knows of help from other windows, which its file does not.
AnyTable as_recorded(AnyTable table, bool assisted);

// ---- What marks a game

/// Call after every action. It goes by what is on show and not by how it came there, so no route
/// to an overlay or a hint can miss the mark.
void settle(GameState& state);

/// Call before a move is taken back.
template <Playable G>
void note_undo(Table<G>& table) {
    table.info.assisted |= !is_note<G>(table.match.played().back().move);
}

/// Call before a game from a file or a record is shown.
void note_opened(GameState& state, const AnyTable& opened);
/// Marks a game wherever it is, on its table or off it.
void note_seen(GameState& state, GameId game);

/// Call when a try at an exercise has been judged, or its answer shown.
void note_judged(GameState& state, const Games::Any<Attempt>& attempt);
/// Call when the store finds that another window has had a game too.
void note_seen_elsewhere(GameState& state, const AnyTable& seen);

/// Whether analysing a replay would be analysing the game in play.
bool mirrors_game_in_play(const GameState& state, const AnyTable& replay);

// ---- Games that leave the program

/// The game on screen, if saving or copying it would give its secret away.
std::optional<GameId> given_away_by_export(const GameState& state);
/// Call before it is saved, and with none if that has failed. Meanwhile the store has it as marked,
/// in case the program ends before the answer.
void note_exporting(GameState& state, std::optional<GameId> given_away);
/// Call once such a game has been saved or copied.
void note_exported(GameState& state, std::optional<GameId> given_away);
/// The game on screen, with the mark that its file gets.
AnyTable for_export(const GameState& state);

/// The mark that the game's result has: what was seen after its end has no bearing on that.
inline bool result_is_assisted(const MatchInfo& info) {
    return info.first_outcome ? info.first_outcome->assisted : info.assisted;
}

// ---- What may be shown

/// The whole state while an overlay that shows it is on, and otherwise null.
template <Playable G>
const typename G::State* state_for(const Table<G>& table, bool Overlays::*overlay) {
    const bool may_show = table.info.assisted || table.is_replay;
    return may_show && table.overlays.*overlay ? &table.match.state() : nullptr;
}

/// A review comes unasked, so it is held back where it would mark the game in play.
bool may_review(const GameState& state);

/// Empty unless it is about this very game, and the inspector may show that.
template <Playable G>
const ActionLog<G>& log_for(const GameState& state, const Table<G>& table) {
    static const ActionLog<G> none;
    const auto& log = std::get<ActionLog<G>>(state.logs);
    return log.game() == table.game_id && state_for(table, &Overlays::inspector) != nullptr ? log
                                                                                            : none;
}

}  // namespace noripan::secrecy
