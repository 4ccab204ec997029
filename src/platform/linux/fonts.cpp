#include "platform/fonts.hpp"

#include <algorithm>
#include <array>

#include <fcntl.h>
#include <fontconfig/fontconfig.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace noripan::platform {
namespace {

template <auto destroy>
struct Destroy {
    void operator()(auto* object) const { destroy(object); }
};
using Config = std::unique_ptr<FcConfig, Destroy<FcConfigDestroy>>;
using Pattern = std::unique_ptr<FcPattern, Destroy<FcPatternDestroy>>;

const FcChar8* fc_text(const char* text) {
    return reinterpret_cast<const FcChar8*>(text);
}

/// Without a character, the face for the window's own words.
Pattern best_match(FcConfig* config, FontWish wish) {
    const Pattern wanted(FcPatternCreate());
    const auto add_family = [&](const char* family) {
        FcPatternAddString(wanted.get(), FC_FAMILY, fc_text(family));
    };
    if (wish.character != 0) {
        const std::unique_ptr<FcCharSet, Destroy<FcCharSetDestroy>> characters(FcCharSetCreate());
        FcCharSetAddChar(characters.get(), wish.character);
        FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
    }
    constexpr char32_t first_of_east_asia = 0x2E80;
    const bool korean =
        !wish.coloured && (wish.character == 0 || wish.character >= first_of_east_asia);
    if (korean) {
        std::ranges::for_each(std::array{"NanumBarunGothic", "NanumGothic", "Noto Sans CJK KR"},
                              add_family);
    }
    add_family(wish.coloured ? "emoji" : "sans-serif");
    FcPatternAddString(wanted.get(), FC_LANG, fc_text(korean ? "ko" : "en"));
    FcPatternAddInteger(wanted.get(), FC_WEIGHT,
                        wish.weight == Weight::bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcPatternAddBool(wanted.get(), FC_COLOR, wish.coloured ? FcTrue : FcFalse);
    FcPatternAddBool(wanted.get(), FC_SCALABLE, FcTrue);
    // A named instance has the weight; the variable font itself may be drawn at its thinnest.
    FcPatternAddBool(wanted.get(), FC_VARIABLE, FcFalse);
    FcConfigSubstitute(config, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    return Pattern(FcFontMatch(config, wanted.get(), &result));
}

bool has_character(const FcPattern& font, char32_t character) {
    FcCharSet* characters = nullptr;
    return FcPatternGetCharSet(&font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character) != 0;
}

/// An empty face if the file cannot be had.
FontFace map_face(const FcPattern& font, SystemFonts& owner) {
    FcChar8* path = nullptr;
    if (FcPatternGetString(&font, FC_FILE, 0, &path) != FcResultMatch) {
        return {};
    }
    const int file = open(reinterpret_cast<const char*>(path), O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return {};
    }
    struct stat status {};
    const auto size = fstat(file, &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
    void* const bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (bytes == MAP_FAILED) {
        return {};
    }
    owner.mappings.emplace_back(bytes, [size](void* mapped) { munmap(mapped, size); });

    int index = 0;
    FcPatternGetInteger(&font, FC_INDEX, 0, &index);
    return {{static_cast<const unsigned char*>(bytes), size}, index};
}

}  // namespace

SystemFonts SystemFonts::find() {
    SystemFonts fonts;
    const Config loaded(FcInitLoadConfigAndFonts());
    const Pattern regular = best_match(loaded.get(), {});
    const Pattern bold = best_match(loaded.get(), {.weight = Weight::bold});
    if (regular && bold) {
        fonts.faces.regular = map_face(*regular, fonts);
        fonts.faces.bold = map_face(*bold, fonts);
        fonts.faces.has_hangul = has_character(*regular, U'놀') && has_character(*bold, U'놀') &&
                                 fonts.mappings.size() == 2;
    }
    return fonts;
}

FontFace SystemFonts::face_with(FontWish wish) {
    if (!config) {
        config = Config(FcInitLoadConfigAndFonts());
    }
    const Pattern font = best_match(static_cast<FcConfig*>(config.get()), wish);
    return font && has_character(*font, wish.character) ? map_face(*font, *this) : FontFace{};
}

}  // namespace noripan::platform
