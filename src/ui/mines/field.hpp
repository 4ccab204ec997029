#pragma once

#include "games/mines/game.hpp"
#include "games/mines/mouse.hpp"
#include "ui/board_cursor.hpp"
#include "ui/mines/placement.hpp"
#include "ui/scene.hpp"
#include "ui/scroll.hpp"

namespace noripan::mines {

/// The cells: what the pointer and the keys do to them, and what the shader is told to paint.
class Field {
public:
    void draw(ui::Ui& ui, const ui::Scene<Game>& scene, Placement place);

    /// The cell under the pointer, or else the keyboard's while that shows.
    std::optional<Cell> cell_of_interest() const { return cell_of_interest_; }

private:
    void scroll_to(Cell cell, const Placement& place);
    void follow_mouse(const ui::Ui& ui, const ui::Scene<Game>& scene, std::optional<Cell> pointed);
    void follow_keys(const ui::Ui& ui, const ui::Scene<Game>& scene) const;
    void start_ripple(const ui::Ui& ui, const ui::Scene<Game>& scene);
    Colour colour_of(ui::Ui& ui, Cell cell, Face face, std::optional<Cell> pointed) const;
    void paint(ui::Ui& ui, const ui::Scene<Game>& scene, const Placement& place,
               std::optional<Cell> pointed);

    Mouse mouse_;
    ui::BoardCursor cursor_;
    ui::Scroll scroll_;

    std::optional<Ticket> seen_position_;
    std::optional<Ticket> seen_hint_;
    std::optional<Cell> cell_of_interest_;
    /// When each open cell's cover began to fade.
    Grid<std::optional<Instant>> opened_at_;

    std::shared_ptr<const Image> symbols_;
    const ui::Theme* symbols_theme_ = nullptr;
};

}  // namespace noripan::mines
