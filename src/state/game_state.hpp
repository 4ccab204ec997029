#pragma once

// state: the one GameState, the actions, and the handlers that alone change it.

#include <deque>
#include <set>
#include <string>
#include <vector>

#include "contract/game_settings.hpp"
#include "contract/saved_group.hpp"
#include "state/action_log.hpp"
#include "state/daily.hpp"
#include "state/file_dialog.hpp"
#include "state/io_request.hpp"
#include "state/learning/learning.hpp"
#include "state/learning/practice.hpp"
#include "state/library_import.hpp"
#include "state/notice.hpp"
#include "state/page.hpp"
#include "state/settings.hpp"
#include "toolkit/host/sound.hpp"

namespace noripan {

/// Everything that the window shows. Views read it, and only the handlers change it.
struct GameState {
    Games::Each<Table> tables;
    Games::Each<OffTable> off_table;
    GameChoice current;
    Settings settings;
    /// The seeds of the daily challenges that have had their first attempt.
    std::set<std::string> played_dailies;
    /// Those that this window has shown. Another may believe that its own attempt is the first.
    std::set<std::string> dailies_shown_here;
    GameSettings game_settings;
    /// As the store last reported them.
    SavedGroups groups;
    Learning learning;
    /// How many of its changes this window has made.
    int learning_changes = 0;

    Page page = Page::game;
    /// The pages that Back returns to, the next one last.
    std::vector<Page> back_stack;
    /// A copy of the game being replayed, apart from the one in play.
    std::optional<AnyTable> replay;
    std::optional<RecordsView> records;
    std::optional<LibraryImport> import;
    std::optional<DailyResults> dailies;
    FileDialog file_dialog;
    /// While its page is open.
    std::optional<Practice> practice;
    std::deque<Games::Any<EndedGame>> ended_games;

    std::optional<Notice> notice;
    Instant notice_since;
    StoreHealth store_health;
    bool can_show_hangul = true;
    bool panel_open = false;
    bool full_screen = false;
    bool quitting = false;
    /// By the inspector. The frame loop then turns only as often as it is asked to.
    bool loop_held = false;
    int frames_asked = 0;

    std::vector<IoRequest> io_requests;
    /// Of the last move, until the frame loop has played it.
    std::optional<Sound> sound;
    Revision last_revision = 0;
    /// Of the game on each table. The inspector reads them through state/secrecy.
    Games::Each<ActionLog> logs;
};

template <Playable G>
Table<G>& table_of(GameState& state) {
    return std::get<Table<G>>(state.tables);
}

template <Playable G>
const Table<G>& table_of(const GameState& state) {
    return std::get<Table<G>>(state.tables);
}

// In these, `State` is GameState, const or not.

template <Playable G, class State>
auto& off_table_of(State& state) {
    return std::get<OffTable<G>>(state.off_table);
}

/// Calls `visit` with the table of the game in play.
template <class State, class Visit>
decltype(auto) with_current_table(State& state, const Visit& visit) {
    return std::visit([&]<class G>(G) -> decltype(auto) { return visit(table_of<G>(state)); },
                      state.current);
}

/// The same, but with the replay's table while a replay is open.
template <class State, class Visit>
decltype(auto) with_shown_table(State& state, const Visit& visit) {
    return state.replay ? std::visit(visit, *state.replay) : with_current_table(state, visit);
}

template <class State, class Visit>
void for_each_table(State& state, const Visit& visit) {
    std::apply([&](auto&... table) { (visit(table), ...); }, state.tables);
}

template <Playable G>
Snapshot<G> snapshot_of(const GameState& state, const Table<G>& table) {
    const MatchInfo& info = table.info;
    return {{table.match.history().size(), info.assisted, info.begun, info.paused,
             info.clock.running(), table.hint_asked_at == table.revision, table.overlays,
             table.tally, state.page, state.panel_open, state.settings},
            table.match.played().size()};
}

/// Whether the game with this seed has been begun, and can be gone back to.
bool can_resume(const GameState& state, GameChoice game, const std::string& seed);

GameChoice shown_game(const GameState& state);
const MatchInfo& shown_info(const GameState& state);
Overlays shown_overlays(const GameState& state);
/// The same with one switch flipped.
Overlays flipped_overlays(const GameState& state, bool Overlays::*overlay);
Outcome shown_outcome(const GameState& state);
Players shown_players(const GameState& state);

std::string_view category_in_play(const GameState& state, GameChoice game);

/// Whether the replay's position can become the game in play. That would be an undo by another way.
bool can_play_from_here(const GameState& state);

inline constexpr std::string_view nudge_setting = "learn/nudges";
/// Whether a hint names its idea before it shows its move.
bool hints_nudge_first(const GameState& state);

/// The lesson on the idea of the hint that is on show, if there is one.
template <Playable G>
const Lesson* lesson_of_hint(const Table<G>& table) {
    if constexpr (G::has.hint && G::has.lessons) {
        if (const auto* hint = table.job_results.hint.about(table.revision)) {
            return module_of<G>.course->find(lesson_for(*hint, table.match.visible()));
        }
    }
    return nullptr;
}

bool can_retry(const GameState& state);
bool can_bring_back(const GameState& state);

/// Whether the page has a board: the game's or the replay's.
bool shows_board(const GameState& state);

bool shows_inspector(const GameState& state);
/// Whether the game on screen, or behind the file page, wants text of its own.
bool takes_text(const GameState& state);

}  // namespace noripan
