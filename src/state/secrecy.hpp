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

/// Call when a shelved game comes back.
void note_brought_back(Table& table);

/// A record knows of help from other windows, which its file does not.
Table as_recorded(Table table, bool assisted);

// ---- What marks a game

bool are_help(const Table& table, Overlays overlays);
/// For a table with a move to take back.
bool undo_is_help(const Table& table);

/// Call after every action. It goes by what is on show and not by how it came there, so no route
/// to an overlay or a hint can miss the mark.
void settle(GameState& state);

/// Call before a move is taken back.
void note_undo(Table& table);

/// Call before a game from a file or a record is shown.
void note_opened(GameState& state, const Table& opened);
void note_seen(GameState& state, TableId id);

/// Call when a table has given advice on its position, as an exercise does on a try.
void note_aid(GameState& state, Table& aid);
/// Call when the store finds that another window has had a game too.
void note_seen_elsewhere(GameState& state, const Table& seen);

/// Call when a replay has been made.
void note_replay(const GameState& state, Table& replay);

// ---- Games that leave the program

/// The game on screen, if saving or copying it would give its secret away.
std::optional<TableId> given_away_by_export(const GameState& state);
/// Call before it is saved, and with none if that has failed. Meanwhile the store has it as marked,
/// in case the program ends before the answer.
void note_exporting(GameState& state, std::optional<TableId> given_away);
/// Call once such a game has been saved or copied.
void note_exported(GameState& state, std::optional<TableId> given_away);
/// The game on screen, with the mark that its file gets.
Table for_export(const GameState& state);

/// The mark that the game's result has: what was seen after its end has no bearing on that.
inline bool result_is_assisted(const MatchInfo& info) {
    return info.first_outcome ? info.first_outcome->assisted : info.assisted;
}

// ---- What may be shown

/// Whether an overlay that shows the whole state is on, and may be.
inline bool may_show(const Table& table, bool Overlays::*overlay) {
    return (table.info.assisted || table.role == Role::replay) && table.overlays.*overlay;
}

/// A review comes unasked, so it is held back where it would mark the game in play.
bool may_review(const GameState& state);

/// Empty unless it is about this very game, and the inspector may show that.
const ActionLog& log_for(const GameState& state, const Table& table);

}  // namespace noripan::secrecy
