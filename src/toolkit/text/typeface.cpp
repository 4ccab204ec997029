#include "toolkit/text/typeface.hpp"

#include <algorithm>
#include <cmath>

#include <freetype/freetype.h>
#include <hb.h>
#include <stb_image_resize.h>

#include "toolkit/imgui_versions.hpp"

namespace noripan::ui {

template <auto destroy>
struct Destroyer {
    void operator()(auto* object) const { destroy(object); }
};

namespace {

template <class Object, auto destroy>
using Owned = std::unique_ptr<Object, Destroyer<destroy>>;

/// FreeType counts in 64ths of a pixel.
FT_F26Dot6 in_64ths(float pixels) {
    return std::lround(pixels * 64);
}

Image white_ink(const FT_Bitmap& bitmap) {
    Image image({static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)});
    for (const Cell pixel : image.cells()) {
        image[pixel] = {255, 255, 255, bitmap.buffer[pixel.y * bitmap.pitch + pixel.x]};
    }
    return image;
}

/// FreeType's colours are blue first, and multiplied by their alpha.
Image coloured_ink(const FT_Bitmap& bitmap, float zoom) {
    const auto zoomed = [&](unsigned length) {
        return static_cast<int>(std::ceil(static_cast<float>(length) * zoom));
    };
    Image image({zoomed(bitmap.width), zoomed(bitmap.rows)});
    if (image.size().count() == 0) {
        return image;
    }
    stbir_resize_uint8(bitmap.buffer, static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows),
                       bitmap.pitch, &image[{0, 0}].red, image.size().width, image.size().height, 0,
                       sizeof(Colour));
    for (const Cell pixel : image.cells()) {
        const Colour was = image[pixel];
        const auto plain = [&](int channel) {
            return static_cast<std::uint8_t>(
                std::min(channel * 255 / std::max<int>(was.alpha, 1), 255));
        };
        image[pixel] = {plain(was.blue), plain(was.green), plain(was.red), was.alpha};
    }
    return image;
}

/// In ems.
constexpr float room_for_box = 0.62F;

/// For a character that no font has. Some fonts' own sign for that is blank.
GlyphImage empty_box(float em_pixels) {
    const int height = std::max(static_cast<int>(em_pixels * 0.7F), 3);
    const int width = std::max(height * 2 / 3, 3);
    const int stroke = std::max(height / 12, 1);
    Image image({width, height});
    for (const Cell pixel : image.cells()) {
        const bool on_edge =
            std::min({pixel.x, pixel.y, width - 1 - pixel.x, height - 1 - pixel.y}) < stroke;
        image[pixel] = {255, 255, 255, static_cast<std::uint8_t>(on_edge ? 255 : 0)};
    }
    return {std::move(image), {stroke, -height}, false};
}

}  // namespace

struct Typeface::Handles {
    std::vector<unsigned char> built_in;
    Owned<FT_LibraryRec_, FT_Done_FreeType> library;
    Owned<FT_FaceRec, FT_Done_Face> face;
    Owned<hb_font_t, hb_font_destroy> font;

    bool open(FontFace source) {
        FT_Face opened = nullptr;
        if (source.file.empty() || FT_New_Memory_Face(library.get(), source.file.data(),
                                                      static_cast<FT_Long>(source.file.size()),
                                                      source.index, &opened) != 0) {
            return false;
        }
        face.reset(opened);
        const Owned<hb_blob_t, hb_blob_destroy> blob(hb_blob_create(
            reinterpret_cast<const char*>(source.file.data()),
            static_cast<unsigned>(source.file.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr));
        // Both libraries read an instance of a variable font from the upper half of the index.
        const Owned<hb_face_t, hb_face_destroy> tables(hb_face_create(blob.get(), source.index));
        font.reset(hb_font_create(tables.get()));
        return true;
    }
};

Typeface::Typeface(FontFace face) : handles_(std::make_unique<Handles>()) {
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    handles_->library.reset(library);
    if (!handles_->open(face)) {
        handles_->built_in = built_in_font();
        handles_->open({handles_->built_in});
    }
}

Typeface::~Typeface() = default;

unsigned Typeface::glyph_for(char32_t character) const {
    return FT_Get_Char_Index(handles_->face.get(), character);
}

bool Typeface::is_coloured() const {
    return FT_HAS_COLOR(handles_->face);
}

void Typeface::shape(std::u32string_view line, std::size_t from, std::size_t to,
                     std::vector<PlacedGlyph>& glyphs) const {
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf32(buffer.get(), reinterpret_cast<const std::uint32_t*>(line.data()),
                        static_cast<int>(line.size()), static_cast<unsigned>(from),
                        static_cast<int>(to - from));
    hb_buffer_guess_segment_properties(buffer.get());
    hb_font_t* const font = handles_->font.get();
    hb_shape(font, buffer.get(), nullptr, 0);

    const auto in_ems = [units = static_cast<float>(hb_face_get_upem(hb_font_get_face(font)))](
                            int length) { return static_cast<float>(length) / units; };
    unsigned count = 0;
    const hb_glyph_info_t* const shaped = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* const places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    for (unsigned i = 0; i < count; ++i) {
        glyphs.push_back(
            {this,
             shaped[i].codepoint,
             shaped[i].cluster,
             {in_ems(places[i].x_offset), -in_ems(places[i].y_offset)},
             std::max(in_ems(places[i].x_advance), shaped[i].codepoint == 0 ? room_for_box : 0)});
    }
}

GlyphImage Typeface::render(unsigned glyph, float em_pixels, float shift) const {
    FT_FaceRec* const face = handles_->face.get();
    float zoom = 1;
    FT_Int32 flags = FT_LOAD_RENDER | FT_LOAD_COLOR | FT_LOAD_NO_HINTING;
    if (FT_HAS_COLOR(face) && FT_HAS_FIXED_SIZES(face)) {
        // Emoji come as pictures of one size.
        FT_Select_Size(face, face->num_fixed_sizes - 1);
        zoom = em_pixels / static_cast<float>(face->size->metrics.y_ppem);
    } else {
        FT_Set_Char_Size(face, 0, in_64ths(em_pixels), 0, 0);
        flags |= FT_LOAD_NO_BITMAP;
    }
    FT_Vector move{in_64ths(shift), 0};
    FT_Set_Transform(face, nullptr, &move);
    if (FT_Load_Glyph(face, glyph, flags) != 0) {
        return {};
    }
    const FT_GlyphSlotRec& slot = *face->glyph;
    if (glyph == 0 && slot.bitmap.rows == 0) {
        return empty_box(em_pixels);
    }
    const auto zoomed = [&](int length) {
        return static_cast<int>(std::lround(static_cast<float>(length) * zoom));
    };
    const bool coloured = slot.bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
    return {coloured ? coloured_ink(slot.bitmap, zoom) : white_ink(slot.bitmap),
            {zoomed(slot.bitmap_left), -zoomed(slot.bitmap_top)},
            coloured};
}

}  // namespace noripan::ui
