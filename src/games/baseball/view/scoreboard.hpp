#pragma once

#include "games/baseball/rules/game.hpp"
#include "games/module.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::baseball {

/// One side's secret and tries, and after the game their review.
class Scoreboard {
public:
    /// `entry` is what is being typed, if that belongs here.
    void draw(ui::Ui& ui, const Scene<Game>& scene, Side side, Rect area,
              std::optional<std::u32string_view> entry);

private:
    void history(ui::Ui& ui, const Scene<Game>& scene, Side side, Rect& area, float row_height);

    ui::Scroll scroll_;
    float seen_height_ = 0;
};

}  // namespace noripan::baseball
