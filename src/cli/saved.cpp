#include "cli/saved.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "cli/storage.hpp"
#include "console/json.hpp"
#include "os/files.hpp"
#include "shell/text/games.hpp"
#include "shell/text/notices.hpp"
#include "shell/text/records.hpp"
#include "shell/text/window.hpp"
#include "store/csv.hpp"
#include "store/exchange.hpp"
#include "store/records.hpp"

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
                            store::database_path(data_folder(arguments)) + ": " +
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
    const MatchInfo& info = table.info;
    const Status status = match.outcome().status;
    const auto moves = static_cast<int>(std::ranges::count_if(
        match.played(), [](const Step<G>& step) { return step.by != Turn::dealer; }));
    Report more{.json = {{"game", G::id},
                         {"preset", G::preset_of(match.setup())},
                         {"setup", G::write_setup(match.setup())},
                         {"status", status_names[status]},
                         {"move_count", moves},
                         {"clock_ms", info.clock.elapsed({}).count()},
                         {"assisted", info.assisted},
                         {"seed", or_null(info.seed)}},
                .subject = G::write_setup(match.setup())};
    if (const std::function add_info = module_of<G>.add_info) {
        add_info(match.state(), info.clock.elapsed({}), console.language, more);
    }
    if (json) {
        console.say(dump(more.json));
        return;
    }
    const Language in = console.language;
    const auto ending = ending_of(status);
    console.say(text::game_info(
        in, module_of<G>.about.name(in), excerpt(more.subject, 200),
        (ending ? text::endings[static_cast<int>(*ending)] : text::still_playing)(in),
        text::move_count(in, moves)));
    if (G::has.clock && moves > 0) {
        console.say(text::describe_score(in, Measure::time, info.clock.elapsed({}).count()));
    }
    if (!more.text.empty()) {
        console.say(more.text);
    }
    if (info.seed) {
        console.say(text::seed_line(in, excerpt(*info.seed, 80)));
    }
    if (info.assisted) {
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
