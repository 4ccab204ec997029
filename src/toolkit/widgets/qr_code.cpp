#include "toolkit/widgets/qr_code.hpp"

#include <cmath>

#include <qrcodegen.hpp>

namespace noripan::ui {

void QrCode::draw(const Painter& paint, Rect square, const std::string& text) {
    if (text != text_) {
        text_ = text;
        const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
        modules_ = Grid<char>({code.getSize(), code.getSize()});
        for (const Cell cell : modules_.cells()) {
            modules_[cell] = code.getModule(cell.x, cell.y) ? 1 : 0;
        }
    }
    // Each module has the same whole number of pixels.
    const auto count = static_cast<float>(modules_.size().width);
    const float pitch =
        std::max(std::floor(square.width * paint.scale() / (count + 6)), 1.0F) / paint.scale();
    const Rect code = square.centred(pitch * count, pitch * count);
    paint.fill(square, rgb(0xFFFFFF), size::card_corner);
    for (const Cell cell : modules_.cells()) {
        if (modules_[cell] != 0) {
            paint.fill({code.x + pitch * static_cast<float>(cell.x),
                        code.y + pitch * static_cast<float>(cell.y), pitch, pitch},
                       rgb(0x000000));
        }
    }
}

}  // namespace noripan::ui
