#include "ui/text_edit.hpp"

#include <algorithm>

#include "core/unicode.hpp"

namespace noripan::ui {

void TextEdit::open(std::string_view field, std::u32string text) {
    field_ = field;
    anchor_ = text.size();
    now_ = {std::move(text), anchor_};
    composing_ = 0;
    past_.clear();
    future_.clear();
}

TextEdit::Span TextEdit::selection() const {
    return {std::min(anchor_, caret()), std::max(anchor_, caret())};
}

std::u32string TextEdit::selected() const {
    return text().substr(selection().from, selection().to - selection().from);
}

void TextEdit::move_to(std::size_t place, bool selecting) {
    now_.caret = std::min(place, text().size());
    anchor_ = selecting ? anchor_ : caret();
    composing_ = 0;
}

void TextEdit::select_all() {
    move_to(0, false);
    move_to(text().size(), true);
}

std::size_t TextEdit::place_beside(bool forwards, bool by_word) const {
    const std::size_t end = forwards ? text().size() : 0;
    std::size_t place = caret();
    bool in_word = false;
    while (place != end) {
        const bool parts_words =
            std::u32string_view(U" \t\n,;/").find(text()[forwards ? place : place - 1]) !=
            std::u32string_view::npos;
        if (in_word && parts_words) {
            break;
        }
        in_word = !parts_words;
        place = forwards ? place + 1 : place - 1;
        if (!by_word) {
            break;
        }
    }
    return place;
}

void TextEdit::insert(std::u32string_view text) {
    const auto [from, to] = composing_ > 0 ? composition() : selection();
    if (composing_ == 0 && (from != to || !text.empty())) {
        if (constexpr std::size_t versions_kept = 200; past_.size() == versions_kept) {
            past_.erase(past_.begin());
        }
        past_.push_back(now_);
        future_.clear();
    }
    now_.text.replace(from, to - from, text);
    move_to(from + text.size(), false);
}

void TextEdit::compose(std::u32string_view text) {
    // Input methods report an empty composition at all sorts of times.
    if (composing_ > 0 || !text.empty()) {
        insert(text);
        composing_ = text.size();
    }
}

void TextEdit::undo() {
    if (!past_.empty()) {
        future_.push_back(std::exchange(now_, past_.back()));
        past_.pop_back();
        move_to(caret(), false);
    }
}

void TextEdit::redo() {
    std::swap(past_, future_);
    undo();
    std::swap(past_, future_);
}

TextEdit::Screening TextEdit::screen(const InputEvent& event) {
    constexpr Millis longest_delay{500};
    const auto* typed = std::get_if<TextTyped>(&event.what);
    const auto* composed = std::get_if<TextComposed>(&event.what);
    if (composed != nullptr && !composed->text.empty()) {
        taken_early_.clear();
    }
    if (typed != nullptr && typed->text == taken_early_ && event.time - taken_at_ < longest_delay) {
        taken_early_.clear();
        return Screening::drop;
    }
    if (composing_ == 0) {
        return Screening::pass;
    }

    const std::string syllable = to_utf8(text().substr(composition().from, composing_));
    const auto is_ascii = [](std::string_view bytes) {
        return std::ranges::all_of(bytes, [](char c) { return (c & 0x80) == 0; });
    };
    const auto* key = std::get_if<KeyPressed>(&event.what);
    const auto* button = std::get_if<ButtonChanged>(&event.what);
    if (key != nullptr && key->key == Key::backspace) {
        return Screening::drop;
    }
    const bool clicked = button != nullptr && button->down;
    if (clicked || (key != nullptr && (key->key >= Key::enter || key->modifiers.ctrl)) ||
        (typed != nullptr && is_ascii(typed->text) && !is_ascii(syllable))) {
        composing_ = 0;
        taken_early_ = syllable;
        taken_at_ = event.time;
    }
    return clicked ? Screening::reset_input_method : Screening::pass;
}

}  // namespace noripan::ui
