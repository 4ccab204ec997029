#pragma once

#include "contract/scene.hpp"
#include "games/mines/rules/hand.hpp"
#include "games/mines/view/placement.hpp"
#include "toolkit/widgets/board_cursor.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::mines {

/// Turns the pointer and the keys into moves.
class Controller {
public:
    /// `pointed` is the cell under the pointer. While `dragging`, the buttons belong to the camera.
    void update(const ui::Ui& ui, const Scene<Game>& scene, const Placement& place,
                std::optional<Cell> pointed, bool dragging);

    void serve_reader(ui::Ui& ui, const Scene<Game>& scene, std::string_view id, Cell cell);

    Mouse::Pressing pressing() const { return hand_.mouse.pressing(); }

    ui::BoardCursor cursor;
    /// The left button marks covered cells, for players who have no other. A long press then opens.
    bool flag_mode = false;

private:
    std::optional<MouseEvent> event_of(const ui::Ui& ui, std::optional<Face> face,
                                       const Placement& place);
    void follow_keys(const ui::Ui& ui, const Scene<Game>& scene);
    void use_cursor(const Scene<Game>& scene, bool opens);
    void play(const Scene<Game>& scene, Touch touch);

    Hand hand_;
    Revision seen_position_ = 0;
    /// The left button that is down stands for the right one.
    bool left_marks_ = false;
};

}  // namespace noripan::mines
