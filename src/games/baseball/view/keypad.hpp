#pragma once

#include "contract/scene.hpp"
#include "games/baseball/rules/game.hpp"
#include "toolkit/widgets/board_cursor.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::baseball {

/// The ten digits, Erase and Pitch. Each digit also carries the player's memo: out, in, or fixed in
/// a place.
class Keypad {
public:
    enum class Keys { all, digits };

    struct Pressed {
        std::optional<int> digit;
        bool erase = false;
        bool pitch = false;
    };

    /// As on a telephone, or in two rows where the area is wide.
    Pressed draw(ui::Ui& ui, const Scene<Game>& scene, Rect area, Keys keys = Keys::all);

    int digit_at_cursor() const { return cursor_.cell().x; }
    std::string id_at_cursor() const;
    bool cursor_shown() const { return cursor_.shown(); }
    void hide_cursor() { cursor_ = ui::BoardCursor(cursor_.cell()); }

private:
    bool digit_key(ui::Ui& ui, const Scene<Game>& scene, Rect rect, int digit);

    ui::BoardCursor cursor_;
    /// The keys mark their digits, and type nothing.
    bool marking_ = false;
};

}  // namespace noripan::baseball
