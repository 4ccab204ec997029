#pragma once

#include <memory>
#include <vector>

#include "core/host.hpp"

namespace noripan::platform {

/// The system's best sans-serif faces for Korean, or for English where it has none. The files are
/// mapped, not read, so only the glyphs in use take memory.
struct SystemFonts {
    static SystemFonts find();

    FontFaces faces;
    std::vector<std::shared_ptr<const void>> mappings;
};

}  // namespace noripan::platform
