#pragma once

#include "contract/scene.hpp"
#include "games/inarow/view/move_speech.hpp"
#include "games/omok/rules/game.hpp"
#include "games/omok/view/goban.hpp"
#include "toolkit/widgets/board_cursor.hpp"

namespace noripan::omok {

/// The board as a control: its stones, bans and overlays, and the pointer and the cursor on it.
class BoardControl {
public:
    struct Look {
        bool numbered = false;
        bool shows_bans = true;
        /// Otherwise the arrows are the page's, until Enter brings up the cursor.
        bool takes_arrows = true;
        /// The colour that a click would place, if it is not the mover's.
        std::optional<Side> placing;
        /// Otherwise a click does something else, and no stone is offered.
        bool places_stones = true;
        /// Drawn over the stones, and under the overlays.
        std::function<void()> draw_marks = [] {};
    };

    /// Returns the point that the player has chosen.
    std::optional<Cell> draw(ui::Ui& ui, const Scene<Game>& scene, const Goban& goban,
                             const Look& look);
    bool cursor_shown() const { return cursor_.shown(); }
    void show_cursor(const Goban& goban, Cell point) { cursor_.show_at(goban.on_screen(point)); }

private:
    struct Pointing {
        std::optional<Cell> hovered;
        std::optional<Cell> chosen;
    };

    Pointing follow_pointer(ui::Ui& ui, const Scene<Game>& scene, const Goban& goban);
    /// A finger hides what it touches, so its first tap only shows the stone.
    Pointing confirmed(const ui::Ui& ui, const Scene<Game>& scene, Pointing pointing);
    void paint(ui::Ui& ui, const Scene<Game>& scene, const Goban& goban, const Look& look,
               std::optional<Cell> pointed) const;
    void follow_position(const ui::Ui& ui, const Scene<Game>& scene);
    bool follow_keys(const ui::Ui& ui, GridSize size, bool takes_arrows);
    void stones(ui::Ui& ui, const State& state, const Goban& goban, bool numbered) const;
    void invite(ui::Ui& ui, const Scene<Game>& scene, const Goban& goban, Cell point,
                std::optional<Side> placing) const;

    /// Counted from the top of the screen.
    ui::BoardCursor cursor_;
    /// The position that the rest is about.
    std::optional<Revision> position_;
    std::vector<Ban> bans_;
    /// When each stone began to fall, in the order of play.
    std::vector<Instant> placed_at_;
    Turn last_turn_ = Turn::person;
    /// Where a finger has tapped once.
    std::optional<Cell> aimed_;
    inarow::MoveSpeech moves_;
};

/// The number of the move that put each stone there, or 0.
Grid<int> move_numbers_of(const State& state);

}  // namespace noripan::omok
