#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "toolkit/ui.hpp"

// The part of Ui that builds the tree of meaning, and speaks.

namespace noripan::ui {
namespace {

bool is_level_with(Rect one, Rect other) {
    return std::abs(one.centre().y - other.centre().y) < 5;
}

bool is_next_line(Rect line, Rect above, const TextStyle& style) {
    return std::abs(line.x - above.x) < 1 && std::abs(line.y - above.bottom()) < 1 &&
           line.height < style.line_height() + 1;
}

Rect around_both(Rect one, Rect other) {
    if (one.empty() || other.empty()) {
        return one.empty() ? other : one;
    }
    return Rect::between(
        {std::min(one.x, other.x), std::min(one.y, other.y)},
        {std::max(one.right(), other.right()), std::max(one.bottom(), other.bottom())});
}

std::string_view jamo_of(Ask ask) {
    switch (ask) {
    case Ask::state: return "ㄴ";
    case Ask::neighbours: return "ㅜ";
    case Ask::line: return "ㅣ";
    case Ask::board: break;
    }
    return "ㅠ";
}

Rect on_screen(const Painter& paint, Rect rect) {
    const Rect shown = paint.to_pixels(rect.overlap(paint.clip()));
    return shown.empty() ? Rect{} : shown;
}

}  // namespace

void Ui::describe(std::string_view id, Rect rect, std::string_view name, Meaning meaning) {
    if (!maps_widgets) {
        return;
    }
    const Rect shown = on_screen(paint, rect);
    const bool is_read = listening && !covered && !name.empty();
    if (is_read) {
        trail.widget = screen.widgets.size();
        trail.rect = trail.line = rect;
    }
    if (is_read || !shown.empty()) {
        screen.widgets.push_back({std::string(id), shown, meaning.text.value_or(std::string(name)),
                                  std::string(covered ? "" : name), std::move(meaning), parent});
    }
}

void Ui::report(std::string_view id, Rect rect, std::string_view text) {
    if (maps_widgets) {
        describe(id, rect, "", {.role = WidgetRole::text, .text = std::string(text)});
    }
}

void Ui::group(std::string_view id, Rect rect, std::string_view name, WidgetRole role,
               const std::function<void()>& body) {
    if (!listening || covered) {
        body();
        return;
    }
    describe(id, rect, name, {role});
    put_cursor_on(id);
    std::string outer = std::exchange(parent, id);
    const int texts = std::exchange(trail.texts, 0);
    body();
    parent = std::move(outer);
    trail = {.texts = texts, .silent = trail.silent};
}

void Ui::silently(const std::function<void()>& body) {
    const bool was = std::exchange(trail.silent, true);
    body();
    trail.silent = was;
}

void Ui::read_text(Rect rect, std::string_view text, const TextStyle& style) {
    text = trim(text);
    // A title is its group's name already.
    const bool is_title = std::string_view(parent).substr(parent.find('/') + 1) == text;
    if (covered || trail.silent || text.empty() || is_title) {
        return;
    }
    ShownWidget* last = trail.widget ? &screen.widgets[*trail.widget] : nullptr;
    const WidgetRole role = last != nullptr ? last->role() : WidgetRole::group;
    const bool goes_on = is_next_line(rect, trail.line, style);
    if (role == WidgetRole::text &&
        (goes_on || is_level_with(rect, trail.line) || is_level_with(rect, trail.rect))) {
        last->name += fmt::format("{}{}", goes_on ? " " : ", ", text);
        last->rect = around_both(last->rect, on_screen(paint, rect));
    } else if (role != WidgetRole::text && role < WidgetRole::group &&
               trail.rect.contains(rect.centre())) {
        std::string& detail = last->meaning.detail;
        if (role != WidgetRole::cell && role != WidgetRole::field &&
            last->name.find(text) == std::string::npos && detail.find(text) == std::string::npos) {
            detail += fmt::format("{}{}", detail.empty() ? "" : (goes_on ? " " : ", "), text);
        }
    } else {
        const std::string id = fmt::format("{}/text/{}", parent, ++trail.texts);
        describe(id, rect, text, {.role = WidgetRole::text, .text = ""});
        if (takes_focus(id, rect)) {
            paint.fill({rect.x - 4, rect.y, 2, rect.height}, theme.text);
        }
    }
    trail.line = rect;
}

void Ui::put_cursor_on(std::string_view id) {
    if (!covered && focus.on_board()) {
        screen.focus = id;
    }
}

bool Ui::reader_does(ReaderActed::Deed deed, std::string_view id) const {
    const auto* acted = event != nullptr ? std::get_if<ReaderActed>(&event->what) : nullptr;
    return acted != nullptr && !covered && acted->deed == deed && acted->id == id;
}

void Ui::tell(std::string_view topic, std::string_view text, News::Kind kind) {
    if (listening && !text.empty()) {
        screen.news.push_back(
            {std::string(topic), std::string(text), covered ? News::Kind::covered : kind});
    }
}

void Ui::speak(std::string text) {
    if (listening && !text.empty()) {
        screen.speech.push_back(std::move(text));
    }
}

bool Ui::asks(Ask ask) const {
    if (!listening || covered || event == nullptr || focus.in_text_field()) {
        return false;
    }
    // Where digits are typed, a Korean input method takes the key and makes its jamo.
    if (const auto* composed = std::get_if<TextComposed>(&event->what)) {
        return composed->text == jamo_of(ask);
    }
    const auto* key = std::get_if<KeyPressed>(&event->what);
    return key != nullptr && !key->repeat && key->key == Key{static_cast<char32_t>(ask)} &&
           key->modifiers == Modifiers{};
}

}  // namespace noripan::ui
