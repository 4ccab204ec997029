#pragma once

#include "contract/scene.hpp"
#include "games/omok/rules/game.hpp"
#include "games/omok/view/goban.hpp"

namespace noripan::omok {

/// Those of the move that is shown.
void draw_markers(ui::Ui& ui, const State& state, const Goban& goban);

/// The choice of a marker, and what a click does with it.
class MarkerPen {
public:
    void card(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    /// Puts the marker there, or takes one of its kind off.
    void use(const Scene<Game>& scene, Cell point) const;

private:
    Marker::Shape shape_ = Marker::Shape::label;
    /// For labels: otherwise they are letters.
    bool counts_ = false;
};

}  // namespace noripan::omok
