#pragma once

#include <functional>

#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// A window onto content that may be larger than it, moved by the wheel, a finger or its bars.
class Scroll {
public:
    /// The room that a bar takes beside the viewport.
    static constexpr float bar_room = 12;

    /// Takes input and draws the bars, just outside the viewport. Returns how far the content is
    /// moved up and to the left.
    Point update(Ui& ui, std::string_view id, Rect viewport, Point content_size);

    /// Moves as little as shows a part of the content, given from the content's top left.
    void reveal(Rect part, Rect viewport);

    void move_by(Point distance) { offset_ = offset_ + distance; }
    Point offset() const { return offset_; }

    /// As far down as the content goes once it has been laid out again.
    void to_end() { wants_end_ = true; }

    /// Shows a column of cards of any height, and keeps its focused control in view.
    void column(Ui& ui, std::string_view id, Rect viewport,
                const std::function<void(Column&)>& body);

    /// Follows the arrow and page keys, for a page that is only read.
    void follow_keys(const Ui& ui, Rect viewport);

private:
    void drag_bar(Ui& ui, std::string_view id, Rect track, float Point::*axis, float content);

    Point offset_;
    float column_height_ = 0;
    bool wants_end_ = false;
    /// How far along its thumb a bar was grabbed.
    float grab_ = 0;
};

}  // namespace noripan::ui
