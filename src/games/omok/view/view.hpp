#pragma once

#include "games/module.hpp"
#include "games/omok/view/goban.hpp"
#include "toolkit/widgets/board_cursor.hpp"

namespace noripan::omok {

class View {
public:
    static constexpr ViewParts has{.remarks = true, .result_card = true};
    static constexpr Colour badge_colour = rgb(0xA8741F);

    static void icon(const ui::Painter& paint, Rect square, Colour colour);
    static std::vector<Remark> remarks(Language in, const Game::Review& review);

    void board(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void cards(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);
    static void result_card(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

private:
    void follow_position(const ui::Ui& ui, const Scene<Game>& scene);
    void follow_keys(ui::Ui& ui, const Scene<Game>& scene);
    /// The point under the pointer.
    std::optional<Cell> follow_pointer(ui::Ui& ui, const Scene<Game>& scene, const Goban& goban);
    void stones(ui::Ui& ui, const Scene<Game>& scene, const Goban& goban) const;
    void invite(ui::Ui& ui, const Scene<Game>& scene, const Goban& goban, Cell point) const;
    void copy_moves(ui::Ui& ui, const Scene<Game>& scene);

    ui::BoardCursor cursor_;
    /// The position that the rest is about.
    std::optional<Revision> position_;
    std::vector<Ban> bans_;
    /// When each stone began to fall, in the order of play.
    std::vector<Instant> placed_at_;
    bool copied_ = false;
};

}  // namespace noripan::omok
