#pragma once

#include "contract/scene.hpp"
#include "games/ladder/view/draw_layout.hpp"
#include "games/ladder/view/traces.hpp"
#include "toolkit/widgets/board_cursor.hpp"
#include "toolkit/widgets/panels.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ladder {

/// A draw's names, ladder, cover and results, and what the pointer and the keys do to them.
class DrawBoard {
public:
    void draw(ui::Ui& ui, const Scene<Game>& scene, Rect area);

    Traces& traces() { return traces_; }
    const Traces& traces() const { return traces_; }
    /// While it is on, a click on a name picks it for a swap and reveals nothing.
    bool swapping() const { return swapping_; }
    void toggle_swapping();

private:
    void keep_in_view(ui::Ui& ui, const Scene<Game>& scene, const DrawLayout& layout);
    void own_gaps(ui::Ui& ui, const Scene<Game>& scene, const Drawing& drawing);
    void paths(ui::Ui& ui, const Scene<Game>& scene, const Drawing& drawing) const;
    void names(ui::Ui& ui, const Scene<Game>& scene, const Drawing& drawing, float text_size);
    void results(ui::Ui& ui, const Scene<Game>& scene, const Drawing& drawing, float text_size);
    void follow_keys(ui::Ui& ui, const Scene<Game>& scene, const Drawing& drawing);
    void press_name(const ui::Ui& ui, const Scene<Game>& scene, int rail);
    void press_result(const ui::Ui& ui, const Scene<Game>& scene, int rail);

    Traces traces_;
    ui::Scroll scroll_;
    /// Row 0 is the names and the last the results, with the own rows between until the reveal.
    ui::BoardCursor cursor_;
    bool swapping_ = false;
    std::optional<int> picked_;
    std::optional<int> dragged_;
};

}  // namespace noripan::ladder
