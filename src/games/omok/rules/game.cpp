#include "games/omok/rules/game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "games/inarow/rules/facts.hpp"

namespace noripan::omok {

std::string point_name(Cell point) {
    return fmt::format("{}{}", static_cast<char>('a' + point.x), point.y + 1);
}

std::optional<Cell> parse_point(std::string_view name) {
    const std::string lower = ascii_lower(name);
    if (lower.empty() || lower[0] < 'a' || lower[0] > 'z') {
        return std::nullopt;
    }
    const auto row = parse_count(name.substr(1));
    return row ? std::optional(Cell{lower[0] - 'a', *row - 1}) : std::nullopt;
}

std::string move_list(std::span<const Cell> points) {
    std::string list;
    for (const Cell point : points) {
        list += point_name(point);
    }
    return list;
}

std::string_view take_listed_move(std::string_view& list) {
    constexpr std::string_view separators = " \t\n,";
    list.remove_prefix(std::min(list.find_first_not_of(separators), list.size()));
    const std::size_t digits_end = list.find_first_not_of("0123456789", 1);
    const std::string_view move =
        list.substr(0, digits_end == 1 ? list.find_first_of(separators) : digits_end);
    list.remove_prefix(move.size());
    return move;
}

Game::Refusal refusal_for(Foul foul) {
    switch (foul) {
    case Foul::double_three: return Game::Refusal::double_three;
    case Foul::double_four: return Game::Refusal::double_four;
    case Foul::overline: break;
    }
    return Game::Refusal::overline;
}

std::string_view Game::preset_of(const Setup& setup) {
    return setup.seats.computer ? "computer" : "two-players";
}

Game::Setup Game::with_preset(const Setup& setup, std::string_view preset) {
    const auto computer = setup.seats.computer.value_or(Computer{});
    return {setup.rules, {preset == "computer" ? std::optional(computer) : std::nullopt}};
}

Result<Game::State, Game::Refusal> Game::start(const Rules& rules) {
    if (std::ranges::count(board_sizes, rules.size) == 0) {
        return unexpected(Refusal::bad_size);
    }
    if (rules.rule == Rule::renju && rules.size != board_sizes.front()) {
        return unexpected(Refusal::renju_size);
    }
    return State{rules};
}

std::optional<Game::Refusal> Game::apply(State& state, Move move, Watcher<RuleStep> watch) {
    Position& position = state.position;
    const auto foul = [&](Cell point) {
        return foul_at(position.marks(), point, position.to_move(), state.rules.rule);
    };
    if (position.over()) {
        return Refusal::game_over;
    }
    if (!position.marks().size().contains(move)) {
        return Refusal::outside;
    }
    if (position.marks()[move]) {
        return Refusal::taken;
    }
    if (const auto made = foul(move)) {
        return refusal_for(*made);
    }
    position.place(move, watch);
    // Nobody may pass, so the game ends when only banned points are left.
    if (!position.over() && std::ranges::all_of(position.free_cells(), [&](Cell point) {
            return foul(point).has_value();
        })) {
        position.call_draw();
    }
    return std::nullopt;
}

Facts Game::inspect(const State& state) {
    const Position& position = state.position;
    const std::vector<Cell>& played = position.played();
    return {{"rule", std::string(rule_names[state.rules.rule])},
            {"stones", static_cast<int>(played.size())},
            {"last", played.empty() ? "" : point_name(played.back())},
            {"to move", std::string(stone_names[position.to_move()])},
            rows_of(position.marks(), stone_names),
            Fact::list("played", played, point_name)};
}

Facts Game::inspect_at(const State& state, Cell point) {
    Facts facts = facts_at(state.position.marks(), point, stone_names);
    facts.insert(facts.begin(), {"point", point_name(point)});
    return facts;
}

Facts Game::view_for_bot(const Visible& game) {
    return {Fact::list("moves", game.position.played(), point_name),
            {"size", game.rules.size},
            {"rule", std::string(rule_names[game.rules.rule])}};
}

NamedFigures Game::figures(const State& state, Millis /*time*/) {
    return figures_of(state.position);
}

std::string Game::write_setup(const Setup& setup) {
    std::string text =
        fmt::format("{} {} {}", rule_names[setup.rules.rule], setup.rules.size, preset_of(setup));
    if (setup.seats.computer) {
        text += fmt::format(" {} {}", level_names[setup.seats.computer->level],
                            stone_names[setup.seats.computer->side]);
    }
    return text;
}

std::optional<Game::Setup> Game::read_setup(std::string_view text) {
    const auto rule = rule_names.find(take_word(text));
    const auto size = parse_count(take_word(text));
    if (!rule || !size) {
        return std::nullopt;
    }
    if (text == preset_of({})) {
        return Setup{{*rule, *size}};
    }
    const std::string_view preset = take_word(text);
    const auto level = level_names.find(take_word(text));
    const auto side = stone_names.find(text);
    if (preset != "computer" || !level || !side) {
        return std::nullopt;
    }
    return Setup{{*rule, *size}, {Computer{*level, *side}}};
}

std::string Game::write_move(Move move) {
    return "stone " + point_name(move);
}

std::optional<Game::Move> Game::read_move(std::string_view text) {
    return take_word(text) == "stone" ? parse_point(text) : std::nullopt;
}

Result<Game::State, Game::FileFault> play_through(const Game::Rules& rules,
                                                  std::span<const Cell> moves) {
    using Cause = Game::FileFault::Cause;
    auto state = Game::start(rules);
    if (!state) {
        return unexpected(Game::FileFault{.cause = Cause::bad_setup, .refusal = state.error()});
    }
    int number = 0;
    for (const Cell move : moves) {
        ++number;
        if (const auto refusal = Game::apply(*state, move)) {
            const bool has_name = move.x >= 0 && move.x < 26 && move.y >= -1;
            return unexpected(Game::FileFault{
                Cause::illegal_move, has_name ? point_name(move) : to_text(move + Cell{1, 1}),
                number, *refusal});
        }
    }
    return *state;
}

}  // namespace noripan::omok
