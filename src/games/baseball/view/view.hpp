#pragma once

#include "games/baseball/view/helper.hpp"
#include "games/baseball/view/memo_pad.hpp"
#include "games/baseball/view/scoreboard.hpp"

namespace noripan::baseball {

class View {
public:
    static constexpr ViewParts has{.analysis_card = true};

    static void icon(const ui::Painter& paint, Rect square, Colour colour);
    static float min_width(const Setup& /*setup*/, float /*height*/) { return 460; }

    void board(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void cards(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);
    void analysis_card(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

private:
    void follow_game(const ui::Ui& ui, const Scene<Game>& scene);
    void follow_keys(ui::Ui& ui, const Scene<Game>& scene);
    void keypad(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void type(std::string_view text);
    void erase_last();
    void pitch(const Scene<Game>& scene);

    /// The guess being typed. It holds what is wrong too, so that the refusal can name it.
    std::u32string entry_;
    /// The refusal on show is about the entry, until that is edited.
    bool entry_edited_ = false;
    /// Tells one turn from the next.
    std::tuple<std::size_t, Side, bool> seen_turn_;
    Revision seen_hint_ = 0;

    std::array<Scoreboard, 2> scoreboards_;
    MemoPad memo_pad_;
    Helper helper_;
    int list_page_ = 1;
};

}  // namespace noripan::baseball
