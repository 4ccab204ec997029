#pragma once

#include <array>
#include <optional>
#include <span>

#include "base/phrase.hpp"
#include "contract/capabilities.hpp"
#include "contract/game_settings.hpp"
#include "contract/portrait.hpp"
#include "contract/statistic.hpp"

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

    Setting<bool> setting() const { return {std::string(key), usual}; }
    bool is_on(const GameSettings& settings) const { return settings[setting()]; }
};

/// One of the computer's levels, as the player meets it.
struct Character {
    /// In the UI map.
    std::string_view id;
    Portrait face;
    Label name;
    // In its own words: how it plays, and what it says when it has won and when it has lost.
    Label style;
    Label having_won;
    Label having_lost;
};

/// What the shell says about a game. Each game's text header has one, `describe` for a
/// `Refusal` and for a `Setup`, and `describe_move`.
struct About {
    Label name;
    /// In the order of the game's presets.
    std::span<const Label> presets;
    Label reveal_switch;
    std::span<const Label> rules;
    std::span<const KeyHelp> keys;
    /// For a game with an analysis overlay.
    Label analysis_switch{"", ""};
    /// In the order of the categories of its records, unless those are its presets.
    std::span<const Label> categories;
    /// In their place, where there are many.
    std::string (*name_category)(Language, std::size_t index) = nullptr;
    std::span<const GameSwitch> switches;
    /// Where the name is too long for the rail.
    std::optional<Label> short_name;
    /// A few words under a preset's name, such as its size.
    std::string (*preset_detail)(Language, std::string_view preset) = nullptr;
    /// In a game with many presets: those that the bar shows together, the usual ones first. The
    /// start card has them all.
    std::span<const std::array<std::string_view, 3>> preset_sets;
    /// In a game with an opponent: by level, and the ids of the start card's computer and friend.
    std::span<const Character> characters;
    std::array<std::string_view, 2> opponent_ids{"preset/computer", "preset/two-players"};
    std::span<const Statistic> statistics;
    /// What kind of game each of its challenges is.
    std::span<const Label> challenges;
    /// For a game that `takes_text`: what to call its files, and their extensions.
    Label text_files{"", ""};
    std::span<const std::string_view> text_extensions;
};

/// Words that any game may need.
namespace text {

inline constexpr Label thinking{"Thinking…", "생각하는 중…"};
inline constexpr Label game_over{"Press F2 for a new game.", "F2를 누르면 새 게임을 시작해요."};
inline constexpr Phrase<std::string> nudge{"{} Press Hint again to see the move.",
                                           "{} 힌트를 한 번 더 누르면 수를 알려 줘요."};
inline constexpr Label off_the_board{"That is outside the board.", "판을 벗어난 자리예요."};
inline constexpr Label out_of_turn{"That move is out of turn.", "지금은 둘 수 없는 수예요."};
inline constexpr Label you_won{"You won!", "이겼어요!"};
inline constexpr Label drawn{"It's a draw", "비겼어요"};
inline constexpr Phrase<std::string> best_so_far{"Best {}", "내 최고 {}"};
inline constexpr Phrase<int> level_number{"Level {}", "{}단계"};
inline constexpr Label daily{"Daily challenge", "오늘의 도전"};
inline constexpr Label cancel{"Cancel", "취소"};
inline constexpr Counted move_count{"{} move", {"{} moves", "{}수"}};

/// "12.34 s" or "5 tries".
inline std::string describe_score(Language in, Measure measure, std::int64_t score) {
    if (measure == Measure::time) {
        return Phrase<double>{"{:.2f} s", "{:.2f}초"}(in, static_cast<double>(score) / 1000);
    }
    return Counted{"{} try", {"{} tries", "{}번"}}(in, static_cast<int>(score));
}

}  // namespace text
}  // namespace noripan
