#pragma once

#include "games/omok/view/analysis/explorer_list.hpp"
#include "games/omok/view/analysis/marking.hpp"
#include "games/omok/view/analysis/tree_list.hpp"
#include "games/omok/view/board.hpp"

namespace noripan::omok {

/// The analysis board, with the engine's lines and the moves beside it.
class AnalysisPage {
public:
    void draw(ui::Ui& ui, const Scene<Game>& scene, Rect area, bool row_1_on_top);

private:
    /// What the card at the top is for.
    enum class Mode { exploring, placing, marking, handing_over };

    void side(ui::Ui& ui, const Scene<Game>& scene, Rect area, const LineReview& review);
    void moves_card(ui::Ui& ui, const Scene<Game>& scene, Rect area, const LineReview& review,
                    bool roomy);
    void mode_buttons(ui::Ui& ui, const Scene<Game>& scene, Rect row);
    void placing_card(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void hand_over_card(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void comment_field(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void status_line(ui::Ui& ui, const Scene<Game>& scene, Rect row,
                     const LineReview& review) const;
    void follow_wheel(const ui::Ui& ui, const Scene<Game>& scene, Rect board);
    void place(const Scene<Game>& scene, Cell point) const;

    BoardControl board_;
    TreeList moves_;
    ExplorerList explorer_;
    MarkerPen pen_;
    ui::Scroll comment_scroll_;
    Mode mode_ = Mode::exploring;
    Side placing_ = black;
    Game::Level level_ = Game::Level::master;
    /// A touchpad turns the wheel by parts of a notch.
    float wheel_ = 0;
};

}  // namespace noripan::omok
