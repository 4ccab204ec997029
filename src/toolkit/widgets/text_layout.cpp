#include "toolkit/widgets/text_layout.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "toolkit/text/shaper.hpp"

namespace noripan::ui {

TextLayout::TextLayout(const Painter& paint, std::u32string text, std::optional<float> width)
    : shown_(std::move(text)) {
    const std::u32string written = shown_;
    for (char32_t& c : shown_) {
        // A bar shows where a pasted table's columns part.
        c = c == U'\t' ? U'|' : std::max(c, U' ');
    }
    // Line by line, so that typing shapes only one anew.
    for (std::size_t from = 0; from < shown_.size(); from = distances_.size() - 1) {
        const std::size_t last = std::min(written.find(U'\n', from), written.size() - 1);
        const std::string line = to_utf8(shown_.substr(from, last + 1 - from));
        const ShapedLine& shaped = paint.shape(line, Weight::regular);
        const float before = distances_.back();
        for (std::size_t end = 0; end < line.size();) {
            end += first_code_point_size(std::string_view(line).substr(end));
            distances_.push_back(before + shaped.widths[end] * paint.em_of({}));
        }
    }
    std::size_t last_break = 0;
    for (std::size_t place = 0; place < shown_.size(); ++place) {
        const char32_t typed = written[place];
        if (typed == U'\n') {
            starts_.push_back(place + 1);
        } else if (width && typed != U' ' && place > starts_.back() &&
                   distances_[place + 1] - distances_[starts_.back()] > *width) {
            starts_.push_back(last_break > starts_.back() ? last_break : place);
        }
        last_break = typed <= U' ' || typed == U',' ? place + 1 : last_break;
    }
}

std::size_t TextLayout::end_of(std::size_t line) const {
    return line + 1 < starts_.size() ? starts_[line + 1] - 1 : shown_.size();
}

Rect TextLayout::caret_at(std::size_t place) const {
    const auto line = std::ranges::upper_bound(starts_, place) - starts_.begin() - 1;
    return {distances_[place] - distances_[starts_[line]], line_height() * static_cast<float>(line),
            1.5F, line_height()};
}

std::size_t TextLayout::place_at(Point point) const {
    const auto line = static_cast<std::size_t>(
        std::clamp(point.y / line_height(), 0.0F, static_cast<float>(starts_.size() - 1)));
    std::size_t place = starts_[line];
    while (place < end_of(line) &&
           (distances_[place] + distances_[place + 1]) / 2 - distances_[starts_[line]] < point.x) {
        ++place;
    }
    return place;
}

Rect TextLayout::part_of(std::size_t line, TextEdit::Span span) const {
    const std::size_t end = std::min(end_of(line) + 1, shown_.size());
    const float left = distances_[std::clamp(span.from, starts_[line], end)];
    return {left - distances_[starts_[line]], line_height() * static_cast<float>(line),
            distances_[std::clamp(span.to, starts_[line], end)] - left, line_height()};
}

void TextLayout::draw(Ui& ui, Point origin, const TextEdit* edit) const {
    for (std::size_t line = 0; line < starts_.size(); ++line) {
        const Rect row = part_of(line, {0, shown_.size()}).moved(origin);
        if (row.overlap(ui.paint.clip()).empty()) {
            continue;
        }
        if (edit != nullptr) {
            ui.paint.fill(part_of(line, edit->selection()).moved(origin),
                          faded(ui.theme.accent, 0.3F));
            ui.paint.fill(part_of(line, edit->composition()).moved(origin).cut_bottom(2),
                          ui.theme.accent);
        }
        ui.paint.text(row, to_utf8(shown_.substr(starts_[line], end_of(line) + 1 - starts_[line])),
                      {ui.theme.text});
    }
    if (edit != nullptr) {
        ui.paint.fill(caret_at(edit->caret()).moved(origin), ui.theme.text);
    }
}

}  // namespace noripan::ui
