#include "games/ladder/text/draw.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/digest.hpp"
#include "base/unicode.hpp"
#include "cli/storage.hpp"
#include "console/json.hpp"
#include "console/words.hpp"
#include "games/ladder/cli/commands.hpp"
#include "games/ladder/cli/group_options.hpp"
#include "games/ladder/cli/roster_options.hpp"
#include "games/ladder/groups/group_store.hpp"
#include "games/ladder/rules/history.hpp"
#include "games/ladder/text/commands.hpp"
#include "games/ladder/text/game.hpp"
#include "os/calendar.hpp"
#include "table/typed_match.hpp"

namespace noripan::ladder {
namespace {

using namespace cli;

constexpr int max_draws = 1'000'000'000;

struct SavedDraw {
    Match<Game> match;
    Seed seed;
    bool assisted = false;
};

/// Counts so many draws for some people, and gives the number of the first.
int count_draws(const Group& group, int count, const Arguments& arguments, const Console& console) {
    const Language in = console.language;
    store::Store store(data_folder(arguments));
    const auto [number, stored] = store.part<GroupStore>().count_draws(
        Game::people_of({group}).value(), count, calendar_now());
    const auto& [trouble, set_aside_as] = store.health();
    if (!set_aside_as.empty()) {
        console.warn(notice::naming(notice::set_aside, set_aside_as)(in));
    }
    if (!stored) {
        console.warn(words::draw_not_counted(in) + ' ' + trouble.value()(in));
    }
    return number;
}

Table table_of(const SavedDraw& saved) {
    return {find_game(Game::id)->match_of(as_any(saved.match.transcript())),
            {saved.seed, saved.assisted}};
}

Circumstances circumstances_of(const SavedDraw& saved) {
    return {saved.seed.has_value(), saved.assisted};
}

void add_occasion(Json& answer, const Group& group) {
    if (!group.occasion.title.empty()) {
        answer["title"] = group.occasion.title;
    }
    if (!group.conditions.balanced_on.empty()) {
        answer["balanced_on"] = group.conditions.balanced_on;
    }
    if (group.conditions.pairs_apart > 0) {
        answer["pairs_apart"] = group.conditions.pairs_apart;
    }
}

/// What `draw` and `verify` both say about a draw.
void add_outcome(Json& answer, const SavedDraw& saved, bool as_teams = false) {
    const Visible& draw = saved.match.visible();
    Json& pairs = answer["pairs"] = Json::array();
    for (int rail = 0; rail < std::ssize(draw.names); ++rail) {
        const std::string result = result_for(draw, rail);
        pairs.push_back(
            {{"name", draw.names[rail]}, {"result", result.empty() ? Json() : Json(result)}});
    }
    if (const Group& group = *saved.match.setup().group;
        kind_of(group) == DrawKind::teams || as_teams) {
        for (const PastDraw::Share& share : shares_of(group, draw)) {
            answer["teams"].push_back(share.names);
        }
    }
    add_occasion(answer, *saved.match.setup().group);
    answer["seal"] = draw.seal;
    answer["draw"] = saved.match.setup().group->draw_number;
    answer["seeded"] = saved.seed.has_value();
    answer["assisted"] = saved.assisted;
}

void print_draw(const SavedDraw& saved, const Arguments& arguments, const Console& console) {
    const Group& group = *saved.match.setup().group;
    const bool as_teams = asks_for_teams(arguments);
    const Visible& draw = saved.match.visible();
    const Ladder& ladder = saved.match.state().hidden->ladder;
    const std::string picture = write_picture(ladder);
    if (!arguments.has("--json")) {
        console.say(fmt::format(
            "{}\n{}{}\n\n{}", fmt::join(draw.names, ", "), picture, fmt::join(draw.results, ", "),
            as_teams ? as_message(console.language, group, draw, circumstances_of(saved),
                                  local_day(calendar_now()))
                     : as_text(console.language, group, draw, circumstances_of(saved))));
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
    add_outcome(answer, saved, as_teams);
    console.say(dump(answer));
}

Exit make_draws(const Arguments& arguments, Console& console) {
    auto group = read_group(arguments, console);
    const auto count = group ? count_option(arguments, "--count", 1, max_draws, console)
                             : unexpected(group.error());
    if (!count) {
        return count.error();
    }
    const auto path = arguments.find("--save");
    if (path && check_output(*path, names_path(arguments), arguments, console) != Exit::success) {
        return Exit::bad_input;
    }
    const Seed seed = arguments.find("--seed");
    // Running the command again is a redraw too, but a seed only gives the same draws again.
    group->draw_number = seed ? 1 : count_draws(*group, *count, arguments, console);
    for (int made = 0; made < *count && console.out; ++made, ++group->draw_number) {
        SavedDraw saved{*Match<Game>::start({*group}), seed, seed.has_value()};
        Random random(seed, made);
        saved.match.play(Game::deal(saved.match.state(), random));
        saved.match.play(Trace{});
        if (path && made + 1 == *count &&
            save_game(table_of(saved), *path, console) != Exit::success) {
            return Exit::bad_input;
        }
        print_draw(saved, arguments, console);
    }
    return Exit::success;
}

void print_verified(const SavedDraw& saved, bool json, const Console& console) {
    const Language in = console.language;
    const Group& group = *saved.match.setup().group;
    const Visible& draw = saved.match.visible();
    if (!json) {
        console.say(fmt::format("{}\n{}\n", words::verified(in), words::seal_proves(in)));
        if (!changes_of(in, group, draw).empty()) {
            console.say(words::changes_are_unsealed(in) + '\n');
        }
        console.say(trim(as_text(in, group, draw, circumstances_of(saved))));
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
    add_outcome(answer, saved);
    console.say(dump(answer));
}

Exit verify(const Arguments& arguments, Console& console) {
    const Language in = console.language;
    const std::string seal =
        ascii_lower(without_spaces(fold_look_alikes(arguments.find("--seal").value_or(""))));
    if (!arguments.has("--seal")) {
        return console.fail(Exit::bad_usage, words::bad_seal(in));
    }
    const auto bytes = read_input_file(arguments["FILE"], console);
    const auto read =
        bytes ? game_in(*bytes, arguments["FILE"], console) : unexpected(bytes.error());
    const Match<Game>* match = read ? match_in<Game>(*read->table.match) : nullptr;
    const auto saved =
        match != nullptr
            ? std::optional(SavedDraw{*match, read->table.info.seed, read->table.info.assisted})
            : std::nullopt;
    const bool is_draw = saved && saved->match.state().hidden;
    if (is_draw && saved->match.state().seal == seal) {
        print_verified(*saved, arguments.has("--json"), console);
        return Exit::success;
    }
    if (arguments.has("--json")) {
        console.say(dump({{"verified", false}}));
    }
    if (!is_draw) {
        return read ? console.fail(Exit::bad_input, words::not_a_draw(in)) : read.error();
    }
    const bool well_formed = seal.size() == saved->match.state().seal.size() &&
                             seal.find_first_not_of(hex_digits) == std::string::npos;
    return console.fail(Exit::bad_input, (well_formed ? words::not_verified : words::bad_seal)(in));
}

}  // namespace

std::vector<Command> draw_commands() {
    const std::vector<Option> draw_options{
        {"--names", "A,B,C", words::names_option},
        {"--names-file", "FILE", words::names_file_option},
        {"--encoding", "E", text::encoding_option},
        {"--sheet", "S", words::sheet_option},
        {"--column", "C", words::column_option},
        {"--class", "NAME", words::class_option},
        {"--absent", "A,B", words::absent_option},
        {"--results", "X,Y,Z", words::results_option},
        {"--teams", "N", words::teams_option},
        {"--team-size", "N", words::team_size_option},
        {"--balance", "COLUMN", words::balance_option},
        {"--apart", "A,B", words::apart_option},
        {"--title", "T", words::title_option},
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
