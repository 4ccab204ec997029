#include "platform/fonts.hpp"

#include <optional>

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

Pattern best_match(FcConfig* config, int weight, std::optional<char32_t> needed = {}) {
    const Pattern wanted(FcPatternCreate());
    if (needed) {
        const std::unique_ptr<FcCharSet, Destroy<FcCharSetDestroy>> characters(FcCharSetCreate());
        FcCharSetAddChar(characters.get(), *needed);
        FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
        // Colour fonts hold bitmaps, which cannot be drawn here.
        FcPatternAddBool(wanted.get(), FC_COLOR, FcFalse);
    }
    for (const char* family : {"NanumBarunGothic", "NanumGothic", "Noto Sans CJK KR"}) {
        FcPatternAddString(wanted.get(), FC_FAMILY, fc_text(family));
    }
    FcPatternAddString(wanted.get(), FC_LANG, fc_text("ko"));
    FcPatternAddInteger(wanted.get(), FC_WEIGHT, weight);
    FcPatternAddBool(wanted.get(), FC_OUTLINE, FcTrue);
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
    // The upper half names an instance of a variable font, which ImGui cannot draw.
    return {{static_cast<const unsigned char*>(bytes), size}, index & 0xFFFF};
}

}  // namespace

SystemFonts SystemFonts::find() {
    SystemFonts fonts;
    const Config loaded(FcInitLoadConfigAndFonts());
    const Pattern regular = best_match(loaded.get(), FC_WEIGHT_REGULAR);
    const Pattern bold = best_match(loaded.get(), FC_WEIGHT_BOLD);
    if (regular && bold) {
        fonts.faces.regular = map_face(*regular, fonts);
        fonts.faces.bold = map_face(*bold, fonts);
        fonts.faces.has_hangul = has_character(*regular, U'놀') && has_character(*bold, U'놀') &&
                                 fonts.mappings.size() == 2;
    }
    return fonts;
}

FontFace SystemFonts::face_with(char32_t character) {
    if (!config) {
        config = Config(FcInitLoadConfigAndFonts());
    }
    const Pattern font =
        best_match(static_cast<FcConfig*>(config.get()), FC_WEIGHT_REGULAR, character);
    return font && has_character(*font, character) ? map_face(*font, *this) : FontFace{};
}

}  // namespace noripan::platform
