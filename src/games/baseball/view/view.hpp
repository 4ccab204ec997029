#pragma once

#include "games/baseball/view/helper.hpp"
#include "games/baseball/view/keypad.hpp"
#include "games/baseball/view/scoreboard.hpp"

namespace noripan::baseball {

class View {
public:
    static constexpr Colour badge_colour = rgb(0x1F7A4D);

    static void icon(const ui::Painter& paint, Rect square, Colour colour);
    static Sound sound_of(const Move& move) {
        return std::holds_alternative<Guess>(move) ? Sound::bat : Sound::move;
    }

    void board(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void exercise(ui::Ui& ui, const Scene<Game>& scene, const Exercise<Game>& exercise, Rect area);
    static std::string options(ui::Ui& ui, Setup& draft, std::string_view preset,
                               ui::Column& column);
    void analysis_card(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

private:
    void follow_game(const ui::Ui& ui, const Scene<Game>& scene);
    void follow_keys(ui::Ui& ui, const Scene<Game>& scene);
    void follow_keypad(ui::Ui& ui, const Scene<Game>& scene, Rect keys);
    void mark_digits(ui::Ui& ui, const Scene<Game>& scene, Rect keys);
    /// Cuts the keypad and the message from the side of the area or, if that is narrow, its foot.
    void controls(ui::Ui& ui, const Scene<Game>& scene, Rect& area);
    void serve_reader(ui::Ui& ui) const;
    void type(std::string_view text);
    void erase_last();
    void pitch(const Scene<Game>& scene);

    /// The guess being typed. It holds what is wrong too, so that the refusal can name it.
    std::u32string entry_;
    /// The refusal on show is about the entry, until that is edited.
    bool entry_edited_ = false;
    /// Tells one turn from the next.
    std::tuple<std::size_t, Side, bool> seen_turn_;
    /// Of the last hint that was put in the entry, or the last try at an exercise.
    Revision seen_position_ = 0;

    std::array<Scoreboard, 2> scoreboards_;
    Keypad keypad_;
    Helper helper_;
    int list_page_ = 1;
};

}  // namespace noripan::baseball
