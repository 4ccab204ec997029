#pragma once

#include "contract/scene.hpp"
#include "games/mines/rules/game.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::mines {

/// Lets the computer play, by asking for hints and following them.
class Autopilot {
public:
    /// Call in every pass in which the board is shown.
    void drive(ui::Ui& ui, const Scene<Game>& scene);
    void card(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

    /// Too fast for its reasons to be read.
    bool racing() const { return pace_ == Pace::race; }

    /// Whether it made the move that led to a position.
    bool reached(Revision position) const { return reached_ == position; }

private:
    enum class Pace { off, watch, race };

    void follow(const Scene<Game>& scene, const Hint& hint);
    void step(const Scene<Game>& scene);
    void switch_to(Pace pace) { pace_ = pace_ == pace ? Pace::off : pace; }

    Pace pace_ = Pace::off;
    bool just_moved_ = false;
    Revision reached_ = 0;
    bool deal_had_failed_ = false;
    std::optional<Instant> hint_seen_at_;
};

}  // namespace noripan::mines
