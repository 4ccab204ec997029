#pragma once

#include <array>

#include "base/colour.hpp"
#include "base/parse.hpp"

namespace noripan::ui {

enum class ThemeChoice { light, dark, contrast };
inline constexpr Names<ThemeChoice, 3> theme_names{{"light", "dark", "contrast"}};

struct Theme {
    ThemeChoice choice = ThemeChoice::dark;
    Colour background;
    Colour side;
    Colour card;
    /// The face of a button.
    Colour control;
    Colour line;
    Colour text;
    Colour dim;
    Colour accent;
    /// Text on the accent, and on any of the colours below.
    Colour on_colour;

    Colour good;
    Colour bad;
    Colour warning;
    Colour info;
    /// For things that only need telling apart, such as players or a minefield's numbers.
    std::array<Colour, 8> series;

    /// A covered cell, a rail: a part of a board that holds no text.
    Colour piece;
    /// Cards are too like the background to be seen without a rim.
    bool outlines_cards = false;

    /// A wash of a colour, on which text of that colour stays legible.
    Colour tint(Colour colour) const { return mix(card, colour, 0.12F); }
};

const Theme& theme_of(ThemeChoice choice);

/// Lengths are in units that the interface's scale turns into pixels.
namespace size {

/// Only for a word or two beside an icon or a larger label.
inline constexpr float tiny_text = 11;
inline constexpr float small_text = 13;
inline constexpr float body_text = 15;
inline constexpr float heading_text = 18;
inline constexpr float title_text = 24;

inline constexpr float control = 34;
inline constexpr float message = 38;
inline constexpr float gap = 8;
inline constexpr float padding = 14;
inline constexpr float corner = 8;
inline constexpr float card_corner = 12;

}  // namespace size
}  // namespace noripan::ui
