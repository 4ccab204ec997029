#pragma once

// A handler for each action, and what the handlers share. Only `handle` calls them.

#include "state/action.hpp"

namespace noripan::handlers {

// ---- moves.cpp: what happens at a table

void on(GameState& state, const Play& play, Instant now);
void on(GameState& state, const JobDone& done, Instant now);
void on(GameState& state, TimePassed passed, Instant now);
void on(GameState& state, AskHint ask, Instant now);
void on(GameState& state, Undo undo, Instant now);
void on(GameState& state, Redo redo, Instant now);
void on(GameState& state, SetPaused set, Instant now);
void on(GameState& state, SetOverlays set, Instant now);
/// Brings the clocks and the deadline in line with whatever an action has changed.
void settle_tables(GameState& state, Instant now);

// ---- starts.cpp: starting a game

void on(GameState& state, const Start& start, Instant now);
void on(GameState& state, const StartFrom& start, Instant now);
void on(GameState& state, ChoosePreset choose, Instant now);
void on(GameState& state, const NewGame& new_game, Instant now);
void on(GameState& state, PlayAgain again, Instant now);
void on(GameState& state, Retry retry, Instant now);
void on(GameState& state, StartChallenge challenge, Instant now);

// ---- tables.cpp: how tables come and go

void on(GameState& state, const Restore& restore, Instant now);
void on(GameState& state, const AddTable& added, Instant now);
void on(GameState& state, ShowTable show, Instant now);
void on(GameState& state, BringBack bring, Instant now);
void on(GameState& state, RecordWithdrawn withdrawn, Instant now);
Table& add_table(GameState& state, Table table);
/// Shows a new game in place of another, which is shelved if it was under way.
Table& replace_game(GameState& state, Cloned<AnyMatch> match, const MatchInfo& info, Instant now);
/// Stores it too, so that it outlasts the window.
void set_series_to_resume(GameState& state, Table& table, std::optional<GameSeries> series);
void record_game(GameState& state, const Table& table, Instant now);
/// Of two people, when another takes the second seat.
void forget_score(GameState& state, const AnyGame* game);

// ---- replays.cpp: games that are opened, shared and replayed

void on(GameState& state, const OpenGame& open, Instant now);
void on(GameState& state, const PastedText& pasted, Instant now);
void on(GameState& state, const ExportGame& exported, Instant now);
void on(GameState& state, StartReplay start, Instant now);
void on(GameState& state, SeekReplay seek_to, Instant now);
void on(GameState& state, PlayFromHere play, Instant now);
/// Puts a game on show at its end, in place of any other replay. It opens no page.
void add_replay(GameState& state, Table replay);

// ---- workshop.cpp: the player's own programs

void on(GameState& state, ShowCode show, Instant now);
void on(GameState& state, WriteStarter write, Instant now);
void on(GameState& state, const PickProgram& pick, Instant now);
void on(GameState& state, const PickRival& pick, Instant now);
void on(GameState& state, EditProgram edit, Instant now);
void on(GameState& state, RunAgain again, Instant now);
void on(GameState& state, WatchDeal deal, Instant now);
void on(GameState& state, const WatchLoss& loss, Instant now);
void on(GameState& state, ShowRuleSteps show, Instant now);
void on(GameState& state, const PlayBot& play, Instant now);
void on(GameState& state, SeatBot seat, Instant now);
void on(GameState& state, const BotPlayed& answer, Instant now);
void on(GameState& state, const BotMeasured& answer, Instant now);
void on(GameState& state, const RuleChecked& answer, Instant now);
void on(GameState& state, const BotLeftRoom& left, Instant now);
/// Starts a game against the bot like the one on screen. False if the one on screen is of another
/// kind.
bool play_bot_again(GameState& state, bool swaps_sides);
/// Keeps the bot's game on the Code page, and ends a game against it that has been left.
void settle_workshop(GameState& state);

// ---- learning.cpp: lessons, puzzles and the player's own mistakes

void on(GameState& state, const StartPractice& start, Instant now);
void on(GameState& state, const LearningLoaded& loaded, Instant now);
void take_attempt(GameState& state, const JobDone& done, Instant now);
void take_mistakes(GameState& state, const JobDone& done);
/// After a game's first outcome.
void learn_from_game(GameState& state, const Table& table);
/// Puts their results among those of the daily challenges.
void list_daily_puzzles(GameState& state);

// ---- people.cpp: who is playing

void on(GameState& state, const EditPerson& edit, Instant now);
void on(GameState& state, const SwitchPerson& chosen, Instant now);
void on(GameState& state, const DeletePerson& unwanted, Instant now);
void on(GameState& state, const PeopleLoaded& loaded, Instant now);
/// Adds who played to the record of a finished game between two people.
void note_players(const GameState& state, io::AddRecord& record);

// ---- together.cpp: rooms

void on(GameState& state, const OpenRoom& open, Instant now);
void on(GameState& state, LookForRooms look, Instant now);
void on(GameState& state, const JoinRoom& join, Instant now);
void on(GameState& state, LeaveRoom leave, Instant now);
void on(GameState& state, const room::Order& order, Instant now);
void on(GameState& state, const RoomOpened& opened, Instant now);
void on(GameState& state, const RoomsFound& found, Instant now);
void on(GameState& state, const RoomsStranded& stranded, Instant now);
void on(GameState& state, const RoomNews& news, Instant now);
void send_move(GameState& state, Table& table, const AnyMove& move, Instant now);
/// Keeps a window that is in a room on that room's screens, and closes the sockets of one that has
/// turned to another page before it got in.
void settle_room(GameState& state, Instant now);

// ---- tournaments.cpp

void on(GameState& state, const StartTournament& start, Instant now);
void on(GameState& state, const ShowTournament& show, Instant now);
void on(GameState& state, const ChangeTournament& change, Instant now);
void on(GameState& state, DeleteTournament unwanted, Instant now);
void on(GameState& state, const PlayBoutHere& play, Instant now);
void on(GameState& state, TakeTournamentToRoom take, Instant now);
void on(GameState& state, const TournamentsLoaded& loaded, Instant now);
void on(GameState& state, TournamentSaved saved, Instant now);
void load_tournaments(GameState& state);
/// The answer is why it is refused.
Sentence change_tournament(GameState& state, std::string_view id, const tournament::Change& change);
/// A tournament keeps its own copy of a game at this screen, since another may take the board.
void keep_bout(GameState& state, const Table& table, Instant now);
/// Enters the result of a game at this screen that has just ended, if it is a tournament's.
void enter_bout(GameState& state, const Table& table, Instant now);
/// Tells the room what has changed in its tournament.
void direct_room(GameState& state);

// ---- records.cpp: what the store knows of past games, and the library

void on(GameState& state, const RecordsLoaded& loaded, Instant now);
void on(GameState& state, const StandingLoaded& loaded, Instant now);
void on(GameState& state, const DailiesLoaded& loaded, Instant now);
void on(GameState& state, const StartImport& start, Instant now);
void on(GameState& state, const ReplaysFound& found, Instant now);
void on(GameState& state, const ReplaysRead& read, Instant now);
void on(GameState& state, const ReplaysAdded& added, Instant now);
void on(GameState& state, EndImport end, Instant now);
void on(GameState& state, const ImportFailed& failed, Instant now);
/// Asks for the standing of the game on screen, when it starts and when it ends.
void keep_standing_fresh(GameState& state);

// ---- pages.cpp: the window around the games

void on(GameState& state, ChooseGame choose, Instant now);
void on(GameState& state, ShowPage show, Instant now);
void on(GameState& state, GoBack back, Instant now);
void on(GameState& state, const ChooseFile& choose, Instant now);
void on(GameState& state, const SaveDocument& save, Instant now);
void on(GameState& state, const AskForFile& wanted, Instant now);
void on(GameState& state, const ImportGames& import, Instant now);
void on(GameState& state, const SetGameSetting& set, Instant now);
void on(GameState& state, const AskStore& ask, Instant now);
void on(GameState& state, const StoreAnswered& answered, Instant now);
void on(GameState& state, Refresh refresh, Instant now);
void on(GameState& state, SetPanel set, Instant now);
void on(GameState& state, ChangeSettings change, Instant now);
void on(GameState& state, const SetNotice& set, Instant now);
void on(GameState& state, HoldLoop hold, Instant now);
void on(GameState& state, AdvanceFrame advance, Instant now);
void on(GameState& state, ToggleFullScreen toggle, Instant now);
void on(GameState& state, Quit quit, Instant now);
void on(GameState& state, const RequestIo& run, Instant now);
void on(GameState& state, const FolderListed& listed, Instant now);
void on(GameState& state, const AskToReplace& ask, Instant now);
void on(GameState& state, const FileWritten& written, Instant now);
void on(GameState& state, const StoreReported& reported, Instant now);
void tell(GameState& state, const Notice& notice, Instant now);
/// Takes down the error about something that the player has moved on from.
void forget_passing_error(GameState& state);
/// Makes a table the game in play, and closes every other page.
void show_table(GameState& state, Table& table);
/// Opens a page from which Back returns to this one.
void go_to_page(GameState& state, Page page);

}  // namespace noripan::handlers
