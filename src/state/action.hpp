#pragma once

#include <string>
#include <variant>

#include "state/game_state.hpp"
#include "state/request.hpp"

namespace noripan {

/// The dealer's or the computer's move.
template <Playable G>
struct Answer {
    Ticket ticket = 0;
    typename G::Move move;
};

struct ChooseGame {
    GameChoice game;
};

struct ShowPage {
    Page page = Page::game;
};

struct ChoosePreset {
    std::string_view preset;
};

/// Starts the current game again with the same setup.
struct NewGame {
    Seed seed;
};

struct Undo {};
struct Redo {};

struct SetOverlays {
    Overlays overlays;
};

struct ChangeSettings {
    Settings settings;
};

struct SetNotice {
    std::optional<Notice> notice;
};

struct ToggleFullScreen {};
struct Quit {};

/// Everything that can happen to a GameState.
using Action = std::variant<Games::Any<Start>, Games::Any<Play>, Games::Any<Answer>, ChooseGame,
                            ShowPage, ChoosePreset, NewGame, Undo, Redo, SetOverlays,
                            ChangeSettings, SetNotice, ToggleFullScreen, Quit>;

/// A line for the inspector, with moves in their notation.
std::string log_line(const Action& action);

}  // namespace noripan
