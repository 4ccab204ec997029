#pragma once

#include "ui/board_cursor.hpp"
#include "ui/ladder/drawing.hpp"
#include "ui/scene.hpp"

namespace noripan::ladder {

class View {
public:
    using Game = ladder::Game;

    static void icon(const ui::Painter& paint, Rect square, Colour colour);
    static float least_width(const Setup& /*setup*/, float /*height*/) { return 340; }
    static std::vector<ui::Fact> inspect(const State& state);

    void board(ui::Ui& ui, const ui::Scene<Game>& scene, Rect area);
    void cards(ui::Ui& ui, const ui::Scene<Game>& scene, ui::Column& column) const;

private:
    void notice_changes(const ui::Ui& ui, const ui::Scene<Game>& scene);
    void operations(ui::Ui& ui, const ui::Scene<Game>& scene, Rect row);
    void picture_panel(ui::Ui& ui, const Ladder& ladder, Rect panel);
    void copy_picture(const ui::Ui& ui, const Ladder& ladder);
    void follow_keys(ui::Ui& ui, const ui::Scene<Game>& scene, const Drawing& drawing);
    void rungs(ui::Ui& ui, const ui::Scene<Game>& scene, const Drawing& drawing);
    void players(ui::Ui& ui, const ui::Scene<Game>& scene, const Drawing& drawing);
    void results(ui::Ui& ui, const ui::Scene<Game>& scene, const Drawing& drawing) const;
    void trace(const ui::Ui& ui, const ui::Scene<Game>& scene, int rail);
    ui::Message message(ui::Ui& ui, const ui::Scene<Game>& scene) const;
    float progress_of(ui::Ui& ui, const Path& path) const;

    /// Row 0 is the names, and the rest are the rows of gaps.
    ui::BoardCursor cursor_;
    /// When each player's trace set off.
    std::vector<std::optional<Instant>> set_off_at_;
    std::optional<Ticket> seen_position_;
    bool analysing_ = false;
    bool displaying_ = false;
    bool copied_ = false;
};

}  // namespace noripan::ladder
