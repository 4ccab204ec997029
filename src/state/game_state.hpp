#pragma once

#include <deque>
#include <string>

#include "games/all.hpp"
#include "state/notice.hpp"
#include "state/settings.hpp"
#include "state/table.hpp"

namespace noripan {

enum class Page { game, settings, help };
inline constexpr Names<Page, 3> page_names{{"game", "settings", "help"}};

/// Everything that the window shows. Views read it, and only `handle` changes it.
struct GameState {
    Games::Each<Table> tables;
    GameChoice current;
    Page page = Page::game;
    Settings settings;
    std::optional<Notice> notice;
    bool can_show_hangul = true;
    bool full_screen = false;
    bool quitting = false;

    Ticket last_ticket = 0;
    /// For the inspector, oldest first.
    std::deque<std::string> last_actions;
};

template <Playable G>
Table<G>& table_of(GameState& state) {
    return std::get<Table<G>>(state.tables);
}

template <Playable G>
const Table<G>& table_of(const GameState& state) {
    return std::get<Table<G>>(state.tables);
}

/// Calls `visit` with the current game's table. `State` is GameState, const or not.
template <class State, class Visit>
decltype(auto) with_current_table(State& state, const Visit& visit) {
    return std::visit([&]<class G>(G) -> decltype(auto) { return visit(table_of<G>(state)); },
                      state.current);
}

template <class State, class Visit>
void for_each_table(State& state, const Visit& visit) {
    std::apply([&](auto&... table) { (visit(table), ...); }, state.tables);
}

const Standing& current_standing(const GameState& state);
Overlays current_overlays(const GameState& state);
Outcome current_outcome(const GameState& state);

}  // namespace noripan
