#include <algorithm>

#include <fmt/core.h>

#include "core/digest.hpp"
#include "games/mines/game.hpp"

namespace noripan::mines {
namespace {

constexpr Names<Touch::Kind, 3> touch_names{{"open", "flag", "chord"}};
constexpr std::string_view no_guess_word = "no-guess";
constexpr std::string_view no_layout_word = "no-board";

// A layout is a bit for each cell, row by row, in hexadecimal with trailing zeros left off. It is
// short, and whoever glances at a shared file does not see the mines.
constexpr std::string_view layout_word = "mines";

constexpr int cells_per_digit = 4;
constexpr int first_cell_bit = 0b1000;

std::string write(Touch touch) {
    return fmt::format("{} {}", touch_names[touch.kind], to_text(touch.cell));
}

std::string write(const Layout& layout) {
    std::vector<int> digits(layout.mines.empty() ? 1 : layout.mines.back() / cells_per_digit + 1);
    for (const int index : layout.mines) {
        digits[index / cells_per_digit] |= first_cell_bit >> (index % cells_per_digit);
    }
    std::string text = fmt::format("{} ", layout_word);
    for (const int digit : digits) {
        text += hex_digits[digit];
    }
    return text;
}

std::string write(NoLayout /*move*/) {
    return std::string(no_layout_word);
}

std::optional<Move> read_layout(std::string_view hex) {
    if (hex.empty() || hex.size() > max_side * max_side / cells_per_digit + 1 ||
        hex.find_first_not_of(hex_digits) != std::string_view::npos) {
        return std::nullopt;
    }
    Layout layout;
    for (int index = 0; index < std::ssize(hex) * cells_per_digit; ++index) {
        const auto digit = static_cast<int>(hex_digits.find(hex[index / cells_per_digit]));
        if ((digit & first_cell_bit >> (index % cells_per_digit)) != 0) {
            layout.mines.push_back(index);
        }
    }
    return layout;
}

}  // namespace

std::optional<Board> read_board(std::string_view text) {
    const auto size = parse_size(take_until(text, '/'));
    const auto mines = parse_count(text);
    return size && mines ? std::optional(Board{*size, *mines}) : std::nullopt;
}

std::string Game::write_setup(const Setup& setup) {
    return fmt::format("{}/{} {}{}{}", to_text(setup.board.size), setup.board.mines,
                       first_click_names[setup.first_click], setup.no_guess ? " " : "",
                       setup.no_guess ? no_guess_word : "");
}

std::optional<Setup> Game::read_setup(std::string_view text) {
    const std::string_view name = take_word(text);
    const auto* level = std::ranges::find(levels, name, &Level::name);
    const auto board = level != levels.end() ? level->board : read_board(name);
    if (!board) {
        return std::nullopt;
    }
    Setup setup{*board};
    std::string_view word = take_word(text);
    if (const auto first_click = first_click_names.find(word)) {
        setup.first_click = *first_click;
        word = take_word(text);
    }
    setup.no_guess = word == no_guess_word;
    return text.empty() && (word.empty() || setup.no_guess) ? std::optional(setup) : std::nullopt;
}

std::string Game::write_move(const Move& move) {
    return std::visit([](const auto& kind) { return write(kind); }, move);
}

std::optional<Move> Game::read_move(std::string_view text) {
    if (text == no_layout_word) {
        return NoLayout{};
    }
    const std::string_view word = take_word(text);
    if (word == layout_word) {
        return read_layout(text);
    }
    const auto kind = touch_names.find(word);
    const auto cell = parse_cell(text);
    return kind && cell ? std::optional<Move>(Touch{*kind, *cell}) : std::nullopt;
}

}  // namespace noripan::mines
