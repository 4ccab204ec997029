#include "platform/fonts.hpp"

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

Pattern best_match(FcConfig* config, int weight) {
    const Pattern wanted(FcPatternCreate());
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

bool has_hangul(const FcPattern& font) {
    FcCharSet* characters = nullptr;
    return FcPatternGetCharSet(&font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, U'놀') != 0;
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
    const Config config(FcInitLoadConfigAndFonts());
    const Pattern regular = best_match(config.get(), FC_WEIGHT_REGULAR);
    const Pattern bold = best_match(config.get(), FC_WEIGHT_BOLD);
    if (regular && bold) {
        fonts.faces.regular = map_face(*regular, fonts);
        fonts.faces.bold = map_face(*bold, fonts);
        fonts.faces.has_hangul =
            has_hangul(*regular) && has_hangul(*bold) && fonts.mappings.size() == 2;
    }
    return fonts;
}

}  // namespace noripan::platform
