#pragma once

#include "contract/scene.hpp"
#include "games/baseball/rules/game.hpp"
#include "toolkit/widgets/panels.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::baseball {

/// Suggests guesses for a game that is played elsewhere, and takes down their scores.
class Helper {
public:
    void draw(ui::Ui& ui, const Scene<Game>& scene, Rect area);

private:
    void follow_game(const Scene<Game>& scene);
    /// Loads a row into the fields, or with none goes back to adding.
    void correct(const Scene<Game>& scene, std::optional<std::size_t> row);
    void rows(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void fields(ui::Ui& ui, const Scene<Game>& scene, Rect row);
    void score_buttons(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void report(const Scene<Game>& scene, Score score);
    ui::Message message(const ui::Ui& ui, const Scene<Game>& scene) const;

    std::string guess_;
    std::string score_;
    /// The row that the next report replaces.
    std::optional<std::size_t> correcting_;
    bool score_unreadable_ = false;
    bool suggested_ = false;
    Revision seen_position_ = 0;
    ui::Scroll scroll_;
};

}  // namespace noripan::baseball
