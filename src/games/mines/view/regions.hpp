#pragma once

#include <optional>

#include "contract/scene.hpp"
#include "games/mines/rules/figures.hpp"
#include "games/mines/rules/game.hpp"
#include "games/mines/view/placement.hpp"
#include "toolkit/ui.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::mines {

/// The openings and islands, which the reveal overlay outlines on request.
class Regions {
public:
    /// Cuts the switch from the left of a row, while the mines are on show.
    void button(ui::Ui& ui, const Scene<Game>& scene, Rect& row);
    void draw(ui::Ui& ui, const Scene<Game>& scene, const Placement& place);
    /// Says what the outlines mean, while there are any.
    std::optional<ui::Message> key(const ui::Ui& ui, const Scene<Game>& scene) const;

private:
    bool wanted_ = false;
    /// The position that the rest is about.
    Revision position_ = 0;
    Grid<Terrain> terrain_;
    Figures figures_;
};

}  // namespace noripan::mines
