#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

/// All that is said about the ending of the game on screen.
struct Story {
    enum class Mood { neutral, glad, sorry };

    Mood mood = Mood::neutral;
    Players players = Players::one;
    /// A first win or a new best, if it was one.
    std::string honour;
    std::string detail;
    /// Of whatever was tried since.
    std::string refusal;
    /// For a chat. Empty if the game has nothing to share.
    std::string to_share;
};

/// Joins what the game's view has announced to what the records know.
Story story_of(const GameState& state, const Announcement& announced);

/// The first line of a shared result: which game it was and, for a daily one, of which day.
std::string share_title(Language in, const AnyGame* game, std::string_view category,
                        const Seed& seed);

/// Tells how a game ended, and offers what to do next. It is made anew for each game.
class EndingBanner {
public:
    /// Call in every pass, although the game may be on. `details` offers the panel, and the
    /// answer says whether the player wants it. `stage` is where a win is celebrated.
    bool draw(const ShellPass& pass, const SceneOutput& output, Rect stage, bool details);

private:
    /// These cut what they need from the right of the row.
    void again_button(const ShellPass& pass, Rect& row, const Story& story, bool roomy) const;
    bool more_buttons(const ShellPass& pass, Rect& row, const Story& story, bool details,
                      bool roomy);

    bool was_playing_ = false;
    /// Only if it happened in view.
    std::optional<Instant> ended_at_;
    bool copied_ = false;
};

/// Scraps of paper that burst from the top of an area at `start`, and are gone within two seconds.
void confetti(Ui& ui, Rect area, Instant start, int scraps);

}  // namespace noripan::ui
