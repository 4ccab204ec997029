#pragma once

#include "contract/scene.hpp"
#include "games/ladder/view/drawing.hpp"
#include "toolkit/widgets/board_cursor.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ladder {

/// A ladder on which the player chooses a name or a result.
class ExerciseView {
public:
    void draw(ui::Ui& ui, const Scene<Game>& scene, const Task& task, Rect area);

private:
    void ends(ui::Ui& ui, const Scene<Game>& scene, const Task& task, const Drawing& drawing);

    ui::BoardCursor cursor_;
    std::optional<Revision> seen_position_;
    Instant set_off_at_;
};

}  // namespace noripan::ladder
