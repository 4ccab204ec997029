#include "toolkit/text/typefaces.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace noripan::ui {
namespace {

/// Korean fonts draw a won sign in the place of the backslash.
bool draws(const Typeface& face, char32_t c) {
    return is_invisible(c) || (face.has(c) && (c != U'\\' || !face.has(U'가')));
}

/// FreeType leaves the glyphs of a COLRv1 font empty.
bool shows(const Typeface& face, char32_t c) {
    return draws(face, c) && (!face.is_coloured() || is_invisible(c) ||
                              face.render(face.glyph_for(c), 16).pixels.size().count() > 0);
}

bool draws_all(const Typeface& face, std::u32string_view text) {
    return std::ranges::all_of(text, [&](char32_t c) { return draws(face, c); });
}

}  // namespace

std::vector<const Typeface*> Typefaces::for_line(std::u32string_view line, Weight weight) {
    std::vector<const Typeface*> faces;
    while (!line.empty()) {
        const std::u32string_view word =
            line.substr(0, std::min(line.find(U' '), line.size() - 1) + 1);
        const std::size_t start = faces.size();
        const Typeface* borrowed = nullptr;
        for (std::u32string_view rest = word; !rest.empty();) {
            const std::size_t length = character_edge(rest, 0, true);
            const Typeface& face = for_character(composed(rest.substr(0, length)), weight);
            faces.insert(faces.end(), length, &face);
            // Signs are borrowed alone, but a name in two fonts would look like a ransom note.
            borrowed = &face != &main(weight) && is_letter(rest.front()) ? &face : borrowed;
            rest.remove_prefix(length);
        }
        if (borrowed != nullptr && draws_all(*borrowed, composed(word))) {
            std::ranges::fill(std::span(faces).subspan(start), borrowed);
        }
        line.remove_prefix(word.size());
    }
    return faces;
}

const Typeface& Typefaces::for_character(std::u32string_view character, Weight weight) {
    const bool emoji = is_emoji(character);
    const auto* lacking =
        std::ranges::find_if_not(character, [&](char32_t c) { return draws(main(weight), c); });
    if (lacking == character.end() && !emoji) {
        return main(weight);
    }
    const FontWish wish{emoji ? character.front() : *lacking, emoji ? Weight::regular : weight,
                        emoji};
    if (!found_.contains(wish)) {
        found_[wish] = find_other(wish);
    }
    return found_[wish] != nullptr ? *found_[wish] : main(weight);
}

const Typeface* Typefaces::find_other(FontWish wish) {
    std::deque<Typeface>& others = others_[static_cast<int>(wish.weight)];
    for (const Typeface& other : others) {
        if (shows(other, wish.character) && other.is_coloured() == wish.coloured) {
            return &other;
        }
    }
    if (const FontFace face = host_.font_with(wish); !face.file.empty()) {
        if (shows(others.emplace_back(face), wish.character)) {
            return &others.back();
        }
        others.pop_back();
    }
    if (wish.coloured) {
        return find_other({wish.character, wish.weight, false});
    }
    return wish.character == U'\\' ? &others.emplace_back(FontFace{}) : nullptr;
}

}  // namespace noripan::ui
