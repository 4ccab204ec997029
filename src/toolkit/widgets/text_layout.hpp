#pragma once

#include "toolkit/ui.hpp"

namespace noripan::ui {

/// Where each character of an editable text lies, from the text's top left.
class TextLayout {
public:
    /// Without a width, lines never wrap.
    TextLayout(const Painter& paint, std::u32string text, std::optional<float> width);

    static float line_height() { return TextStyle{}.line_height(); }
    float height() const { return line_height() * static_cast<float>(starts_.size()); }

    /// A place is before a character, or after the last.
    Rect caret_at(std::size_t place) const;
    std::size_t place_at(Point point) const;

    /// With the caret, the selection and the composition of `edit`, unless that is null.
    void draw(Ui& ui, Point origin, const TextEdit* edit) const;

private:
    /// The last place on a line.
    std::size_t end_of(std::size_t line) const;
    Rect part_of(std::size_t line, TextEdit::Span span) const;

    std::u32string shown_;
    /// By place: the distance from the start of the text, as if it were all one line.
    std::vector<float> distances_{0};
    /// The first place of each line.
    std::vector<std::size_t> starts_{0};
};

}  // namespace noripan::ui
