#include "state/game_state.hpp"

#include <algorithm>

namespace noripan {

bool can_resume(const GameState& state, GameChoice game, const std::string& seed) {
    const auto fits = [&](const auto& table) {
        return table.info.seed == seed && is_under_way(table.info);
    };
    return std::visit(
        [&]<class G>(G) {
            const auto& [parked, replaced] = off_table_of<G>(state);
            return fits(table_of<G>(state)) || fits(parked) ||
                   std::ranges::any_of(replaced, fits, &Replaced<G>::table);
        },
        game);
}

GameChoice shown_game(const GameState& state) {
    return state.replay ? game_of(*state.replay) : state.current;
}

const MatchInfo& shown_info(const GameState& state) {
    return with_shown_table(state,
                            [](const auto& table) -> const MatchInfo& { return table.info; });
}

Overlays shown_overlays(const GameState& state) {
    return with_shown_table(state, [](const auto& table) { return table.overlays; });
}

Outcome shown_outcome(const GameState& state) {
    return with_shown_table(state, [](const auto& table) { return table.match.outcome(); });
}

Players shown_players(const GameState& state) {
    return with_shown_table(state, []<class G>(const Table<G>& table) {
        return G::traits(table.match.setup()).players;
    });
}

bool shows_board(const GameState& state) {
    return state.page == Page::game || state.page == Page::replay;
}

bool shows_inspector(const GameState& state) {
    return shows_board(state) && shown_overlays(state).inspector;
}

std::string_view category_in_play(const GameState& state, GameChoice game) {
    return std::visit([&]<class G>(G) { return record_category(table_of<G>(state)); }, game);
}

Overlays flipped_overlays(const GameState& state, bool Overlays::*overlay) {
    Overlays overlays = shown_overlays(state);
    overlays.*overlay = !(overlays.*overlay);
    return overlays;
}

bool hints_nudge_first(const GameState& state) {
    return setting_in(state.game_settings, nudge_setting) != "off";
}

bool can_retry(const GameState& state) {
    return with_shown_table(state, []<class G>(const Table<G>& table) {
        if constexpr (G::has.retry) {
            return G::can_retry(table.match.state());
        }
        return false;
    });
}

bool can_bring_back(const GameState& state) {
    return std::visit([&]<class G>(G) { return !off_table_of<G>(state).replaced.empty(); },
                      state.current);
}

bool can_play_from_here(const GameState& state) {
    return state.replay && with_shown_table(state, []<class G>(const Table<G>& table) {
               return !table.match.outcome().over() && G::traits(table.match.setup()).undo;
           });
}

bool takes_text(const GameState& state) {
    const Page page = state.page == Page::files ? state.back_stack.back() : state.page;
    return page == Page::game && with_current_table(state, []<class G>(const Table<G>& table) {
               return G::traits(table.match.setup()).takes_text;
           });
}

}  // namespace noripan
