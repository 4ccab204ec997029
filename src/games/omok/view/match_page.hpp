#pragma once

#include "games/inarow/view/duel_layout.hpp"
#include "games/omok/view/board.hpp"
#include "toolkit/widgets/magnifier.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::omok {

/// A game between two players, in play or in its replay.
class MatchPage {
public:
    void draw(ui::Ui& ui, const Scene<Game>& scene, Rect area, bool row_1_on_top, bool numbered);

private:
    /// Says so when the computer has taken the player's colour.
    ui::Message with_swap(const ui::Ui& ui, const Scene<Game>& scene, const ui::Message& said);

    /// In the caption's place, from the key M until Enter.
    std::optional<Cell> typed_move(ui::Ui& ui, const Scene<Game>& scene, Rect row);
    void draw_board(ui::Ui& ui, const Scene<Game>& scene, const DuelLayout& layout,
                    bool row_1_on_top, bool numbered);

    BoardControl board_;
    ui::Magnifier magnifier_;
    std::optional<std::string> typed_;
    std::string complaint_;
    // As they were at the player's last turn.
    std::optional<Side> own_colour_;
    bool may_choose_ = false;
    std::optional<Revision> swapped_at_;
    /// The position in which the flag has been pressed.
    std::optional<Revision> flag_raised_;
};

}  // namespace noripan::omok
