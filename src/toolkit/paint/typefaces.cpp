#include "toolkit/paint/typefaces.hpp"

namespace noripan::ui {

const Typeface& Typefaces::with(Weight weight, char32_t character) {
    if (character < U'\x80' || main(weight).has(character)) {
        return main(weight);
    }
    if (!other_for_.contains(character)) {
        other_for_[character] = find_other(character);
    }
    return other_for_[character] != nullptr ? *other_for_[character] : main(weight);
}

const Typeface* Typefaces::find_other(char32_t character) {
    for (const Typeface& other : others_) {
        if (other.has(character)) {
            return &other;
        }
    }
    const FontFace face = host_.font_with(character);
    return Typeface(face).has(character) ? &others_.emplace_back(face) : nullptr;
}

}  // namespace noripan::ui
