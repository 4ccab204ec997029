#include "text/ladder_draw.hpp"

#include <fmt/format.h>

#include "cli/games.hpp"
#include "cli/requests.hpp"
#include "cli/saved.hpp"
#include "core/digest.hpp"
#include "core/files.hpp"
#include "core/unicode.hpp"
#include "state/secrecy.hpp"
#include "store/game_file.hpp"
#include "store/store.hpp"
#include "text/ladder.hpp"
#include "text/notices.hpp"

namespace noripan::ladder {
namespace {

using namespace cli;
using Labels = std::vector<std::string>;

constexpr int most_draws = 1'000'000'000;

Result<Labels, Exit> labels_in_option(const std::string& given, const Console& console) {
    auto labels = read_plain_list(given);
    if (!labels) {
        return console.fail(Exit::bad_input, describe(console.language, labels.error()));
    }
    return std::move(*labels);
}

std::optional<std::string> names_path(const Arguments& arguments) {
    const auto path = arguments.find("--names-file");
    return path == "-" ? "/dev/stdin" : path;
}

Result<Labels, Exit> names_in_file(const Arguments& arguments, const Console& console) {
    const Language in = console.language;
    const auto bytes = read_input_file(names_path(arguments).value(), console);
    if (!bytes) {
        return bytes.error();
    }
    const auto list = read_name_list(decode_text_file(*bytes));
    if (!list) {
        return console.fail(Exit::bad_input, describe(in, list.error()));
    }
    const std::string column = arguments.find("--column").value_or("");
    if (const Reading* reading = list->find(column)) {
        if (!list->skipped.empty()) {
            console.warn(words::skipped(
                in, excerpt(fmt::format("{}", fmt::join(list->skipped, " / ")), 200)));
        }
        return reading->names;
    }
    constexpr std::size_t most_listed = 30;
    std::string cause =
        column.empty() ? words::ambiguous_table(in) : words::no_such_column(in, excerpt(column));
    for (const Reading& reading :
         std::span(list->readings).first(std::min(list->readings.size(), most_listed))) {
        cause += fmt::format("\n  {:<5} {}", reading.key, describe(in, reading));
    }
    return console.fail(Exit::bad_input, cause);
}

Result<Group, Exit> read_group(const Arguments& arguments, const Console& console) {
    if (arguments.has("--names") == arguments.has("--names-file")) {
        return console.fail(Exit::bad_usage, words::names_or_file(console.language));
    }
    const auto names = arguments.has("--names") ? labels_in_option(arguments["--names"], console)
                                                : names_in_file(arguments, console);
    const auto results =
        names ? labels_in_option(arguments.find("--results").value_or(""), console) : names;
    if (!results) {
        return results.error();
    }
    Group group{*names, *results};
    while (!arguments.has("--results") && group.results.size() < group.names.size()) {
        group.results.push_back(std::to_string(group.results.size() + 1));
    }
    if (const auto refusal = check_group(group)) {
        return console.fail(Exit::bad_input, describe(console.language, *refusal));
    }
    return group;
}

/// Running the command again is a redraw too.
int first_number(const Group& group, int count, const Arguments& arguments,
                 const Console& console) {
    const Language in = console.language;
    store::Store store(data_folder(arguments));
    const auto [number, stored] =
        store.count_draws(Game::people_of({group}).value(), count, calendar_now());
    const auto& [trouble, set_aside_as] = store.health();
    if (!set_aside_as.empty()) {
        console.warn(text::describe(in, notice::SetAside{set_aside_as}));
    }
    if (!stored) {
        console.warn(text::describe(in, notice::DrawNotCounted{}) + ' ' +
                     text::describe(in, trouble.value()));
    }
    return number;
}

Circumstances circumstances_of(const Table<Game>& table) {
    return {table.standing.seed.has_value(), table.standing.assisted};
}

/// What `draw` and `verify` both say about a draw.
void add_outcome(Json& answer, const Table<Game>& table) {
    const Visible& draw = table.match.visible();
    Json& pairs = answer["pairs"] = Json::array();
    for (int rail = 0; rail < std::ssize(draw.names); ++rail) {
        const std::string result = result_for(draw, rail);
        pairs.push_back(
            {{"name", draw.names[rail]}, {"result", result.empty() ? Json() : Json(result)}});
    }
    answer["seal"] = draw.seal;
    answer["draw"] = table.match.setup().group->draw_number;
    answer["seeded"] = table.standing.seed.has_value();
    answer["assisted"] = table.standing.assisted;
}

void print_draw(const Table<Game>& table, bool json, const Console& console) {
    const Visible& draw = table.match.visible();
    const Ladder& ladder = table.match.state().hidden->ladder;
    const std::string picture = write_picture(ladder);
    if (!json) {
        console.say(fmt::format(
            "{}\n{}{}\n\n{}", fmt::join(draw.names, ", "), picture, fmt::join(draw.results, ", "),
            as_text(console.language, *table.match.setup().group, draw, circumstances_of(table))));
        return;
    }
    std::vector<std::string_view> rows;
    for (std::string_view rest = picture; !rest.empty();) {
        rows.push_back(take_until(rest, '\n'));
    }
    Json answer{{"names", draw.names},
                {"picture", rows},
                {"ends", arrivals(ladder)},
                {"results", draw.results}};
    add_outcome(answer, table);
    console.say(dump(answer));
}

Exit make_draws(const Arguments& arguments, Console& console) {
    auto group = read_group(arguments, console);
    const auto count =
        group ? count_option(arguments, "--count", 1, most_draws, console) : group.error();
    if (!count) {
        return count.error();
    }
    const auto path = arguments.find("--save");
    if (const auto refused =
            path ? check_output(*path, names_path(arguments), arguments, console) : std::nullopt) {
        return *refused;
    }
    const Seed seed = arguments.find("--seed");
    // A seed gives the same draws again, which are no redraws.
    group->draw_number = seed ? 1 : first_number(*group, *count, arguments, console);
    for (int made = 0; made < *count && console.out; ++made, ++group->draw_number) {
        Table<Game> table{.match = *Match<Game>::start({*group}),
                          .standing = secrecy::for_new_game(seed)};
        Random random(seed, made);
        table.match.play(Game::deal(table.match.state(), random));
        table.match.play(Trace{});
        if (path && made + 1 == *count) {
            if (const std::error_code error =
                    replace_file(*path, store::write_game_file(table, {}))) {
                return console.fail(
                    Exit::bad_input,
                    text::describe(console.language, notice::CannotWrite{*path, error}));
            }
        }
        print_draw(table, arguments.has("--json"), console);
    }
    return Exit::success;
}

void print_verified(const Table<Game>& table, bool json, const Console& console) {
    const Language in = console.language;
    const Group& group = *table.match.setup().group;
    const Visible& draw = table.match.visible();
    if (!json) {
        console.say(fmt::format("{}\n{}\n", words::verified(in), words::seal_proves(in)));
        if (!changes_of(in, group, draw).empty()) {
            console.say(words::changes_are_unsealed(in) + '\n');
        }
        console.say(trim(as_text(in, group, draw, circumstances_of(table))));
        return;
    }
    Json answer{{"verified", true}, {"swaps", Json::array()}, {"rungs", Json::array()}};
    for (const auto& [one, other] : draw.swaps) {
        answer["swaps"].push_back(Json::array({group.names[one], group.names[other]}));
    }
    for (const Cell gap : own_rungs(draw.ladder)) {
        answer["rungs"].push_back(
            {{"gap", {gap.x, gap.y}}, {"rung", rung_pictures[draw.ladder[gap]]}});
    }
    add_outcome(answer, table);
    console.say(dump(answer));
}

Exit verify(const Arguments& arguments, Console& console) {
    const Language in = console.language;
    const std::string seal =
        ascii_lower(without_spaces(fold_look_alikes(arguments.find("--seal").value_or(""))));
    if (!arguments.has("--seal")) {
        return console.fail(Exit::bad_usage, words::bad_seal(in));
    }
    const auto saved = read_saved_game(arguments["FILE"], console);
    const auto* table = saved ? std::get_if<Table<Game>>(&saved->table) : nullptr;
    const bool is_draw = table != nullptr && table->match.state().hidden;
    if (is_draw && table->match.state().seal == seal) {
        print_verified(*table, arguments.has("--json"), console);
        return Exit::success;
    }
    if (arguments.has("--json")) {
        console.say(dump({{"verified", false}}));
    }
    if (!is_draw) {
        return saved ? console.fail(Exit::bad_input, words::not_a_draw(in)) : saved.error();
    }
    const bool well_formed = seal.size() == table->match.state().seal.size() &&
                             seal.find_first_not_of(hex_digits) == std::string::npos;
    return console.fail(Exit::bad_input, (well_formed ? words::not_verified : words::bad_seal)(in));
}

}  // namespace

std::vector<Command> draw_commands() {
    const std::vector<Option> draw_options{
        {"--names", "A,B,C", words::names_option},
        {"--names-file", "FILE", words::names_file_option},
        {"--column", "C", words::column_option},
        {"--results", "X,Y,Z", words::results_option},
        {"--count", "N", words::draws_option},
        {"--save", "FILE", words::save_option},
        seed_option(),
        json_option(),
    };
    const std::vector<Option> verify_options{{"FILE", "", words::saved_draw_option},
                                             {"--seal", "HEX", words::seal_option},
                                             json_option()};
    return {{"draw", words::draw_summary, draw_options, make_draws},
            {"verify", words::verify_summary, verify_options, verify}};
}

}  // namespace noripan::ladder
