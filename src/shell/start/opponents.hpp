#pragma once

#include <optional>

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// The computer's levels, and what the chosen one has to say. Returns a newly chosen level.
std::optional<int> choose_character(const ShellPass& pass, Column& column, const AnyGame* game,
                                    int level);

/// The two people who play: the player, and another person of this computer or a guest. Nothing
/// changes for the game in play until `confirm`.
class Friends {
public:
    Friends(const GameState& state, const AnyGame* game);

    /// The answer is why they cannot start yet.
    std::string draw(const ShellPass& pass, Column& column);
    void confirm(const ShellPass& pass) const;

private:
    void choose_rival(const ShellPass& pass, Column& column);

    const AnyGame* game_;
    Person player_;
    Person rival_;
    /// The player had no name when the card opened.
    bool asks_name_;
};

}  // namespace noripan::ui
