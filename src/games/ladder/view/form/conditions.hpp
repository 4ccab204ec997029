#pragma once

#include "games/ladder/view/form/draft.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ladder {

/// The conditions that suit the chosen stakes. True when the player asks for the page of pairs.
bool condition_controls(ui::Ui& ui, const Scene<Game>& scene, Draft& draft, ui::Column& column);

/// Says who is kept apart from whom. It is a page of its own because the form may be on a
/// projector.
class PairsPage {
public:
    /// True when the player is done with it.
    bool draw(ui::Ui& ui, Draft& draft, Rect area);

private:
    void people(ui::Ui& ui, Draft& draft, ui::Column& column);

    /// The key of the first of a new pair.
    std::string picked_;
    ui::Scroll scroll_;
};

}  // namespace noripan::ladder
