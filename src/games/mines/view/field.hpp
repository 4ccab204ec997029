#pragma once

#include "games/mines/view/camera.hpp"
#include "games/mines/view/controller.hpp"
#include "games/mines/view/pointer_trail.hpp"
#include "games/mines/view/regions.hpp"

namespace noripan::mines {

/// The cells: where they lie, what the shader is told to paint, and what is drawn over them.
class Field {
public:
    /// Returns the part of the area that it takes.
    Rect draw(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    /// Cuts its buttons from the left of a row. A `labelled` one takes all that is left.
    void tools(ui::Ui& ui, const Scene<Game>& scene, Rect& row, bool labelled = false);

    /// The cell under the pointer, or else the keyboard's while that shows.
    std::optional<Cell> cell_of_interest() const { return cell_of_interest_; }
    /// It then has buttons at the right of its area.
    bool is_zoomed() const { return camera_.in_use(); }
    const Regions& regions() const { return regions_; }

private:
    /// The live pointer, or a replay's.
    struct Pointing {
        std::optional<Cell> cell;
        Mouse::Pressing pressing = Mouse::Pressing::nothing;
    };

    void follow_interest(const ui::Ui& ui, const Scene<Game>& scene);
    void start_ripple(ui::Ui& ui, const Scene<Game>& scene);
    /// `peeked` while the reveal overlay is on.
    Tile tile_of(ui::Ui& ui, Cell cell, Face face, bool peeked, Pointing pointing) const;
    void draw_cells(ui::Ui& ui, const Scene<Game>& scene, const Placement& place,
                    Pointing pointing);
    void draw_marks(ui::Ui& ui, const Scene<Game>& scene, const Placement& place,
                    const std::optional<PointerTrail>& trail) const;
    void draw_inspection(ui::Ui& ui, const Scene<Game>& scene, const Placement& place) const;
    void mark_hit(ui::Ui& ui, const Placement& place) const;
    void paint(ui::Ui& ui, const Scene<Game>& scene, const Placement& place, Pointing pointing);

    Camera camera_;
    Controller controller_;
    Regions regions_;
    std::optional<Revision> seen_position_;
    std::optional<Revision> seen_hint_;
    std::optional<Revision> seen_nudge_;
    std::optional<Cell> cell_of_interest_;
    /// When each open cell's cover began to fade.
    Grid<std::optional<Instant>> opened_at_;
    std::vector<Cell> hits_;
    std::shared_ptr<const Image> symbols_;
    /// Tells which theme they were drawn in.
    Colour symbols_card_;
};

}  // namespace noripan::mines
