#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/digest.hpp"
#include "base/overloaded.hpp"
#include "games/ladder/rules/game.hpp"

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

std::optional<Ladder> read_rungs(std::string_view text) {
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
    return ladder;
}

std::string write_labels(const std::vector<std::string>& labels) {
    std::string text;
    for (const std::string& label : labels) {
        text += (text.empty() ? "" : ",") + percent_escape(label, ",|");
    }
    return text;
}

/// Reads up to one more item than a ladder can have, which is enough for a refusal.
template <class Item>
std::optional<std::vector<Item>> read_list(std::string_view text,
                                           std::optional<Item> (*read)(std::string_view)) {
    std::vector<Item> items;
    while (!text.empty() && items.size() <= max_players) {
        auto item = read(trim(take_until(text, ',')));
        if (!item) {
            return std::nullopt;
        }
        items.push_back(std::move(*item));
    }
    return items;
}

/// "key=value " for each part that is in use, so that a plain draw keeps its released seal.
std::string write_extras(const Group& group) {
    std::string text;
    const auto add = [&](std::string_view key, const std::string& value) {
        text += value.empty() ? "" : fmt::format("{}={} ", key, percent_escape(value, " "));
    };
    const auto add_count = [&](std::string_view key, int count, int least) {
        add(key, count >= least ? std::to_string(count) : "");
    };
    add("title", group.occasion.title);
    add("group", group.occasion.group_name);
    add("day", group.occasion.day ? to_text(*group.occasion.day) : "");
    add_count("absent", group.occasion.absent, 1);
    add("balance", group.conditions.balanced_on);
    add_count("apart", group.conditions.pairs_apart, 1);
    add_count("turns", group.conditions.turns_had.value_or(-1), 0);
    add("last", fmt::format("{}", fmt::join(group.conditions.last_turns, "+")));
    add("round", group.conditions.round_goes_on ? "on" : "");
    add("rota", group.conditions.rota);
    add("kept", write_labels(group.conditions.kept_turns));
    add_count("old-pairs", group.conditions.old_pairs.value_or(-1), 0);
    return text;
}

bool read_extra(std::string_view word, Group& group) {
    const std::string_view key = take_until(word, '=');
    const std::string value = percent_unescape(word).value_or("");
    const std::optional<int> count = parse_count(value);
    if (key == "title") {
        group.occasion.title = value;
    } else if (key == "group") {
        group.occasion.group_name = value;
    } else if (key == "day" && parse_day(value)) {
        group.occasion.day = parse_day(value);
    } else if (key == "absent" && count) {
        group.occasion.absent = *count;
    } else if (key == "balance") {
        group.conditions.balanced_on = value;
    } else if (key == "apart" && count) {
        group.conditions.pairs_apart = *count;
    } else if (key == "turns" && count) {
        group.conditions.turns_had = count;
    } else if (key == "round" && value == "on") {
        group.conditions.round_goes_on = true;
    } else if (key == "rota") {
        group.conditions.rota = value;
    } else if (auto kept = key == "kept" ? read_list(value, percent_unescape) : std::nullopt) {
        group.conditions.kept_turns = std::move(*kept);
    } else if (key == "old-pairs" && count) {
        group.conditions.old_pairs = count;
    } else if (key == "last") {
        for (std::string_view rest = value; !rest.empty();) {
            group.conditions.last_turns.push_back(parse_count(take_until(rest, '+')).value_or(-1));
        }
    } else {
        return false;
    }
    return !value.empty();
}

std::optional<Move> read_hidden(std::string_view text) {
    const std::string_view salt = take_word(text);
    auto order = read_list(take_word(text), parse_count);
    auto ladder = read_rungs(text);
    if (!order || !ladder || salt.find_first_not_of(hex_digits) != std::string_view::npos) {
        return std::nullopt;
    }
    return Hidden{std::string(salt), std::move(*order), std::move(*ladder)};
}

}  // namespace

std::string Game::write_setup(const Setup& setup) {
    if (!setup.group || setup.group->names.empty()) {
        return std::string(preset_of(setup));
    }
    return fmt::format("draw {}{} {} | {}", write_extras(*setup.group), setup.group->draw_number,
                       write_labels(setup.group->names), write_labels(setup.group->results));
}

std::optional<Setup> Game::read_setup(std::string_view text) {
    if (std::ranges::count(presets, text) > 0) {
        return with_preset({}, text);
    }
    const bool is_draw = take_word(text) == "draw";
    Group group;
    std::string_view word = take_word(text);
    while (read_extra(word, group)) {
        word = take_word(text);
    }
    group.draw_number = parse_count(word).value_or(0);
    auto names = read_list(trim(take_until(text, '|')), percent_unescape);
    auto results = read_list(trim(text), percent_unescape);
    if (!is_draw || group.draw_number == 0 || !names || !results) {
        return std::nullopt;
    }
    group.names = std::move(*names);
    group.results = std::move(*results);
    return Setup{std::move(group)};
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
            [](const Hidden& hidden) {
                return fmt::format("hidden {} {} {}", hidden.salt, fmt::join(hidden.order, ","),
                                   write_rungs(hidden.ladder));
            },
            [](Swap swap) { return fmt::format("swap {},{}", swap.rail, swap.other); },
            [](Trace one) {
                return (one.upwards ? "trace-up " : "trace ") +
                       (one.rail ? std::to_string(*one.rail) : "all");
            },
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
    if (word == "hidden") {
        return read_hidden(text);
    }
    if (auto ladder = word == "rungs" ? read_rungs(text) : std::nullopt) {
        return Fill{std::move(*ladder)};
    }
    if ((word == "trace" || word == "trace-up") && (text == "all" || parse_count(text))) {
        return Trace{parse_count(text), word == "trace-up"};
    }
    const auto pair = parse_cell(take_word(text));
    if (word == "swap" && pair && text.empty()) {
        return Swap{pair->x, pair->y};
    }
    if (const auto rung = rung_signs.find(text); word == "rung" && pair && rung) {
        return SetRung{*pair, *rung};
    }
    return std::nullopt;
}

}  // namespace noripan::ladder
