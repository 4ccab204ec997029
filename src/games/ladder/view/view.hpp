#pragma once

#include "games/ladder/view/chances.hpp"
#include "games/ladder/view/classic_view.hpp"
#include "games/ladder/view/draw_view.hpp"
#include "games/ladder/view/exercise_view.hpp"
#include "games/ladder/view/form/draw_form.hpp"

namespace noripan::ladder {

/// Shows the classic ladder, a draw, or the form that sets one up.
class View {
public:
    static constexpr Colour badge_colour = rgb(0xB8503C);

    static void icon(const ui::Painter& paint, Rect square, Colour colour);
    static Sound sound_of(const Move& move) {
        return std::holds_alternative<Trace>(move) ? Sound::slide : Sound::pencil;
    }

    void board(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void exercise(ui::Ui& ui, const Scene<Game>& scene, const Exercise<Game>& exercise, Rect area) {
        exercise_.draw(ui, scene, exercise.task, area);
    }
    void cards(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);
    bool fills_window() const { return draw_.presenting(); }

private:
    bool shows_form(const Scene<Game>& scene) const;

    ChanceTables chances_;
    ClassicView classic_;
    DrawView draw_;
    DrawForm form_;
    ExerciseView exercise_;
    /// The form is open in front of a draw.
    bool editing_ = false;
    bool showed_form_ = false;
};

}  // namespace noripan::ladder
