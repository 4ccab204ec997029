#include "cli/saved.hpp"

#include <algorithm>

#include "cli/game_info.hpp"
#include "core/files.hpp"
#include "core/unicode.hpp"
#include "store/csv.hpp"
#include "store/exchange.hpp"
#include "store/records.hpp"
#include "text/all.hpp"
#include "text/notices.hpp"
#include "text/records.hpp"
#include "text/shell.hpp"

namespace noripan::cli {
namespace {

std::string as_json(const std::vector<Record>& records) {
    Json games = Json::array();
    for (const Record& record : records) {
        games.push_back({{"game", record.game},
                         {"preset", record.preset},
                         {"result", ending_names[record.ending]},
                         {"assisted", record.assisted},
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
                    text::describe_score(in, record), record.assisted ? text::assisted(in) : "");
    return std::string(trim(line));
}

Exit records(const Arguments& arguments, Console& console) {
    std::vector<Record> all;
    try {
        if (const auto database = store::open_for_reading(data_folder(arguments))) {
            all = store::all_records(*database);
        }
    } catch (const std::exception& error) {
        return console.fail(Exit::bad_input,
                            store::database_path(data_folder(arguments)).string() + ": " +
                                text::describe(console.language, store::trouble_of(error)));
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

template <class G>
void report(const Table<G>& table, bool json, const Console& console) {
    const Match<G>& match = table.match;
    const Standing& standing = table.standing;
    const Status status = match.outcome().status;
    const auto moves = static_cast<int>(std::ranges::count_if(
        match.played(), [](const Step<G>& step) { return step.by != Turn::dealer; }));
    const Details more = details(match.state(), standing.clock.elapsed({}), console.language);
    if (json) {
        Json answer{{"game", G::id},
                    {"preset", G::preset_of(match.setup())},
                    {"setup", G::write_setup(match.setup())},
                    {"status", status_names[status]},
                    {"move_count", moves},
                    {"clock_ms", standing.clock.elapsed({}).count()},
                    {"assisted", standing.assisted},
                    {"seed", or_null(standing.seed)}};
        answer.update(more.json);
        console.say(dump(answer));
        return;
    }
    const Language in = console.language;
    const auto ending = ending_of(status);
    console.say(text::game_info(
        in, about(G{}).name(in), excerpt(more.setup.value_or(G::write_setup(match.setup())), 200),
        (ending ? text::endings[static_cast<int>(*ending)] : text::still_playing)(in),
        text::move_count(in, moves)));
    if (Timed<G> && moves > 0) {
        console.say(text::describe_score(in, Measure::time, standing.clock.elapsed({}).count()));
    }
    if (!more.text.empty()) {
        console.say(more.text);
    }
    if (standing.seed) {
        console.say(text::seed_line(in, excerpt(*standing.seed, 80)));
    }
    if (standing.assisted) {
        console.say(text::assisted(in));
    }
}

Exit info(const Arguments& arguments, Console& console) {
    const auto opened = read_saved_game(arguments["FILE"], console);
    if (!opened) {
        return opened.error();
    }
    std::visit([&](const auto& one) { report(one, arguments.has("--json"), console); },
               opened->table);
    return Exit::success;
}

}  // namespace

std::string data_folder(const Arguments& arguments) {
    const std::string chosen = arguments.find("--data-dir").value_or("");
    return chosen.empty() ? store::default_data_folder().string() : chosen;
}

std::optional<Exit> check_output(const std::string& path, const std::optional<std::string>& input,
                                 const Arguments& arguments, const Console& console) {
    const auto refuse = [&](const Notice& why) {
        return console.fail(Exit::bad_input, text::describe(console.language, why));
    };
    if ((input && is_same_file(path, *input)) ||
        store::is_database_file(data_folder(arguments), path)) {
        return refuse(notice::OutputIsInput{path});
    }
    const std::error_code error = check_writable(path);
    return error ? std::optional(refuse(notice::CannotWrite{path, error})) : std::nullopt;
}

Result<OpenGame, Exit> read_saved_game(const std::string& path, const Console& console) {
    const auto bytes = read_input_file(path, console);
    if (!bytes) {
        return bytes.error();
    }
    auto opened = store::read_any_game(*bytes, path);
    if (!opened) {
        return console.fail(Exit::bad_input, text::describe(console.language, opened.error()));
    }
    return std::move(*opened);
}

Command records_command() {
    return {"records",
            text::records_summary,
            {json_option(), {"--csv", "", text::csv_option}},
            records};
}

Command info_command() {
    return {"info", text::info_summary, {{"FILE", "", text::file_option}, json_option()}, info};
}

}  // namespace noripan::cli
