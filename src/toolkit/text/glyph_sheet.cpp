#include "toolkit/text/glyph_sheet.hpp"

#include <algorithm>
#include <utility>

namespace noripan::ui {
namespace {

constexpr int first_side = 512;
constexpr int largest_side = 4096;

}  // namespace

GlyphSheet::GlyphSheet(Host& host) : host_(host) {
    start_afresh(first_side);
}

void GlyphSheet::start_afresh(int side) {
    image_ = Image({side, side});
    entries_.clear();
    next_ = {};
    bottom_ = 0;
    add(Image({2, 2}, rgb(0xFFFFFF)));
    texture_ = host_.load_glyphs(image_, 0, side);
    stale_from_.reset();
}

const GlyphSheet::Entry& GlyphSheet::find(const PlacedGlyph& glyph, int em_pixels, float shift) {
    // Small letters are evenly spaced only if they can stand between pixels.
    const float steps = em_pixels <= 24 && glyph.advance < 0.8F ? 3 : 1;
    const auto step = static_cast<int>(shift * steps);
    const auto [entry, is_new] = entries_.try_emplace({glyph.face, glyph.id, em_pixels, step});
    if (is_new) {
        const GlyphImage drawn = glyph.face->render(glyph.id, static_cast<float>(em_pixels),
                                                    static_cast<float>(step) / steps);
        entry->second = {add(drawn.pixels),
                         {static_cast<float>(drawn.offset.x), static_cast<float>(drawn.offset.y)},
                         drawn.coloured};
    }
    return entry->second;
}

Rect GlyphSheet::add(const Image& ink) {
    const auto [width, height] = ink.size();
    if (next_.x + width > image_.size().width) {
        next_ = {0, bottom_};
    }
    if (!image_.size().contains(next_ + Cell{width, height} + Cell{-1, 0}) && width > 0) {
        full_ = true;
        return {};
    }
    const Cell corner = std::exchange(next_, next_ + Cell{width + 1, 0});
    for (const Cell pixel : ink.cells()) {
        image_[corner + pixel] = ink[pixel];
    }
    bottom_ = std::max(bottom_, std::min(corner.y + height + 1, image_.size().height));
    stale_from_ = stale_from_.value_or(corner.y);
    return {static_cast<float>(corner.x), static_cast<float>(corner.y), static_cast<float>(width),
            static_cast<float>(height)};
}

bool GlyphSheet::end_pass() {
    const int side = image_.size().width;
    if (std::exchange(full_, false) && (!fresh_ || side < largest_side)) {
        start_afresh(std::exchange(fresh_, true) ? 2 * side : side);
        return true;
    }
    if (const auto first = std::exchange(stale_from_, std::nullopt)) {
        host_.load_glyphs(image_, *first, bottom_ - *first);
        fresh_ = false;
    }
    return false;
}

}  // namespace noripan::ui
