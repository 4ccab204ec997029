#pragma once

#include "contract/scene.hpp"
#include "games/ladder/rules/game.hpp"
#include "toolkit/widgets/panels.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ladder {

/// A draw's seal: a small badge, and the page behind it that explains it and verifies a saved draw.
class SealPage {
public:
    static float badge_width(const ui::Ui& ui);
    void badge(ui::Ui& ui, Rect rect, const Visible& draw);

    bool is_open() const { return open_; }
    void draw(ui::Ui& ui, const Scene<Game>& scene, Rect area);

private:
    /// A saved game that was opened to be verified. That of another game is blank.
    struct Checked {
        Setup setup;
        Visible visible;
    };

    void verification(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

    bool open_ = false;
    /// The seal that a saved draw is held against.
    std::string claimed_;
    ui::Scroll scroll_;
    std::optional<Checked> checked_;
    Revision checked_file_ = 0;
};

}  // namespace noripan::ladder
