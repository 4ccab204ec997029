#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/storage.hpp"
#include "console/json.hpp"
#include "console/words.hpp"
#include "shell/text/records.hpp"
#include "table/walkthrough.hpp"

namespace noripan::cli {
namespace {

/// Moves count from 1, without the deals, as in `info`.
Result<MoveRange, Exit> chosen_move(const Variation& moves, const Arguments& arguments,
                                    const Console& console) {
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (moves.step(index).by != Turn::dealer) {
            indexes.push_back(index);
        }
    }
    if (moves.size() == 0 || (indexes.empty() && arguments.has("--move"))) {
        return unexpected(console.fail(Exit::bad_input, text::no_move_yet(console.language)));
    }
    if (!arguments.has("--move")) {
        return moves.last_move_of_person();
    }
    return count_option(arguments, "--move", 1, static_cast<int>(indexes.size()), console)
        .map([&](int number) { return moves.move_around(indexes[number - 1]); });
}

Exit steps(const Arguments& arguments, Console& console) {
    const auto opened = read_saved_game(arguments["FILE"], console);
    if (!opened) {
        return opened.error();
    }
    const Variation moves{*opened->table.match, opened->table.match->played()};
    const auto range = chosen_move(moves, arguments, console);
    if (!range) {
        return range.error();
    }
    const bool json = arguments.has("--json");
    std::string out;
    int count = 0;
    // Each step is written out as it comes: a tree of them all would take many times the memory.
    moves.walk(*moves.position_after(range->first), *range, [&](const Moment& moment) {
        const std::string sentence = moment.sentence(console.language);
        if (++count; !json) {
            out += fmt::format("{}. {}\n", count, sentence);
            return;
        }
        Json step{{"text", sentence}};
        if (moment.facts) {
            step.update(to_object(moment.facts()));
        }
        out += (count > 1 ? "," : "") + dump(step);
    });
    console.write(json ? R"({"steps":[)" + out + "]}\n" : out);
    return Exit::success;
}

}  // namespace

Command steps_command() {
    return {"steps",
            text::steps_summary,
            {{"FILE", "", text::file_option}, {"--move", "N", text::move_option}, json_option()},
            steps};
}

}  // namespace noripan::cli
