#pragma once

#include "games/all.hpp"
#include "shell/bars/replay_bar.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// The game in play or the replay: presets and actions on top, the board as large as fits, cards on
/// the right.
class GamePage {
public:
    void draw(const ShellPass& pass, Rect area);

private:
    template <Playable G>
    struct ViewSlot {
        ViewFor<G> view;
        GameId game = 0;
    };

    struct Layout {
        Rect board;
        std::optional<Rect> cards;
    };

    /// Draws the bars, and returns the room that they leave.
    Layout lay_out(const ShellPass& pass, Rect area, float min_board_width, bool cards_needed,
                   std::span<const Remark> remarks);

    template <Playable G>
    void draw_table(const ShellPass& pass, Rect area, const Table<G>& table);

    Games::Each<ViewSlot> views_;
    Games::Each<ViewSlot> replay_views_;
    ReplayBar replay_bar_;
    Scroll cards_scroll_;
    /// The player asked for the cards although the board must shrink for them.
    bool cards_unfolded_ = false;
};

}  // namespace noripan::ui
