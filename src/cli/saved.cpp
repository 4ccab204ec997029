#include <algorithm>

#include <fmt/ranges.h>

#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/storage.hpp"
#include "console/file_errors.hpp"
#include "console/json.hpp"
#include "console/words.hpp"
#include "os/encoding.hpp"
#include "os/files.hpp"
#include "shell/text/records.hpp"
#include "shell/text/window.hpp"
#include "store/people.hpp"
#include "store/records.hpp"

namespace noripan::cli {
namespace {

std::string as_json(const std::vector<Record>& records) {
    Json games = Json::array();
    for (const Record& record : records) {
        games.push_back({{"game", record.game},
                         {"preset", record.preset},
                         {"result", ending_names[record.ending]},
                         {"assisted", record.assisted()},
                         {"setup", record.setup},
                         {"time_ms", or_null(score_in(record, Measure::time))},
                         {"tries", or_null(score_in(record, Measure::tries))},
                         {"seed", or_null(record.seed)},
                         {"ended", iso_utc(record.ended_at)},
                         {"figures", record.figures}});
    }
    return dump({{"games", games}});
}

std::string as_line(Language in, const Record& record) {
    const std::string line =
        fmt::format("{}  {:<9}  {:<12}  {}  {}  {}", local_date_and_time(record.ended_at),
                    record.game, record.preset, text::endings[static_cast<int>(record.ending)](in),
                    text::describe_score(in, record), record.assisted() ? text::assisted(in) : "");
    return std::string(trim(line));
}

Exit records(const Arguments& arguments, Console& console) {
    const std::string home = data_folder(arguments);
    PersonId person = store::last_person(home);
    if (const auto name = arguments.find("--person")) {
        const std::vector<Person> people = store::read_people(home, {}).all;
        const auto named = std::ranges::find(people, tidy_line(*name),
                                             [](const Person& one) { return tidy_line(one.name); });
        if (named == people.end()) {
            return console.fail(Exit::bad_input,
                                text::no_such_person(console.language, excerpt(*name)));
        }
        person = named->id;
    }
    const std::string folder = store::folder_of(home, person);
    std::vector<Record> all;
    try {
        if (const auto database = store::open_for_reading(folder)) {
            all = store::all_records(*database);
        }
    } catch (const std::exception& error) {
        return console.fail(Exit::bad_input, store::database_path(folder) + ": " +
                                                 store::trouble_of(error)(console.language));
    }
    if (arguments.has("--json")) {
        console.say(as_json(all));
    } else if (arguments.has("--csv")) {
        console.write(store::records_as_csv(all));
    } else if (all.empty()) {
        console.say(text::no_games(console.language));
    } else {
        for (const Record& record : all) {
            console.say(as_line(console.language, record));
        }
    }
    return Exit::success;
}

/// With a `path` it is one of several, and gets one line.
void report(const Table& table, bool json, const std::optional<std::string>& path,
            const Console& console) {
    const AnyMatch& match = *table.match;
    const MatchInfo& info = table.info;
    const Status status = match.outcome().status;
    if (const GameSource& source = info.source;
        source.undecoded || !source.guessed_encoding.empty()) {
        console.warn((path ? excerpt(*path, 200) + ": " : "") +
                     (source.undecoded ? text::undecoded_text : text::guessed_text)(
                         console.language,
                         source.guessed_encoding.empty() ? "CP949" : source.guessed_encoding));
    }
    const int moves = match.moves_by(Turn::person) + match.moves_by(Turn::computer);
    Report more{.json = {{"game", match.game->id},
                         {"preset", match.terms.preset},
                         {"setup", match.terms.setup},
                         {"status", status_names[status]},
                         {"move_count", moves},
                         {"clock_ms", info.clock.elapsed({}).count()},
                         {"assisted", info.assisted},
                         {"seed", or_null(info.seed)}},
                .subject = match.terms.setup};
    if (match.game->add_info != nullptr) {
        match.game->add_info(match, info.clock.elapsed({}), console.language, more);
    }
    if (const auto& [first, second] = info.source.players; !first.empty() || !second.empty()) {
        more.json["players"] = info.source.players;
        more.text += fmt::format("\n{} – {}", excerpt(first, 80), excerpt(second, 80));
    }
    if (path) {
        more.json["file"] = *path;
    }
    if (json) {
        console.say(dump(more.json));
        return;
    }
    const Language in = console.language;
    // A record on an analysis board has a result and moves of its own.
    const auto ending =
        ending_of(status_names.find(more.json["status"].get<std::string>()).value());
    std::vector lines{text::game_info(
        in, match.game->about.name(in), excerpt(more.subject, 200),
        (ending ? text::endings[static_cast<int>(*ending)] : text::still_playing)(in),
        text::move_count(in, more.json["move_count"].get<int>()))};
    if (table.traits().timed && moves > 0) {
        lines.push_back(text::describe_score(in, Measure::time, info.clock.elapsed({}).count()));
    }
    for (std::string_view rest = more.text; !rest.empty();) {
        lines.emplace_back(take_until(rest, '\n'));
    }
    if (info.seed) {
        lines.push_back(text::seed_line(in, excerpt(*info.seed, 80)));
    }
    if (info.assisted) {
        lines.push_back(text::assisted(in));
    }
    console.say(path ? fmt::format("{}: {}", excerpt(*path, 200), fmt::join(lines, " · "))
                     : fmt::format("{}", fmt::join(lines, "\n")));
}

Result<OpenGame, std::string> game_or_cause(const std::string& path, std::string_view encoding,
                                            Language in) {
    const auto bytes = read_file(path);
    if (!bytes) {
        return unexpected(text::cannot_read(in, path, bytes.error()));
    }
    return read_any_game(*bytes, path, encoding).map_error([&](const GameFileError& error) {
        return excerpt(path, 200) + ": " + error(in);
    });
}

/// A bad file gets its line too, so that the others are not lost and the lines stay in step.
Exit info_on_several(const std::vector<std::string>& paths, std::string_view encoding, bool json,
                     const Console& console) {
    Exit exit = Exit::success;
    for (const std::string& path : paths) {
        const auto opened = game_or_cause(path, encoding, console.language);
        if (opened) {
            report(opened->table, json, path, console);
            continue;
        }
        const std::string& cause = opened.error();
        if (json) {
            console.say(dump({{"file", path}, {"error", cause}}));
        }
        exit = console.fail(Exit::bad_input, cause);
    }
    return exit;
}

Exit info(const Arguments& arguments, Console& console) {
    const std::vector<std::string> paths = arguments.all("FILE...");
    if (paths.empty()) {
        return console.fail(Exit::bad_usage, text::missing_argument(console.language, "FILE") +
                                                 '\n' +
                                                 text::see_help(console.language, "noripan info"));
    }
    const std::string encoding = arguments.find("--encoding").value_or("");
    if (!encoding.empty() && !decode("", encoding)) {
        return console.fail(Exit::bad_usage,
                            text::unknown_encoding(console.language, excerpt(encoding)));
    }
    if (paths.size() > 1) {
        return info_on_several(paths, encoding, arguments.has("--json"), console);
    }
    const auto opened = read_saved_game(paths.front(), console, encoding);
    if (!opened) {
        return opened.error();
    }
    report(opened->table, arguments.has("--json"), {}, console);
    return Exit::success;
}

}  // namespace

Command records_command() {
    return {
        "records",
        text::records_summary,
        {json_option(), {"--csv", "", text::csv_option}, {"--person", "NAME", text::person_option}},
        records};
}

Command info_command() {
    return {"info",
            text::info_summary,
            {{"FILE...", "", text::file_option},
             {"--encoding", "E", text::encoding_option},
             json_option()},
            info};
}

}  // namespace noripan::cli
