#include <algorithm>

#include <fmt/format.h>

#include "base/digest.hpp"
#include "games/mines/rules/game.hpp"

namespace noripan::mines {
namespace {

constexpr Names<Touch::Kind, 5> touch_names{{"open", "flag", "chord", "question", "rest"}};
constexpr Names<Origin, 3> origin_names{{"dealt", "retried", "imported"}};
constexpr std::string_view position_word = "position";
/// By `Face`.
constexpr std::string_view position_signs = "012345678.?F";
constexpr std::string_view no_guess_word = "no-guess";
constexpr std::string_view level_word = "level-";
constexpr std::string_view race_word = "race";
constexpr std::string_view no_layout_word = "no-board";

// A layout is a bit for each cell, row by row, in hexadecimal with trailing zeros left off. It is
// short, and whoever glances at a shared file does not see the mines.
constexpr std::string_view layout_word = "mines";

constexpr int cells_per_digit = 4;
constexpr int first_cell_bit = 0b1000;

/// Each event is given as the step from the one before, which keeps a long path short.
std::string write(const Gesture& gesture) {
    const auto [left, right, chord] = gesture.clicks;
    std::string text = fmt::format(" {},{},{}", left, right, chord);
    PointerEvent last;
    for (const PointerEvent& event : gesture.events) {
        text += fmt::format(
            " {}{},{},{}", event.what == MouseEvent::moved ? "" : mouse_event_names[event.what],
            (event.time - last.time).count(), event.dot.x - last.dot.x, event.dot.y - last.dot.y);
        last = event;
    }
    return text;
}

std::string write(const Touch& touch) {
    return fmt::format("{} {}{}", touch_names[touch.kind], to_text(touch.cell),
                       touch.gesture ? write(*touch.gesture) : "");
}

std::string write(const Position& position) {
    std::string text = fmt::format("{} ", position_word);
    for (const Face face : position.faces) {
        text += position_signs[static_cast<std::size_t>(face)];
    }
    return text;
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

std::optional<std::array<int, 3>> read_triple(std::string_view text) {
    const auto first = parse_integer(take_until(text, ','));
    const auto second = parse_integer(take_until(text, ','));
    const auto third = parse_integer(text);
    return first && second && third ? std::optional(std::array{*first, *second, *third})
                                    : std::nullopt;
}

std::optional<Gesture> read_gesture(std::string_view text) {
    constexpr int farthest_dot = (max_side + 1) * dots_per_cell;
    const auto within = [](std::int64_t value, int most) { return std::abs(value) <= most; };
    const auto clicks = read_triple(take_word(text));
    if (!clicks ||
        !std::ranges::all_of(*clicks, [&](int count) { return within(count, max_clicks); })) {
        return std::nullopt;
    }
    Gesture gesture{{(*clicks)[0], (*clicks)[1], (*clicks)[2]}};
    for (PointerEvent last; !text.empty(); gesture.events.push_back(last)) {
        const std::string_view word = take_word(text);
        const auto named = mouse_event_names.find(word.substr(0, 2));
        const auto step = read_triple(word.substr(named ? 2 : 0));
        if (!step) {
            return std::nullopt;
        }
        const auto [wait, across, down] = *step;
        if (!within(std::int64_t{last.dot.x} + across, farthest_dot) ||
            !within(std::int64_t{last.dot.y} + down, farthest_dot)) {
            return std::nullopt;
        }
        last = {named.value_or(MouseEvent::moved), last.time + Millis(wait),
                last.dot + Cell{across, down}};
    }
    return gesture;
}

std::optional<Move> read_position(std::string_view signs) {
    if (signs.empty() || signs.find_first_not_of(position_signs) != std::string_view::npos) {
        return std::nullopt;
    }
    Position position;
    for (const char sign : signs) {
        position.faces.push_back(static_cast<Face>(position_signs.find(sign)));
    }
    return position;
}

/// Reads what follows the dealing rules. False if that is not an origin.
bool read_origin(std::string_view word, std::string_view credit, Setup& setup) {
    const auto origin = word.empty() ? Origin::dealt : origin_names.find(word);
    const auto player = percent_unescape(take_until(credit, ','));
    const auto program = percent_unescape(credit);
    if (!origin || !player || !program) {
        return false;
    }
    setup.origin = *origin;
    setup.player = *player;
    setup.program = *program;
    return origin == Origin::imported || (player->empty() && program->empty());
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
    std::string text = fmt::format("{}/{} {}", to_text(setup.board.size), setup.board.mines,
                                   first_click_names[setup.first_click]);
    if (setup.no_guess) {
        text += fmt::format(" {}", no_guess_word);
    }
    if (setup.level) {
        text += fmt::format(" {}{}", level_word, static_cast<int>(*setup.level));
    }
    if (setup.race) {
        text += fmt::format(" {}", race_word);
    }
    if (setup.origin != Origin::dealt) {
        text += fmt::format(" {}", origin_names[setup.origin]);
    }
    if (!setup.player.empty() || !setup.program.empty()) {
        text += fmt::format(" {},{}", percent_escape(setup.player, ","),
                            percent_escape(setup.program, ","));
    }
    return text;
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
    word = setup.no_guess ? take_word(text) : word;
    if (setup.no_guess && word.starts_with(level_word)) {
        const int number = parse_count(word.substr(level_word.size())).value_or(0);
        if (number < 1 || number > puzzle_levels) {
            return std::nullopt;
        }
        setup.level = static_cast<Reasoning>(number);
        word = take_word(text);
    }
    if (word == race_word) {
        setup.race = true;
        return setup.no_guess && text.empty() ? std::optional(setup) : std::nullopt;
    }
    return read_origin(word, text, setup) ? std::optional(setup) : std::nullopt;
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
    if (word == position_word) {
        return read_position(text);
    }
    const auto kind = touch_names.find(word);
    const auto cell = parse_cell(take_word(text));
    auto gesture = read_gesture(text);
    if (!kind || !cell || (!gesture && !text.empty())) {
        return std::nullopt;
    }
    return Touch{*kind, *cell, std::move(gesture)};
}

}  // namespace noripan::mines
