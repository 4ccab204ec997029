#include <fmt/core.h>

#include "core/overloaded.hpp"
#include "games/ladder/game.hpp"

namespace noripan::ladder {
namespace {

constexpr Names<Rung, rung_kinds> rung_signs{{".", "-", "\\", "/"}};

/// A sign for each gap, and a comma between rows.
std::string write_rungs(const Ladder& ladder) {
    std::string text;
    for (const Cell gap : ladder.cells()) {
        text += gap.x == 0 && gap.y > 0 ? "," : "";
        text += rung_signs[ladder[gap]];
    }
    return text;
}

std::optional<Move> read_fill(std::string_view text) {
    const std::size_t width = std::min(text.find(','), text.size());
    if (width == 0 || width >= max_players || (text.size() + 1) % (width + 1) != 0) {
        return std::nullopt;
    }
    Ladder ladder({static_cast<int>(width), static_cast<int>((text.size() + 1) / (width + 1))});
    for (int y = 0; y < ladder.size().height; ++y) {
        const std::string_view row = take_until(text, ',');
        for (int x = 0; x < ladder.size().width; ++x) {
            const auto rung =
                row.size() == width ? rung_signs.find(row.substr(x, 1)) : std::nullopt;
            if (!rung) {
                return std::nullopt;
            }
            ladder[{x, y}] = *rung;
        }
    }
    return Fill{std::move(ladder)};
}

}  // namespace

std::string Game::write_setup(const Setup& setup) {
    return std::string(preset_of(setup));
}

std::optional<Setup> Game::read_setup(std::string_view text) {
    return text == presets.front() ? std::optional(Setup{}) : std::nullopt;
}

std::string Game::write_move(const Move& move) {
    return std::visit(
        Overloaded{
            [](SetRung set) {
                return fmt::format("rung {} {}", to_text(set.gap), rung_signs[set.rung]);
            },
            [](Reset) { return std::string("reset"); },
            [](RandomFill) { return std::string("random-fill"); },
            [](const Fill& fill) { return "rungs " + write_rungs(fill.ladder); },
            [](Trace one) { return "trace " + (one.start ? std::to_string(*one.start) : "all"); },
        },
        move);
}

std::optional<Move> Game::read_move(std::string_view text) {
    if (text == "reset") {
        return Reset{};
    }
    if (text == "random-fill") {
        return RandomFill{};
    }
    const std::string_view word = take_word(text);
    if (word == "rungs") {
        return read_fill(text);
    }
    if (word == "trace" && (text == "all" || parse_count(text))) {
        return Trace{parse_count(text)};
    }
    const auto gap = parse_cell(take_word(text));
    const auto rung = rung_signs.find(text);
    if (word == "rung" && gap && rung) {
        return SetRung{*gap, *rung};
    }
    return std::nullopt;
}

}  // namespace noripan::ladder
