#pragma once

#include "contract/scene.hpp"
#include "games/inarow/view/move_speech.hpp"
#include "games/tictactoe/rules/game.hpp"
#include "games/tictactoe/solver/perfect_play.hpp"
#include "games/tictactoe/view/look_ahead.hpp"
#include "toolkit/widgets/board_cursor.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::tictactoe {

class View {
public:
    static constexpr Colour badge_colour = rgb(0x7A56C2);

    static void icon(const ui::Painter& paint, Rect square, Colour colour);
    static Sound sound_of(Cell /*move*/) { return Sound::pencil; }

    void board(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void exercise(ui::Ui& ui, const Scene<Game>& scene, const Exercise<Game>& exercise, Rect area);
    static std::string options(ui::Ui& ui, Game::Setup& draft, std::string_view preset,
                               ui::Column& column);

    void inspector_section(ui::Ui& ui, const Game::State& state, ui::Column& column) {
        look_ahead_.draw(ui, state.position, column);
    }

private:
    void grid(ui::Ui& ui, const Scene<Game>& scene, Rect board);
    void speak(ui::Ui& ui, const Scene<Game>& scene);
    void notice_new_marks(const ui::Ui& ui, const Scene<Game>& scene);
    void cell(ui::Ui& ui, const Scene<Game>& scene, Rect rect, Cell cell);

    ui::BoardCursor cursor_{{1, 1}};
    /// When each mark began to be drawn.
    Grid<std::optional<Instant>> marked_at_{{3, 3}, Instant{}};
    Instant last_mark_at_;
    LookAhead look_ahead_;
    inarow::MoveSpeech moves_;
};

}  // namespace noripan::tictactoe
