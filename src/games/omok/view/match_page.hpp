#pragma once

#include "games/omok/view/board.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::omok {

/// A game between two players, in play or in its replay.
class MatchPage {
public:
    void draw(ui::Ui& ui, const Scene<Game>& scene, Rect area, bool row_1_on_top, bool numbered);

private:
    /// Says so when the computer has taken the player's colour.
    ui::Message with_swap(const ui::Ui& ui, const Scene<Game>& scene, const ui::Message& said);

    BoardControl board_;
    // As they were at the player's last turn.
    std::optional<Side> own_colour_;
    bool may_choose_ = false;
    std::optional<Revision> swapped_at_;
    /// The position in which the flag has been pressed.
    std::optional<Revision> flag_raised_;
};

}  // namespace noripan::omok
