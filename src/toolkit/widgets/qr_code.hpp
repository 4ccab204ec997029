#pragma once

#include <string>

#include "base/grid.hpp"
#include "toolkit/paint/painter.hpp"

namespace noripan::ui {

/// Black on white in every theme, with its quiet margin.
class QrCode {
public:
    void draw(const Painter& paint, Rect square, const std::string& text);

private:
    std::string text_;
    Grid<char> modules_;
};

}  // namespace noripan::ui
