#include "games/baseball/view/keypad.hpp"

#include "games/baseball/text/game.hpp"
#include "games/baseball/text/speech.hpp"
#include "toolkit/widgets/board_speech.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::baseball {
namespace {

using namespace ui;

struct KeyPlaces {
    std::array<Rect, 10> digits;
    Rect erase;
    Rect pitch;
    Rect memo;
};

KeyPlaces places_in(Rect area) {
    KeyPlaces places;
    if (area.width > 2 * area.height) {
        const auto key = [&](int column, int row) {
            return area.row(row, 2, 4).column(column, 7, 4);
        };
        for (int digit = 0; digit < 10; ++digit) {
            places.digits[digit] = key(digit % 5, digit / 5);
        }
        places.memo = key(5, 0);
        places.erase = key(6, 0);
        places.pitch = Rect::between(key(5, 1).origin(), area.at(1, 1));
        return places;
    }
    const float gap = area.width > 260 ? size::gap : 5;
    places.memo = area.cut_bottom(area.width > 260 ? 38 : 30, gap);
    const auto key = [&](int place) {
        return area.row(place / 3, 4, gap).column(place % 3, 3, gap);
    };
    for (int digit = 0; digit < 10; ++digit) {
        places.digits[digit] = key(digit == 0 ? 10 : digit - 1);
    }
    places.erase = key(9);
    places.pitch = key(11);
    return places;
}

Memo next_memo(Memo memo, int digits) {
    if (memo.kind != Memo::Kind::fixed) {
        return {static_cast<Memo::Kind>(static_cast<int>(memo.kind) + 1)};
    }
    return memo.place + 1 < digits ? Memo{Memo::Kind::fixed, memo.place + 1} : Memo{};
}

/// As on paper: a cross, a ring, or the number of the place.
void draw_memo(Ui& ui, Rect corner, Memo memo) {
    const Rect sign = corner.inset(corner.width * 0.18F);
    if (memo.kind == Memo::Kind::out) {
        icon::close(ui.paint, sign, ui.theme.bad);
    } else if (memo.kind == Memo::Kind::in) {
        ui.paint.ring(sign.centre(), sign.width * 0.36F, ui.theme.good, 2);
    } else if (memo.kind == Memo::Kind::fixed) {
        ui.paint.fill(sign.inset(-1), ui.theme.warning, 4);
        ui.paint.text(corner, std::to_string(memo.place + 1),
                      TextStyle{ui.theme.on_colour, std::min(sign.height, size::small_text)}
                          .bold()
                          .centred());
    }
}

void draw_key(Ui& ui, Rect rect, int digit, Memo memo, Interaction interaction) {
    const Theme& theme = ui.theme;
    const bool out = memo.kind == Memo::Kind::out;
    const bool there = !out && memo.kind != Memo::Kind::blank;
    ui.paint.fill(rect, under_pointer(ui, out ? theme.side : theme.control, interaction),
                  size::corner);
    if (there) {
        ui.paint.outline(rect, memo.kind == Memo::Kind::in ? theme.good : theme.warning,
                         size::corner, 2);
    } else if (theme.choice != ThemeChoice::dark) {
        ui.paint.outline(rect, theme.line, size::corner);
    }
    const TextStyle style{out ? theme.dim : theme.text,
                          std::clamp(rect.height * 0.42F, size::heading_text, 32.0F)};
    ui.paint.text(rect, std::to_string(digit), style.bold().centred());
    if (out) {
        ui.paint.fill(rect.centred(style.size, 2), theme.dim);
    }
    if (interaction.focused) {
        focus_ring(ui, rect, size::corner);
    }
}

}  // namespace

Keypad::Pressed Keypad::draw(Ui& ui, const Scene<Game>& scene, Rect area, Keys keys) {
    const KeyPlaces places = places_in(area);
    const bool takes_memos = !scene.visible.awaits_secret;
    marking_ &= takes_memos;
    // Enter belongs to the guess, and must not bring this cursor out.
    if (takes_memos && !ui.pressed_or_repeated(Key::enter)) {
        cursor_.update(ui, {10, 1});
    }
    Pressed pressed;
    for (const int digit : {1, 2, 3, 4, 5, 6, 7, 8, 9, 0}) {
        pressed.digit = digit_key(ui, scene, places.digits[digit], digit) ? digit : pressed.digit;
    }
    cursor_.draw(ui, places.digits[cursor_.cell().x], size::corner);
    if (keys == Keys::digits) {
        return pressed;
    }

    const float text_size = places.erase.width < 80 ? size::small_text : size::heading_text;
    pressed.erase = button(
        ui, "baseball/erase", places.erase, ui.say(words::erase),
        {.icon = places.erase.width < 50 ? icon::previous : nullptr, .text_size = text_size});
    pressed.pitch = button(ui, "baseball/pitch", places.pitch,
                           ui.say(scene.visible.awaits_secret ? words::set : words::pitch),
                           {.primary = true, .text_size = text_size});
    marking_ = marking_ != button(ui, "baseball/memo", places.memo,
                                  ui.say(marking_ ? words::memo_on : words::memo),
                                  {.selected = marking_,
                                   .enabled = takes_memos,
                                   .icon = places.memo.width < 150 ? icon::pencil : nullptr,
                                   .text_size = size::small_text});
    return pressed;
}

std::string Keypad::id_at_cursor() const {
    return fmt::format("baseball/key/{}", cursor_.cell().x);
}

/// True when it is to be typed.
bool Keypad::digit_key(Ui& ui, const Scene<Game>& scene, Rect rect, int digit) {
    const bool takes_memos = !scene.visible.awaits_secret;
    const Memo memo = scene.visible.sheets[scene.visible.in_hand()].memos[digit];
    const float side = std::min(std::min(rect.width, rect.height) * 0.44F, 30.0F);
    const Rect corner{rect.right() - side, rect.y, side, side};
    const std::string memo_id = fmt::format("baseball/memo/{}", digit);
    const std::string key_id = fmt::format("baseball/key/{}", digit);
    const std::string noted = takes_memos ? describe(ui.language, memo) : "";
    // Of two targets that overlap, the first gets the pointer. A finger has its long press.
    const Interaction on_corner =
        takes_memos ? ui.pointer_target(memo_id, ui.by_finger ? Rect{} : corner,
                                        ui.say(spoken::memo_of, digit), {.text = noted})
                    : Interaction{};
    const Interaction on_key =
        ui.control(key_id, rect, spoken_list({std::to_string(digit), noted}),
                   {.enabled = !ui.read_only, .text = std::to_string(digit)});
    ui.silently([&] { draw_key(ui, rect, digit, memo, on_key); });

    if (!takes_memos) {
        return on_key.clicked;
    }
    draw_memo(ui, corner, memo);
    ui.offer_finger(rect, FingerUse::mark);
    if (memo == Memo{} && (marking_ || on_key.hovered || on_corner.hovered)) {
        icon::pencil(ui.paint, corner.inset(side * 0.28F),
                     on_corner.hovered ? ui.theme.accent : ui.theme.dim);
    }
    if (on_corner.hovered) {
        ui.explain(corner, ui.say(words::memo_help));
    }
    const auto* press = ui.event_as<ButtonChanged>();
    const bool right_click = press != nullptr && press->down && press->button == Button::right;
    const bool by_key =
        cursor_.shown() && cursor_.cell().x == digit && BoardCursor::pressed(ui, Key::space);
    if (on_corner.clicked || by_key || (on_key.clicked && marking_) ||
        (on_key.hovered && right_click)) {
        scene.play(Note{digit, next_memo(memo, scene.setup.rules.digits)});
    } else if (on_corner.hovered && right_click && memo != Memo{}) {
        scene.play(Note{digit});
    }
    return on_key.clicked && !marking_;
}

}  // namespace noripan::baseball
