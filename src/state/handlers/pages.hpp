#pragma once

#include "state/action.hpp"

// The handlers for the window around the games. Only `handle` calls them.

namespace noripan::handlers {

void on(GameState& state, ChooseGame choose, Instant now);
void on(GameState& state, ShowPage show, Instant now);
void on(GameState& state, GoBack back, Instant now);
void on(GameState& state, const ChooseFile& choose, Instant now);
void on(GameState& state, const SaveDocument& save, Instant now);
void on(GameState& state, AskForFile wanted, Instant now);
void on(GameState& state, const SetGameSetting& set, Instant now);
void on(GameState& state, const SaveGroup& save, Instant now);
void on(GameState& state, const GroupsLoaded& loaded, Instant now);
void on(GameState& state, SetPanel set, Instant now);
void on(GameState& state, ChangeSettings change, Instant now);
void on(GameState& state, const SetNotice& set, Instant now);
void on(GameState& state, ToggleFullScreen toggle, Instant now);
void on(GameState& state, Quit quit, Instant now);
void on(GameState& state, const RequestIo& run, Instant now);
void on(GameState& state, const FolderListed& listed, Instant now);
void on(GameState& state, const AskToReplace& ask, Instant now);
void on(GameState& state, const FileWritten& written, Instant now);
void on(GameState& state, const StoreReported& reported, Instant now);

/// Takes down the error about something that the player has moved on from.
void forget_passing_error(GameState& state);
/// Goes to a game in play, closing every other page.
void show_game(GameState& state, GameChoice game);
/// Opens a page from which Back returns to this one.
void go_to_page(GameState& state, Page page);

}  // namespace noripan::handlers
