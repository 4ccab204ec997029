#pragma once

#include "contract/scene.hpp"
#include "games/ladder/view/drawing.hpp"
#include "games/ladder/view/traces.hpp"
#include "toolkit/widgets/board_cursor.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ladder {

/// The 5x5 ladder that the player builds.
class ClassicView {
public:
    void board(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void cards(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column) const;

private:
    void draw_ladder(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void operations(ui::Ui& ui, const Scene<Game>& scene, Rect row);
    void picture_panel(ui::Ui& ui, const Ladder& ladder, Rect panel);
    void copy_picture(const ui::Ui& ui, const Ladder& ladder);
    void follow_keys(ui::Ui& ui, const Scene<Game>& scene, const Drawing& drawing);
    void rungs(ui::Ui& ui, const Scene<Game>& scene, const Drawing& drawing);
    void players(ui::Ui& ui, const Scene<Game>& scene, const Drawing& drawing);
    void results(ui::Ui& ui, const Scene<Game>& scene, const Drawing& drawing) const;
    void trace(const ui::Ui& ui, const Scene<Game>& scene, int rail);
    ui::Message message(ui::Ui& ui, const Scene<Game>& scene) const;

    /// Row 0 is the names, and the rest are the rows of gaps.
    ui::BoardCursor cursor_;
    Traces traces_;
    std::optional<Revision> seen_position_;
    bool analysing_ = false;
    bool displaying_ = false;
    bool copied_ = false;
};

}  // namespace noripan::ladder
