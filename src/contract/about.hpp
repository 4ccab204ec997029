#pragma once

#include <span>

#include "base/phrase.hpp"
#include "contract/game_settings.hpp"

namespace noripan {

struct KeyHelp {
    Label keys;
    Label effect;
};

/// One of a game's own settings, which the Settings page shows as a switch.
struct GameSwitch {
    std::string_view key;
    Label label;
    Label note;
    bool usual = false;

    bool is_on(const GameSettings& settings) const {
        return setting_in(settings, key).empty() ? usual : setting_in(settings, key) == "on";
    }
};

/// What the shell says about a game. Each game's text header has one, and `describe` for a
/// `Refusal` and for a `Setup`.
struct About {
    Label name;
    /// In the order of the game's presets.
    std::span<const Label> presets;
    Label reveal_switch;
    std::span<const Label> rules;
    std::span<const KeyHelp> keys;
    /// For a game with an analysis overlay.
    Label analysis_switch{"", ""};
    /// For the categories of records that follow the presets.
    std::span<const Label> more_categories;
    std::span<const GameSwitch> switches;
    /// Otherwise the records only count games.
    bool can_be_won = true;
};

/// Words that any game may need.
namespace text {

inline constexpr Label thinking{"Thinking…", "생각하는 중…"};
inline constexpr Label game_over{"Press F2 for a new game.", "F2를 누르면 새 게임을 시작합니다."};
inline constexpr Label off_the_board{"That is outside the board.", "판을 벗어난 자리입니다."};
inline constexpr Label out_of_turn{"That move is out of turn.", "지금은 둘 수 없는 수입니다."};
inline constexpr Label cancel{"Cancel", "취소"};
inline constexpr Counted move_count{"{} move", {"{} moves", "{}수"}};

}  // namespace text
}  // namespace noripan
