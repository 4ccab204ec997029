#pragma once

#include "shell/tournament/new_form.hpp"

namespace noripan::ui {

/// In place of the bar above a board, while that has one of its games.
void tournament_bar(const ShellPass& pass, const tournament::Tournament& event, Rect bar);

/// The tournament on show or, without one, the list of them and the form for a new one.
class TournamentPage {
public:
    void draw(const ShellPass& pass, Rect area);
    /// Whether it wants the whole window, for a projector.
    static bool fills_window(const GameState& state) {
        return state.page == Page::tournament && state.tournaments.shown() != nullptr;
    }

private:
    enum class Tab { games, table, players };

    void list(const ShellPass& pass, Rect area);
    void top_bar(const ShellPass& pass, const tournament::Tournament& event, Rect row);
    void tab_bar(const ShellPass& pass, const tournament::Tournament& event, Rect row);
    void body(const ShellPass& pass, const tournament::Tournament& event, Rect area);

    /// The tournament, its rounds and whether it was over, when it was last drawn.
    std::tuple<std::string, std::size_t, bool> seen_;
    Tab tab_ = Tab::games;
    std::size_t round_ = 0;
    std::optional<Instant> ended_at_;
    bool menu_is_open_ = false;
    std::optional<NewTournamentForm> form_;
    PlayersTab players_;
    Scroll scroll_;
};

}  // namespace noripan::ui
