#pragma once

#include "games/mines/view/autopilot.hpp"
#include "games/mines/view/field.hpp"
#include "games/mines/view/options.hpp"

namespace noripan::mines {

class View {
public:
    static constexpr Colour badge_colour = rgb(0x4A6FA5);

    static void icon(const ui::Painter& paint, Rect square, Colour colour);
    static Sound sound_of(const Move& move) {
        const auto* touch = std::get_if<Touch>(&move);
        return touch != nullptr && opens_cells(touch->kind) ? Sound::tile : Sound::flag;
    }

    static std::vector<Remark> remarks(Language in, const Review& review);
    void result_card(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

    void board(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void exercise(ui::Ui& ui, const Scene<Game>& scene, const Exercise<Game>& exercise, Rect area);
    void cards(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);
    std::string options(ui::Ui& ui, Setup& draft, std::string_view preset, ui::Column& column);

private:
    // The two layouts. Each draws the field, and returns the room for a message or the banner.
    Rect between_counters(ui::Ui& ui, const Scene<Game>& scene, Rect area, float side);
    Rect under_counters(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    /// Of a finished game, or of a replay as far as it has played.
    std::optional<Figures> shown_figures(const Scene<Game>& scene);
    ui::Message own_message(const ui::Ui& ui, const Scene<Game>& scene) const;

    Field field_;
    Autopilot autopilot_;
    Options options_;
    std::optional<Figures> figures_;
    Revision figures_at_ = 0;
    bool explains_ = false;
};

}  // namespace noripan::mines
