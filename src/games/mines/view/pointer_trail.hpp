#pragma once

#include "contract/scene.hpp"
#include "games/mines/rules/mouse.hpp"
#include "games/mines/view/placement.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::mines {

/// The recorded pointer at one moment of a replay, and the way that it came.
class PointerTrail {
public:
    explicit PointerTrail(const Playback<Game>& playback);

    /// None in a game that was played without a mouse.
    std::optional<Cell> cell() const;
    Mouse::Pressing pressing() const { return mouse_.pressing(); }

    void draw(ui::Ui& ui, const Placement& place) const;

private:
    Millis now_;
    /// Oldest first.
    std::vector<PointerEvent> events_;
    Mouse mouse_;
};

}  // namespace noripan::mines
