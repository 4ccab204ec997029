#pragma once

#include "ui/board_cursor.hpp"
#include "ui/inarow/goban.hpp"
#include "ui/scene.hpp"

namespace noripan::inarow {

class OmokView {
public:
    using Game = Omok;

    static void icon(const ui::Painter& paint, Rect square, Colour colour);
    static float least_width(const Game::Setup& setup, float height);
    static std::vector<ui::Fact> inspect(const Game::State& state);
    static std::vector<ui::Remark> remarks(Language in, const Game::Review& review);

    void board(ui::Ui& ui, const ui::Scene<Game>& scene, Rect area);
    void cards(ui::Ui& ui, const ui::Scene<Game>& scene, ui::Column& column);
    static void result_card(ui::Ui& ui, const ui::Scene<Game>& scene, ui::Column& column);

private:
    void follow_position(const ui::Ui& ui, const ui::Scene<Game>& scene);
    void follow_keys(ui::Ui& ui, const ui::Scene<Game>& scene);
    /// The point under the pointer.
    std::optional<Cell> follow_pointer(ui::Ui& ui, const ui::Scene<Game>& scene,
                                       const Goban& goban);
    void stones(ui::Ui& ui, const ui::Scene<Game>& scene, const Goban& goban) const;
    void invite(ui::Ui& ui, const ui::Scene<Game>& scene, const Goban& goban, Cell point) const;
    void copy_moves(ui::Ui& ui, const ui::Scene<Game>& scene);

    ui::BoardCursor cursor_;
    /// The position that the rest is about.
    std::optional<Ticket> position_;
    std::vector<Ban> bans_;
    /// When each stone began to fall, in the order of play.
    std::vector<Instant> placed_at_;
    bool copied_ = false;
};

}  // namespace noripan::inarow
