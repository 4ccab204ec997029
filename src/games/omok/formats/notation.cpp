// Setups and moves as the lines of a game file.
#include <fmt/core.h>

#include "base/overloaded.hpp"
#include "base/parse.hpp"
#include "games/omok/formats/formats.hpp"

namespace noripan::omok {
namespace {

constexpr Names<OpeningRule, 3> opening_names{{"", "swap2", "taraguchi"}};
constexpr std::string_view from_position_name = "position";
constexpr Names<Act, 12> act_names{{"pass", "resign", "offer-draw", "accept-draw", "decline-draw",
                                    "out-of-time", "take-black", "take-white", "extend", "remove",
                                    "promote", "clear-marks"}};

/// In seconds: "300+5" with an increment, or "600+3x30" with periods.
std::string write_time_control(const TimeControl& time) {
    return time.periods > 0
               ? fmt::format("{}+{}x{}", time.main.count(), time.periods, time.period.count())
               : fmt::format("{}+{}", time.main.count(), time.increment.count());
}

std::optional<TimeControl> read_time_control(std::string_view text) {
    using std::chrono::seconds;
    const auto main = parse_count(take_until(text, '+'));
    if (const auto increment = parse_count(text); main && increment) {
        return TimeControl{seconds(*main), seconds(*increment)};
    }
    if (const auto periods = parse_size(text); main && periods) {
        return TimeControl{seconds(*main), {}, periods->width, seconds(periods->height)};
    }
    return std::nullopt;
}

/// What follows the seats. False if any of it is unknown.
bool read_match_terms(std::string_view text, Rules& rules) {
    for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
        if (const auto opening = opening_names.find(word)) {
            rules.opening = *opening;
        } else if (const auto time = read_time_control(word)) {
            rules.time = time;
        } else if (word == from_position_name) {
            rules.kind = Rules::Kind::from_position;
        } else {
            return false;
        }
    }
    return true;
}

/// "-" for none, so that it is always a word.
template <class Moves>
std::string as_word(const Moves& moves) {
    return moves.empty() ? "-" : move_list(moves);
}

std::optional<std::vector<Ply>> plies_of_word(std::string_view word) {
    std::vector<Ply> plies;
    while (word != "-" && !word.empty()) {
        const auto ply = parse_ply(take_listed_move(word));
        if (!ply || plies.size() == max_tree_depth) {
            return std::nullopt;
        }
        plies.push_back(*ply);
    }
    return word == "-" || !plies.empty() ? std::optional(plies) : std::nullopt;
}

/// Black's stones, White's, and who moves.
std::optional<Move> read_start(std::string_view text) {
    StartPosition start;
    for (std::vector<Cell>& stones : start.stones) {
        for (const Ply ply : plies_of_word(take_word(text)).value_or(std::vector{Ply()})) {
            if (!ply) {
                return std::nullopt;
            }
            stones.push_back(*ply);
        }
    }
    const auto side = stone_names.find(text);
    start.to_move = side.value_or(black);
    return side ? std::optional<Move>(start) : std::nullopt;
}

/// The point, the shape, and a label's text.
std::optional<Move> read_marker(std::string_view text) {
    const auto point = parse_point(take_word(text));
    const auto shape = marker_names.find(take_word(text));
    const auto label = percent_unescape(text);
    if (!point || !shape || !label || label->empty() == (shape == Marker::Shape::label)) {
        return std::nullopt;
    }
    return Marker{*point, *shape, *label};
}

std::optional<Move> read_edit(std::string_view word, std::string_view text) {
    const std::string key(word == "detail" ? take_word(text) : "");
    const auto unescaped = percent_unescape(text);
    if (!unescaped) {
        return std::nullopt;
    }
    if (word == "comment" || !key.empty()) {
        return SetText{key, *unescaped};
    }
    if (word == "decode" && !text.empty()) {
        return DecodeTexts{*unescaped};
    }
    if (word != "records") {
        return std::nullopt;
    }
    auto records = read_sgf(*unescaped, SgfText::utf8);
    if (!records) {
        return std::nullopt;
    }
    return OpenRecords{std::make_shared<RecordSet>(std::move(*records))};
}

}  // namespace

std::string Game::write_setup(const Setup& setup) {
    const Rules& rules = setup.rules;
    std::string text =
        fmt::format("{} {} {}", rule_names[rules.rule], rules.size, preset_of(setup));
    const auto add = [&](std::string_view word) { text.append(word.empty() ? "" : " ") += word; };
    if (setup.seats.computer) {
        add(level_names[setup.seats.computer->level]);
        add(stone_names[setup.seats.computer->side]);
    }
    add(opening_names[rules.opening]);
    add(rules.time ? write_time_control(*rules.time) : "");
    add(rules.kind == Rules::Kind::from_position ? from_position_name : "");
    return text;
}

std::optional<Game::Setup> Game::read_setup(std::string_view text) {
    const auto rule = rule_names.find(take_word(text));
    const auto size = parse_count(take_word(text));
    const std::string_view preset = take_word(text);
    if (!rule || !size) {
        return std::nullopt;
    }
    Setup setup{{*rule, *size}};
    if (preset == "analysis" && text.empty()) {
        return with_preset(setup, preset);
    }
    if (preset == "computer") {
        const auto level = level_names.find(take_word(text));
        const auto side = stone_names.find(take_word(text));
        if (level && side) {
            setup.seats.computer = {*level, *side};
        }
    }
    const bool whole = preset == preset_of(setup) && read_match_terms(text, setup.rules);
    return whole ? std::optional(setup) : std::nullopt;
}

std::string Game::write_move(const Move& move) {
    return std::visit(
        Overloaded{
            [](Cell point) { return "stone " + point_name(point); },
            [](Act act) { return std::string(act_names[act]); },
            [](OfferFifth offer) { return "offer " + point_name(offer.point); },
            [](Forfeit foul) { return "foul " + point_name(foul.point); },
            [](const StartPosition& start) {
                return fmt::format("position {} {} {}", as_word(start.stones[0]),
                                   as_word(start.stones[1]), stone_names[start.to_move]);
            },
            [](const OpenRecords& open) {
                return "records " + percent_escape(write_sgf(*open.records));
            },
            [](ChooseRecord choose) { return fmt::format("record {}", choose.index + 1); },
            [](const GoTo& go) { return "go " + as_word(go.path); },
            [](const SetText& edited) {
                return (edited.key.empty() ? "comment" : "detail " + edited.key) +
                       (edited.text.empty() ? "" : " ") + percent_escape(edited.text);
            },
            [](const DecodeTexts& texts) { return "decode " + percent_escape(texts.encoding); },
            [](const Marker& marker) {
                return fmt::format("mark {} {}{}{}", point_name(marker.point),
                                   marker_names[marker.shape], marker.text.empty() ? "" : " ",
                                   percent_escape(marker.text));
            },
            [](Rule rule) { return fmt::format("rule {}", rule_names[rule]); }},
        move);
}

std::optional<Move> Game::read_move(std::string_view text) {
    const std::string_view word = take_word(text);
    const auto point = parse_point(text);
    if (point && word == "stone") {
        return *point;
    }
    if (point && (word == "offer" || word == "foul")) {
        return word == "offer" ? Move(OfferFifth{*point}) : Move(Forfeit{*point});
    }
    if (const auto act = act_names.find(word); act && text.empty()) {
        return *act;
    }
    if (const auto rule = rule_names.find(text); rule && word == "rule") {
        return *rule;
    }
    if (const auto number = parse_count(text); number && word == "record") {
        return ChooseRecord{*number - 1};
    }
    if (word == "mark") {
        return read_marker(text);
    }
    if (word == "go") {
        const auto path = plies_of_word(text);
        return path ? std::optional<Move>(GoTo{*path}) : std::nullopt;
    }
    return word == "position" ? read_start(text) : read_edit(word, text);
}

}  // namespace noripan::omok
