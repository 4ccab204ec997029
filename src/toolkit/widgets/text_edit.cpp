#include "toolkit/widgets/text_edit.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"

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
    if (!by_word) {
        return character_edge(text(), caret(), forwards);
    }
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

}  // namespace noripan::ui
