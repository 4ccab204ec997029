#pragma once

// state: the one GameState, the actions, and the handlers that alone change it.

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "state/action_log.hpp"
#include "state/daily.hpp"
#include "state/io_request.hpp"
#include "state/learning/learning.hpp"
#include "state/learning/practice.hpp"
#include "state/library_import.hpp"
#include "state/notice.hpp"
#include "state/page.hpp"
#include "state/people.hpp"
#include "state/settings.hpp"
#include "state/together.hpp"
#include "state/tournaments.hpp"
#include "state/workshop.hpp"
#include "toolkit/host/sound.hpp"

namespace noripan {

/// A table for each game, with its usual setup. Their ids count from 1.
std::map<TableId, Table> first_tables();

/// Everything that the window shows. Views read it, and only the handlers change it.
struct GameState {
    std::map<TableId, Table> tables = first_tables();
    TableId last_id = tables.size();
    /// The game in play, and the table on screen. They differ while a replay is open.
    TableId current = 1;
    TableId shown = 1;
    /// The earliest at any table.
    std::optional<Instant> deadline;

    /// Whose tables, records and lessons these are.
    PersonId person{first_person};
    People people;
    /// The frame loop then starts afresh with that person's data.
    std::optional<PersonId> next_person;
    bool erases_person = false;

    Settings settings;
    /// The seeds of the daily challenges that have had their first attempt.
    std::set<std::string> played_dailies;
    /// Those that this window has shown. Another may believe that its own attempt is the first.
    std::set<std::string> dailies_shown_here;
    GameSettings game_settings;
    /// What games keep in their own parts of the database, as the store last reported it.
    std::map<const AnyGame*, std::any> kept;
    Learning learning;
    /// How many of its changes this window has made.
    int learning_changes = 0;

    Page page = Page::game;
    /// The pages that Back returns to, the next one last.
    std::vector<Page> back_stack;
    std::optional<RecordsView> records;
    std::optional<LibraryImport> import;
    std::optional<DailyResults> dailies;
    FileDialog file_dialog;
    /// While its page is open.
    std::optional<Practice> practice;
    /// Copies of games that have yet to be looked through for their player's mistakes.
    std::deque<Table> ended_games;

    Workshop workshop;
    Tournaments tournaments;
    Together together;
    /// The ports of rooms that this computer hosted and never closed.
    std::vector<int> stranded_rooms;

    std::optional<Notice> notice;
    Instant notice_since;
    StoreHealth store_health;
    bool can_show_hangul = true;
    bool panel_open = false;
    bool full_screen = false;
    bool quitting = false;
    /// The inspector holds the frame loop, which then turns only as often as it is asked to.
    bool loop_held = false;
    int frames_asked = 0;

    std::vector<IoRequest> io_requests;
    std::vector<RoomRequest> room_requests;
    /// Of the last move, until the frame loop has played it.
    std::optional<Sound> sound;
    /// Of the table that each game last had on screen. The inspector reads them through
    /// state/secrecy.
    std::map<const AnyGame*, ActionLog> logs;
};

// These take a GameState, const or not.

auto& current_table(auto& state) {
    return state.tables.at(state.current);
}

auto& shown_table(auto& state) {
    return state.tables.at(state.shown);
}

/// Null if it is gone.
auto* find_table(auto& state, TableId id) {
    const auto found = state.tables.find(id);
    return found != state.tables.end() ? &found->second : nullptr;
}

/// The oldest of a game's tables that passes a test, or null.
auto* find_table(auto& state, const AnyGame* game, const auto& test) {
    const auto found = std::ranges::find_if(state.tables, [&](const auto& entry) {
        return entry.second.game() == game && test(entry.second);
    });
    return found != state.tables.end() ? &found->second : nullptr;
}

auto& front_table(auto& state, const AnyGame* game) {
    return *find_table(state, game, [](const Table& table) { return table.in_front; });
}

/// The one that waits behind it, if any does: the player's own game, or a challenge or document.
auto* parked_table(auto& state, const AnyGame* game) {
    return find_table(state, game,
                      [](const Table& table) { return table.is_own() && !table.in_front; });
}

/// The one whose setup a new game takes: neither a challenge nor a document, if there is such a
/// one.
const Table& usual_table(const GameState& state, const AnyGame* game);

/// Who plays a side of a game between two people.
Person person_at(const GameState& state, const AnyGame* game, Side side);

/// The names in each saved list of people.
std::map<std::string, std::vector<std::string>> rosters_of(const GameState& state);

/// Which of the game's `preset_sets` the player last chose from, and the computer's last level
/// or else -1.
Setting<int> preset_set(const AnyGame* game);
Setting<int> last_level(const AnyGame* game);

inline bool is_replaying(const GameState& state) {
    return state.shown != state.current;
}

Snapshot snapshot_of(const GameState& state, const Table& table);
/// The overlays on screen, with one switch flipped.
Overlays flipped_overlays(const GameState& state, bool Overlays::*overlay);

/// Whether the replay's position can become the game in play. That would be an undo by another way.
bool can_play_from_here(const GameState& state);
bool can_bring_back(const GameState& state, const AnyGame* game);

/// Whether a hint names its idea before it shows its move.
inline Setting<bool> hints_nudge_first() {
    return {"learn/nudges", true};
}

/// The lesson on the idea of the hint that is on show, if there is one.
const Lesson* lesson_of_hint(const Table& table);

/// Whether it is on show, or Back leads to it.
bool is_open(const GameState& state, Page page);
/// Whether the page has a board: the game's, the replay's or a bot's.
bool shows_board(const GameState& state);

bool shows_inspector(const GameState& state);
/// Whether the game on screen, or behind the file page, wants text of its own.
bool takes_text(const GameState& state);

}  // namespace noripan
