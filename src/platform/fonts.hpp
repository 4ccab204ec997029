#pragma once

#include <memory>
#include <vector>

#include "toolkit/host/host.hpp"

namespace noripan::platform {

/// The system's best sans-serif faces for Korean, or for English where it has none. The files are
/// mapped, not read, so only the glyphs in use take memory.
struct SystemFonts {
    static SystemFonts find();
    /// Looks further, for a character that `faces` lack. Empty if no font has it.
    FontFace face_with(FontWish wish);

    FontFaces faces;
    std::vector<std::shared_ptr<const void>> mappings;
    /// On Linux: Fontconfig's, kept from the first such search on.
    std::shared_ptr<void> config;
};

}  // namespace noripan::platform
