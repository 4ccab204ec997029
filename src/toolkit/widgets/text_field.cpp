#include "toolkit/widgets/text_field.hpp"

#include <algorithm>
#include <limits>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_layout.hpp"

namespace noripan::ui {
namespace {

std::optional<std::size_t> caret_after(const KeyPressed& key, const TextEdit& edit,
                                       const TextLayout& layout) {
    constexpr float far = std::numeric_limits<float>::max();
    constexpr float lines_per_page = 10;
    const Point at = layout.caret_at(edit.caret()).centre();
    const auto lines_down = [&](float lines) {
        return layout.place_at(at + Point{0, lines * layout.line_height()});
    };
    const auto [from, to] = edit.selection();
    const bool collapses = from != to && !key.modifiers.shift;
    switch (key.key) {
    case Key::left: return collapses ? from : edit.place_beside(false, key.modifiers.ctrl);
    case Key::right: return collapses ? to : edit.place_beside(true, key.modifiers.ctrl);
    case Key::up: return lines_down(-1);
    case Key::down: return lines_down(1);
    case Key::page_up: return lines_down(-lines_per_page);
    case Key::page_down: return lines_down(lines_per_page);
    case Key::home: return key.modifiers.ctrl ? 0 : layout.place_at({0, at.y});
    case Key::end: return key.modifiers.ctrl ? edit.text().size() : layout.place_at({far, at.y});
    default: return std::nullopt;
    }
}

/// One field for the length of a pass.
class Box {
public:
    Box(Ui& ui, std::string_view id, Rect rect, std::string_view name, std::string& text,
        bool many_lines)
        : ui_(ui),
          edit_(ui.edit),
          id_(id),
          name_(name),
          rect_(rect),
          inside_(rect.inset(size::gap, many_lines ? 6 : 0)),
          text_(text),
          many_lines_(many_lines) {
        inside_.width -= many_lines ? size::gap : 0;
    }

    /// Says whether the caret may have moved.
    bool take_input() {
        Rect target = rect_;
        target.width -= many_lines_ ? Scroll::bar_room : 0;
        handling_ = ui_.read_only ? Interaction{} : ui_.surface_target(id_, target);
        const bool filled = !ui_.read_only && ui_.reader_does(ReaderActed::Deed::fill, id_);
        if (handling_.grabbed || filled || ui_.reader_does(ReaderActed::Deed::press, id_)) {
            ui_.focus.give(id_);
        }
        focused_ = ui_.takes_focus(id_, rect_);
        if (!focused_) {
            return false;
        }
        ui_.editing_text = true;
        ui_.focus.claim_text();

        if (std::u32string text = to_code_points(text_);
            edit_.field() != id_ || edit_.text() != text) {
            edit_.open(id_, std::move(text));
            just_opened_ = true;
            if (!many_lines_) {
                edit_.select_all();
            }
        }
        const std::u32string before = edit_.text();
        const bool moved = follow_event();
        if (edit_.text() != before) {
            text_ = to_utf8(edit_.text());
            ui_.screen.unfinished = true;
        }
        return moved;
    }

    TextLayout lay_out() const {
        return {ui_.paint, to_code_points(text_),
                many_lines_ ? std::optional(inside_.width) : std::nullopt};
    }

    void draw_frame(const FieldLook& look) {
        ui_.paint.fill(
            rect_, under_pointer(ui_, ui_.theme.card, {.hovered = handling_.hovered && !focused_}),
            size::corner);
        const Colour rim = focused_ ? ui_.theme.accent : ui_.theme.line;
        ui_.paint.outline(rect_, look.faulty ? ui_.theme.bad : rim, size::corner,
                          focused_ || look.faulty ? 2 : 1);
        ui_.describe(id_, rect_, name_,
                     {.role = WidgetRole::field,
                      .text = text_,
                      .caret = focused_ ? static_cast<int>(edit_.caret()) : 0});
        const std::string_view placeholder = look.sample.empty() ? name_ : look.sample;
        if (Column column{inside_.x, inside_.y, inside_.width}; text_.empty() && many_lines_) {
            ui_.paint.clipped(inside_,
                              [&] { paragraph(ui_, column, placeholder, {ui_.theme.dim}); });
        } else if (text_.empty()) {
            ui_.paint.text(inside_, placeholder, {ui_.theme.dim});
        }
    }

    /// `origin` is where the layout's top left lies on screen.
    void draw_text(const TextLayout& layout, Point origin) {
        // The click that enters a line selects it all, and only a later one places the caret.
        const bool dragging = handling_.held && ui_.event_as<PointerMoved>() != nullptr;
        if (focused_ && ((handling_.grabbed && (many_lines_ || !just_opened_)) || dragging)) {
            edit_.move_to(layout.place_at(ui_.pointer() - origin), dragging);
        }
        ui_.paint.clipped(inside_.inset(-2, 0), [&] {
            ui_.silently([&] { layout.draw(ui_, origin, focused_ ? &edit_ : nullptr); });
        });
        if (focused_) {
            ui_.screen.caret =
                ui_.paint.to_pixels(layout.caret_at(edit_.composition().from).moved(origin));
        }
    }

    Rect inside() const { return inside_; }
    bool focused() const { return focused_; }
    bool overflowed() const { return overflowed_; }

private:
    bool follow_event() {
        if (const auto* typed = ui_.field_event_as<TextTyped>()) {
            insert(typed->text);
        } else if (const auto* composed = ui_.field_event_as<TextComposed>()) {
            edit_.compose(to_code_points(composed->text));
        } else if (const auto* key = ui_.field_event_as<KeyPressed>()) {
            follow_key(*key);
        } else if (!ui_.read_only && ui_.reader_does(ReaderActed::Deed::fill, id_)) {
            edit_.select_all();
            paste(ui_.field_event_as<ReaderActed>()->text);
        } else {
            return false;
        }
        return true;
    }

    void follow_key(const KeyPressed& key) {
        if (const auto place = caret_after(key, edit_, lay_out())) {
            edit_.move_to(*place, key.modifiers.shift);
        } else if (key.key == Key::backspace || key.key == Key::erase) {
            if (edit_.selected().empty()) {
                edit_.move_to(edit_.place_beside(key.key == Key::erase, key.modifiers.ctrl), true);
            }
            edit_.insert({});
        } else if (key.key == Key::enter && many_lines_ && !key.modifiers.ctrl) {
            insert("\n");
        } else if (key.modifiers.ctrl) {
            follow_shortcut(key);
        }
    }

    void follow_shortcut(const KeyPressed& key) {
        if (key.key == Key{'a'}) {
            edit_.select_all();
        } else if (key.key == Key{'v'}) {
            paste(ui_.host.clipboard());
        } else if ((key.key == Key{'c'} || key.key == Key{'x'}) && !edit_.selected().empty()) {
            ui_.host.set_clipboard(to_utf8(edit_.selected()));
            if (key.key == Key{'x'}) {
                edit_.insert({});
            }
        } else if (key.key == Key{'z'} && !key.modifiers.shift) {
            edit_.undo();
        } else if (key.key == Key{'z'} || key.key == Key{'y'}) {
            edit_.redo();
        }
    }

    void paste(const std::string& text) {
        const std::string pasted = with_plain_line_ends(text);
        insert(many_lines_ ? pasted : std::string(trim(excerpt(pasted, longest_text))));
    }

    void insert(std::string_view typed) {
        const std::u32string added = to_code_points(typed);
        overflowed_ = edit_.text().size() - edit_.selected().size() + added.size() > longest_text;
        if (!overflowed_) {
            edit_.insert(added);
        }
    }

    Ui& ui_;
    TextEdit& edit_;
    std::string_view id_;
    std::string_view name_;
    Rect rect_;
    Rect inside_;
    std::string& text_;
    bool many_lines_;
    Interaction handling_;
    bool focused_ = false;
    bool just_opened_ = false;
    bool overflowed_ = false;
};

}  // namespace

bool text_field(Ui& ui, std::string_view id, Rect rect, std::string_view name, std::string& text,
                const FieldLook& look) {
    Box box(ui, id, rect, name, text, false);
    box.take_input();
    box.draw_frame(look);
    const TextLayout layout = box.lay_out();
    const float beyond =
        box.focused() ? layout.caret_at(ui.edit.caret()).right() - box.inside().width : 0;
    box.draw_text(layout, {box.inside().x - std::max(beyond, 0.0F),
                           rect.centre().y - layout.line_height() / 2});

    const bool entered = box.focused() && ui.pressed(Key::enter);
    if (entered) {
        // The board gets the keyboard back, but not this Enter.
        ui.event = nullptr;
        ui.focus.return_to_board();
    }
    return entered;
}

bool text_area(Ui& ui, std::string_view id, Rect rect, std::string_view name, std::string& text,
               Scroll& scroll, const FieldLook& look) {
    Box box(ui, id, rect, name, text, true);
    const bool moved = box.take_input();
    box.draw_frame(look);
    const TextLayout layout = box.lay_out();
    if (moved) {
        scroll.reveal(layout.caret_at(ui.edit.caret()), box.inside());
    }
    const Point scrolled =
        scroll.update(ui, fmt::format("scroll/{}", id), box.inside(), {0, layout.height()});
    box.draw_text(layout, box.inside().origin() - scrolled);
    return box.overflowed();
}

}  // namespace noripan::ui
