#pragma once

#include "ui/ladder/chances.hpp"
#include "ui/ladder/classic_view.hpp"
#include "ui/ladder/draw_form.hpp"
#include "ui/ladder/draw_view.hpp"

namespace noripan::ladder {

/// Shows the classic ladder, a draw, or the form that sets one up.
class View {
public:
    using Game = ladder::Game;

    static void icon(const ui::Painter& paint, Rect square, Colour colour);
    static float least_width(const Setup& setup, float /*height*/) {
        return setup.group ? 520 : 340;
    }
    static std::vector<ui::Fact> inspect(const State& state);

    void board(ui::Ui& ui, const ui::Scene<Game>& scene, Rect area);
    void cards(ui::Ui& ui, const ui::Scene<Game>& scene, ui::Column& column);

private:
    bool shows_form(const ui::Scene<Game>& scene) const;

    ChanceTables chances_;
    ClassicView classic_;
    DrawView draw_;
    DrawForm form_;
    /// The form is open in front of a draw.
    bool editing_ = false;
    bool showed_form_ = false;
};

}  // namespace noripan::ladder
