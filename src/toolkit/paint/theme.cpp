#include "toolkit/paint/theme.hpp"

namespace noripan::ui {
namespace {

constexpr Theme dark{
    .background = rgb(0x14181F),
    .side = rgb(0x0F1218),
    .card = rgb(0x1C222C),
    .control = rgb(0x29313F),
    .line = rgb(0x2C3543),
    .text = rgb(0xE9EDF3),
    .dim = rgb(0x98A3B3),
    .accent = rgb(0x4FD1B5),
    .on_colour = rgb(0x0F1218),
    .good = rgb(0x5FD38D),
    .bad = rgb(0xFF7B72),
    .warning = rgb(0xF2B840),
    .info = rgb(0x6CB2FF),
    .series = {rgb(0x6CB2FF), rgb(0x5FD38D), rgb(0xFF7B72), rgb(0xB79CFF), rgb(0xF2B840),
               rgb(0x4FD1D9), rgb(0xF78FC5), rgb(0xB8C2D1)},
    .piece = rgb(0x3A4659),
};

constexpr Theme light{
    .choice = ThemeChoice::light,
    .background = rgb(0xF5F2EC),
    .side = rgb(0xEAE5DB),
    .card = rgb(0xFFFFFF),
    .control = rgb(0xFFFFFF),
    .line = rgb(0xDAD3C5),
    .text = rgb(0x23272F),
    .dim = rgb(0x59616D),
    .accent = rgb(0x097060),
    .on_colour = rgb(0xFFFFFF),
    .good = rgb(0x1B7340),
    .bad = rgb(0xBC2C27),
    .warning = rgb(0x935600),
    .info = rgb(0x1D5FC4),
    .series = {rgb(0x1D5FC4), rgb(0x1B7340), rgb(0xBC2C27), rgb(0x7040BA), rgb(0x935600),
               rgb(0x0B6E7A), rgb(0xAC2B72), rgb(0x4A525E)},
    .piece = rgb(0xB9C4D4),
};

constexpr Theme high_contrast{
    .choice = ThemeChoice::contrast,
    .background = rgb(0x000000),
    .side = rgb(0x000000),
    .card = rgb(0x101010),
    .control = rgb(0x101010),
    .line = rgb(0x9A9A9A),
    .text = rgb(0xFFFFFF),
    .dim = rgb(0xDEDEDE),
    .accent = rgb(0x3DFFE0),
    .on_colour = rgb(0x000000),
    .good = rgb(0x6BFF9E),
    .bad = rgb(0xFF9E96),
    .warning = rgb(0xFFE14D),
    .info = rgb(0x8CC8FF),
    .series = {rgb(0x8CC8FF), rgb(0x6BFF9E), rgb(0xFF9E96), rgb(0xD2BDFF), rgb(0xFFE14D),
               rgb(0x5CF2FF), rgb(0xFFADDB), rgb(0xFFFFFF)},
    .piece = rgb(0x5A6680),
    .outlines_cards = true,
};

}  // namespace

const Theme& theme_of(ThemeChoice choice) {
    static constexpr std::array themes{light, dark, high_contrast};
    return themes[static_cast<std::size_t>(choice)];
}

}  // namespace noripan::ui
