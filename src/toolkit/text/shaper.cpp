#include "toolkit/text/shaper.hpp"

#include <algorithm>
#include <utility>

#include <hb.h>

#include "base/unicode.hpp"

namespace noripan::ui {
namespace {

/// Where the run that starts at `from` ends: HarfBuzz takes one face and one script at a time.
std::size_t end_of_run(std::u32string_view line, std::span<const Typeface* const> faces,
                       std::size_t from) {
    std::optional<hb_script_t> of_run;
    std::size_t end = from;
    for (; end < line.size() && faces[end] == faces[from]; ++end) {
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), line[end]);
        if (script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED &&
            std::exchange(of_run, script).value_or(script) != script) {
            break;
        }
    }
    return end;
}

std::vector<float> widths_of(std::string_view text, std::u32string_view line,
                             std::span<const PlacedGlyph> glyphs) {
    std::vector<float> advances(line.size());
    for (const PlacedGlyph& glyph : glyphs) {
        advances[glyph.cluster] += glyph.advance;
    }
    std::vector<float> widths{0};
    for (const float advance : advances) {
        widths.insert(widths.end(), first_code_point_size(text.substr(widths.size() - 1)),
                      widths.back() + advance);
    }
    return widths;
}

}  // namespace

std::size_t ShapedLine::end_within(std::size_t from, float room) const {
    const float one_character = widths[std::min(from + 1, widths.size() - 1)];
    return std::ranges::upper_bound(widths, std::max(widths[from] + room, one_character)) -
           widths.begin() - 1;
}

const ShapedLine& Shaper::shape(std::string_view text, Weight weight) {
    auto& known = lines_[static_cast<int>(weight)];
    if (const auto found = known.find(text); found != known.end()) {
        return found->second;
    }
    std::u32string line = to_code_points(text);
    std::ranges::replace_if(
        line, [](char32_t c) { return c < U' '; }, U' ');
    const std::vector<const Typeface*> faces = typefaces_.for_line(line, weight);
    ShapedLine shaped;
    for (std::size_t from = 0; from < line.size();) {
        const std::size_t to = end_of_run(line, faces, from);
        faces[from]->shape(line, from, to, shaped.glyphs);
        from = to;
    }
    shaped.widths = widths_of(text, line, shaped.glyphs);
    bytes_held_ += text.size() + 1;
    return known.emplace(text, std::move(shaped)).first->second;
}

void Shaper::forget_old() {
    // Room for the longest text that can be typed, and the screen around it.
    if (constexpr std::size_t most_bytes = 120'000; bytes_held_ > most_bytes) {
        lines_ = {};
        bytes_held_ = 0;
    }
}

}  // namespace noripan::ui
