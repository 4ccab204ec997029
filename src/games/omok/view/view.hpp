#pragma once

#include "contract/scene.hpp"
#include "games/omok/view/analysis/analysis_page.hpp"
#include "games/omok/view/analysis/record_cards.hpp"
#include "games/omok/view/match_page.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::omok {

class View {
public:
    static constexpr Colour badge_colour = rgb(0xA8741F);
    static void icon(const ui::Painter& paint, Rect square, Colour colour);
    static Sound sound_of(const Move& move) {
        return std::holds_alternative<Cell>(move) ? Sound::stone : Sound::move;
    }
    static std::vector<Remark> remarks(Language in, const Game::Review& review);

    void board(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void exercise(ui::Ui& ui, const Scene<Game>& scene, const Exercise<Game>& exercise, Rect area);
    void cards(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);
    void menu(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);
    static std::string options(ui::Ui& ui, Game::Setup& draft, std::string_view preset,
                               ui::Column& column);
    static void start(const Scene<Game>& scene, const Game::Setup& draft);
    void result_card(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

private:
    bool has_row_1_on_top(const Scene<Game>& scene) const;
    void flip(const Scene<Game>& scene);
    void board_card(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);
    void copy_moves(ui::Ui& ui, const Scene<Game>& scene);
    void copy_picture(ui::Ui& ui, const Scene<Game>& scene);

    MatchPage match_;
    AnalysisPage analysis_;
    RecordCards record_cards_;
    BoardControl exercise_board_;
    /// A .psq is shown as its program shows it, whatever the switch says, until it is flipped.
    bool psq_flipped_ = false;
    /// The positions that were last copied.
    Revision moves_copied_ = 0;
    Revision picture_copied_ = 0;
};

}  // namespace noripan::omok
