#pragma once

#include "shell/shell_pass.hpp"
#include "shell/start/opponents.hpp"
#include "table/any_game.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// The one card that starts a game. It edits a draft of the setup that the player last chose.
class StartCard {
public:
    /// A `newcomer` is offered the computer's first level.
    StartCard(const GameState& state, const AnyGame* game, bool newcomer);
    using UseSetup = std::function<void(const ShellPass&, const std::string& setup)>;
    /// For the game that a room or, if it must be a `duel`, a tournament is to play.
    StartCard(const GameState& state, const AnyGame* game, AnySetup setup, bool duel, UseSetup use);

    /// False once it has closed.
    bool draw(const ShellPass& pass, Rect area, const Stage& stage);

private:
    void presets(const ShellPass& pass, Column& column);
    /// The answer is why they cannot start yet.
    std::string opponents(const ShellPass& pass, Column& column);

    void start(const ShellPass& pass, const Stage& stage);
    std::string obstacle(Language in) const;

    enum class Place { here, new_room, this_room, with_bot };

    Place place_ = Place::here;
    bool needs_duel_ = false;
    UseSetup use_;
    const AnyGame* game_;
    AnySetup draft_;
    /// As chosen. A custom board may happen to be a preset's while it is being typed.
    std::string_view preset_;
    int level_;
    Friends friends_;
    Cloned<AnyView> view_;
    Scroll scroll_;
    /// Of its choices, as the last pass found it.
    float height_ = 0;
};

}  // namespace noripan::ui
