#pragma once

#include "games/ladder/view/form/draft.hpp"

namespace noripan::ladder {

/// Saves the form's people under a name, and brings them back.
class GroupsCard {
public:
    void draw(ui::Ui& ui, const Scene<Game>& scene, Draft& draft, ui::Column& column);

private:
    void saved_group(ui::Ui& ui, const Scene<Game>& scene, Draft& draft, Rect row,
                     const std::string& name);

    std::string typed_name_;
    std::string asking_to_delete_;
};

/// What a group has drawn and who got what, the latest first. A click opens one.
void history_card(ui::Ui& ui, const Scene<Game>& scene, std::span<const PastDraw> draws,
                  ui::Column& column);

}  // namespace noripan::ladder
