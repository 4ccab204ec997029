#pragma once

#include <cstdint>

namespace noripan {

/// sRGB with straight alpha.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), 255};
}

/// `from` at 0, `to` at 1.
constexpr Colour mix(Colour from, Colour to, float amount) {
    const auto channel = [amount](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(a + static_cast<int>(static_cast<float>(b - a) * amount));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

constexpr Colour faded(Colour colour, float opacity) {
    return mix({colour.red, colour.green, colour.blue, 0}, colour, opacity);
}

}  // namespace noripan
