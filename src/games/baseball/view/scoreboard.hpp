#pragma once

#include "contract/scene.hpp"
#include "games/baseball/rules/game.hpp"
#include "games/baseball/view/speech.hpp"
#include "toolkit/widgets/panels.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::baseball {

/// One side's secret and tries, and after the game their review.
class Scoreboard {
public:
    /// `entry` is what is being typed, if that belongs here.
    void draw(ui::Ui& ui, const Scene<Game>& scene, Side side, Rect area,
              std::optional<std::u32string_view> entry);

private:
    /// Those of the last try light one by one.
    int lamps_lit(ui::Ui& ui, const Scene<Game>& scene, const std::vector<Try>& tries);
    void history(ui::Ui& ui, const Scene<Game>& scene, Side side, Rect& area, float row_height);

    ui::Scroll scroll_;
    TrySpeech speech_;
    float seen_height_ = 0;
    std::optional<std::size_t> seen_tries_;
    Instant pitched_at_;
    int heard_ = max_digits;
};

}  // namespace noripan::baseball
