#pragma once

#include "support/headless.hpp"

namespace noripan::test {

/// All that a window gives out at one moment, in forms that can be compared.
struct Snapshot {
    /// Each widget's id, place and text, and the texts that were cut short.
    std::string ui_map;
    /// A digest of the triangles and tiles that were sent to be drawn, glyphs included.
    std::size_t pixels = 0;
    std::string clipboard;
    std::optional<Sound> sound;
};

/// Of the last frame that was drawn, without what is inside the masks.
std::size_t digest_of_frame(const FakeHost& host, const std::vector<Rect>& masks);

/// Leaves out one text, and the pixels of the widget that shows it.
Snapshot snapshot_of(Headless& window, const std::string& left_out);

}  // namespace noripan::test
