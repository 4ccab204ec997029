#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace noripan::ui {

/// The text that is being edited, with its caret. ImGui's own editor shows no composition and, in
/// some builds, destroys emoji.
///
/// The syllable that an input method is composing is part of the text from its first stroke, so
/// whatever ends the editing keeps it.
class TextEdit {
public:
    struct Span {
        std::size_t from = 0;
        std::size_t to = 0;
    };

    /// Starts on a field's text, with the caret at its end.
    void open(std::string_view field, std::u32string text);
    void close() { field_.clear(); }
    const std::string& field() const { return field_; }

    const std::u32string& text() const { return now_.text; }
    std::size_t caret() const { return now_.caret; }
    Span selection() const;
    Span composition() const { return {caret() - composing_, caret()}; }
    std::u32string selected() const;

    void move_to(std::size_t place, bool selecting);
    void select_all();
    /// The next place in a direction, by a character or by a word.
    std::size_t place_beside(bool forwards, bool by_word) const;

    /// Replaces the composition or the selection.
    void insert(std::u32string_view text);
    void compose(std::u32string_view text);
    void undo();
    void redo();

private:
    struct Version {
        std::u32string text;
        std::size_t caret = 0;
    };

    std::string field_;
    Version now_;
    std::size_t anchor_ = 0;
    /// How many characters before the caret are being composed.
    std::size_t composing_ = 0;
    std::vector<Version> past_;
    std::vector<Version> future_;
};

}  // namespace noripan::ui
