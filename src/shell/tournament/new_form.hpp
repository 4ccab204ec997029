#pragma once

#include "shell/start/start_card.hpp"
#include "shell/tournament/players.hpp"

namespace noripan::ui {

/// Sets a tournament up.
class NewTournamentForm {
public:
    explicit NewTournamentForm(const GameState& state);
    void draw(const ShellPass& pass, Rect area);

private:
    /// People who could play. Those who are not ticked are `absent`.
    struct Source {
        std::string id;
        std::string name;
        std::vector<tournament::Entrant> people;
    };

    void choose_game(const AnyGame* game, std::string_view setup);
    void what_side(const ShellPass& pass, Column& column);
    void who_side(const ShellPass& pass, Rect area);
    tournament::Tournament draft() const;

    tournament::Tournament draft_;
    std::vector<Source> sources_;
    std::size_t source_ = 0;
    NameEntry entry_;
    std::optional<StartCard> card_;
    Scroll what_scroll_;
    Scroll who_scroll_;
};

}  // namespace noripan::ui
