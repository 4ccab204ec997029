#include "games/ladder/cli/group_options.hpp"

#include "base/unicode.hpp"
#include "games/ladder/cli/roster_options.hpp"
#include "games/ladder/text/commands.hpp"
#include "games/ladder/text/form.hpp"
#include "games/ladder/text/game.hpp"
#include "games/ladder/text/stakes.hpp"

namespace noripan::ladder {
namespace {

using namespace cli;
using Labels = std::vector<std::string>;

/// The keys of the people that an option's value names.
Result<Labels, std::string> people_named(Language in, const Roster& roster,
                                         const std::string& option, const std::string& value) {
    const auto names = read_plain_list(value);
    if (!names) {
        return unexpected(describe(in, names.error()));
    }
    const Labels labels = roster.labels();
    Labels keys;
    for (const std::string& name : *names) {
        const std::size_t before = keys.size();
        for (std::size_t place = 0; const Entry& entry : roster.entries) {
            const std::string& label = labels[place++];
            if (entry.is_person() && (entry.name == name || entry.key == name || label == name)) {
                keys.push_back(entry.key);
            }
        }
        if (keys.size() != before + 1) {
            return unexpected((keys.size() == before
                                   ? words::nobody_called
                                   : words::several_called)(in, option, excerpt(name)));
        }
    }
    return keys;
}

Result<Attendance, std::string> read_attendance(Language in, const Roster& roster,
                                                const Arguments& arguments) {
    Attendance attendance;
    for (const std::string& value : arguments.all("--absent")) {
        const auto keys = people_named(in, roster, "--absent", value);
        if (!keys) {
            return unexpected(keys.error());
        }
        attendance.absent.insert(keys->begin(), keys->end());
    }
    for (const std::string& value : arguments.all("--apart")) {
        const auto keys = people_named(in, roster, "--apart", value);
        if (!keys || keys->size() != 2 || keys->front() == keys->back()) {
            return unexpected(keys ? words::not_a_pair(in, excerpt(value)) : keys.error());
        }
        attendance.apart.emplace_back(keys->front(), keys->back());
    }
    if (const auto column = arguments.find("--balance")) {
        attendance.balanced_column = roster.find_column(*column);
        if (!attendance.balanced_column) {
            Labels columns;
            for (const RosterColumn& other : roster.columns) {
                columns.push_back(other.heading.empty() ? std::to_string(other.number)
                                                        : other.heading);
            }
            return unexpected(words::nothing_to_balance(
                in, excerpt(*column), columns.empty() ? "-" : excerpt(joined(columns), 600)));
        }
    }
    return attendance;
}

/// None for the plain numbers.
Result<std::optional<Stakes>, Exit> read_stakes(const Arguments& arguments,
                                                const Console& console) {
    const auto given =
        std::ranges::count_if(Labels{"--results", "--teams", "--team-size"},
                              [&](const std::string& name) { return arguments.has(name); });
    if (given > 1 || (given == 0 && (arguments.has("--balance") || arguments.has("--apart")))) {
        return unexpected(console.fail(
            Exit::bad_usage, (given > 1 ? words::one_kind_of_results
                                        : words::conditions_need_teams)(console.language)));
    }
    if (!asks_for_teams(arguments)) {
        return given == 0 ? std::nullopt
                          : std::optional(Stakes{.kind = Stakes::Kind::own,
                                                 .own_results = arguments["--results"]});
    }
    const bool by_size = arguments.has("--team-size");
    return count_option(arguments, by_size ? "--team-size" : "--teams", 2, max_players, console, 2)
        .map([&](int count) {
            return std::optional(Stakes{.kind = Stakes::Kind::teams,
                                        .teams = count,
                                        .by_size = by_size,
                                        .team_size = count});
        });
}

Result<Group, std::string> make_group(Language in, const Roster& roster,
                                      const std::optional<Stakes>& stakes,
                                      const Arguments& arguments) {
    const auto attendance = read_attendance(in, roster, arguments);
    if (!attendance) {
        return unexpected(attendance.error());
    }
    Group group = gather(roster, *attendance);
    group.occasion.title = tidy_line(arguments.find("--title").value_or(""));
    while (!stakes && group.results.size() < group.names.size()) {
        group.results.push_back(std::to_string(group.results.size() + 1));
    }
    auto ready = with_results(in, std::move(group), stakes);
    if (!ready) {
        return unexpected(ready.error().sentence);
    }
    if (ready->conditions.shape_teams()) {
        if (const auto verdict = TeamSearch(*ready).finish();
            verdict != TeamSearch::Verdict::possible) {
            return unexpected(describe(in, verdict));
        }
    }
    return std::move(*ready);
}

}  // namespace

bool asks_for_teams(const Arguments& arguments) {
    return arguments.has("--teams") || arguments.has("--team-size");
}

Result<Group, Exit> read_group(const Arguments& arguments, const Console& console) {
    const auto stakes = read_stakes(arguments, console);
    const auto roster = stakes ? read_roster(arguments, console) : unexpected(stakes.error());
    if (!roster) {
        return unexpected(roster.error());
    }
    if (const auto column = roster->find_column(arguments.find("--balance").value_or(""));
        column && roster->is_mostly_empty(*column)) {
        console.warn(words::mostly_empty(console.language,
                                         describe(console.language, roster->columns[*column])));
    }
    return make_group(console.language, *roster, *stakes, arguments)
        .map_error([&](const std::string& cause) { return console.fail(Exit::bad_input, cause); });
}

}  // namespace noripan::ladder
