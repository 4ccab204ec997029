#include "toolkit/paint/typeface.hpp"

#include <stb_truetype.h>

#include "toolkit/imgui_versions.hpp"

namespace noripan::ui {
namespace {

bool open(stbtt_fontinfo& info, FontFace face) {
    const int offset =
        face.file.empty() ? -1 : stbtt_GetFontOffsetForIndex(face.file.data(), face.index);
    return offset >= 0 && stbtt_InitFont(&info, face.file.data(), offset) != 0;
}

}  // namespace

Typeface::Typeface(FontFace face) : face_(face), info_(std::make_unique<stbtt_fontinfo>()) {
    if (!open(*info_, face_)) {
        built_in_ = built_in_font();
        face_ = {built_in_};
        open(*info_, face_);
    }
    int ascent = 0;
    int descent = 0;
    stbtt_GetFontVMetrics(info_.get(), &ascent, &descent, nullptr);
    const float ems_per_unit = stbtt_ScaleForMappingEmToPixels(info_.get(), 1);
    height_ = static_cast<float>(ascent - descent) * ems_per_unit;
    ascent_ = static_cast<float>(ascent) * ems_per_unit;
}

Typeface::~Typeface() = default;

bool Typeface::has(char32_t character) const {
    return stbtt_FindGlyphIndex(info_.get(), static_cast<int>(character)) != 0;
}

Glyph Typeface::render(char32_t character, float em_pixels) const {
    const float scale = stbtt_ScaleForMappingEmToPixels(info_.get(), em_pixels);
    const auto code = static_cast<int>(character);
    Cell from;
    Cell to;
    stbtt_GetCodepointBitmapBox(info_.get(), code, scale, scale, &from.x, &from.y, &to.x, &to.y);
    const GridSize size{to.x - from.x, to.y - from.y};
    Grid<std::uint8_t> ink(size);
    if (size.count() > 0) {
        stbtt_MakeCodepointBitmap(info_.get(), &ink[{0, 0}], size.width, size.height, size.width,
                                  scale, scale, code);
    }
    int advance = 0;
    stbtt_GetCodepointHMetrics(info_.get(), code, &advance, nullptr);
    return {std::move(ink), from, static_cast<float>(advance) * scale};
}

}  // namespace noripan::ui
