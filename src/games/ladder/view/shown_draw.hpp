#pragma once

#include "contract/scene.hpp"
#include "games/ladder/text/draw.hpp"
#include "toolkit/ui.hpp"

namespace noripan::ladder {

/// The player's own date.
Day day_in(const ui::Ui& ui);

/// A dealt draw, with all that a screen or an export says about it.
struct ShownDraw {
    ShownDraw(const ui::Ui& ui, const Scene<Game>& scene);

    /// For a chat: the seal alone while the ladder is covered.
    std::string as_chat_text() const;
    /// Such as "ladder-6328ad7d.png".
    std::string file_name(std::string_view ending) const;

    const Group& group;
    const Visible& visible;
    Circumstances circumstances;
    Language language;
    Day today;
};

}  // namespace noripan::ladder
