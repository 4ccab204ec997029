#pragma once

#include "games/baseball/game.hpp"
#include "ui/scene.hpp"
#include "ui/scroll.hpp"

namespace noripan::baseball {

class View {
public:
    using Game = baseball::Game;

    static void icon(const ui::Painter& paint, Rect square, Colour colour);
    static float least_width(const Setup& /*setup*/, float /*height*/) { return 460; }
    static std::vector<ui::Fact> inspect(const State& state);

    void board(ui::Ui& ui, const ui::Scene<Game>& scene, Rect area);
    static void cards(ui::Ui& ui, const ui::Scene<Game>& scene, ui::Column& column);

private:
    void follow_keys(ui::Ui& ui, const ui::Scene<Game>& scene);
    void keypad(ui::Ui& ui, const ui::Scene<Game>& scene, Rect area);
    void history(ui::Ui& ui, const ui::Scene<Game>& scene, Rect area, float row_height);

    void type(std::string_view text);
    void erase_last();
    void pitch(const ui::Scene<Game>& scene);

    /// The guess being typed. It holds what is wrong too, so that the refusal can name it.
    std::u32string entry_;
    /// The refusal on show is about the entry, until that is edited.
    bool entry_edited_ = false;
    ui::Scroll scroll_;
    std::size_t seen_tries_ = 0;
};

}  // namespace noripan::baseball
