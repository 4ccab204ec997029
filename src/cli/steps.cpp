#include "cli/steps.hpp"

#include <cstddef>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include <fmt/format.h>

#include "cli/storage.hpp"
#include "console/json.hpp"
#include "console/words.hpp"
#include "contract/walkthrough.hpp"
#include "shell/text/records.hpp"

namespace noripan::cli {
namespace {

/// Moves count from 1, without the deals, as in `info`.
template <class G>
Result<MoveRange, Exit> chosen_move(const Variation<G>& moves, const Arguments& arguments,
                                    const Console& console) {
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (moves[index].by != Turn::dealer) {
            indexes.push_back(index);
        }
    }
    if (moves.size() == 0 || (indexes.empty() && arguments.has("--move"))) {
        return unexpected(console.fail(Exit::bad_input, text::no_move_yet(console.language)));
    }
    if (!arguments.has("--move")) {
        return last_move_of_person(moves);
    }
    return count_option(arguments, "--move", 1, static_cast<int>(indexes.size()), console)
        .map([&](int number) { return move_around(moves, indexes[number - 1]); });
}

template <class G>
Exit print_steps(const Match<G>& match, const Arguments& arguments, const Console& console) {
    const Variation<G> moves{match.played()};
    const auto range = chosen_move(moves, arguments, console);
    if (!range) {
        return range.error();
    }
    const bool json = arguments.has("--json");
    std::string out;
    int count = 0;
    // Each step is written out as it comes: a tree of them all would take many times the memory.
    walk_through(state_after(match.setup(), moves, range->first), moves, *range,
                 [&](const Moment<G>& moment) {
                     const std::string sentence = moment.sentence(console.language);
                     if (++count; !json) {
                         out += fmt::format("{}. {}\n", count, sentence);
                         return;
                     }
                     Json step{{"text", sentence}};
                     if (const std::function step_facts = module_of<G>.step_facts;
                         step_facts && moment.step != nullptr) {
                         step.update(to_object(step_facts(*moment.step)));
                     }
                     out += (count > 1 ? "," : "") + dump(step);
                 });
    console.write(json ? R"({"steps":[)" + out + "]}\n" : out);
    return Exit::success;
}

Exit steps(const Arguments& arguments, Console& console) {
    const auto opened = read_saved_game(arguments["FILE"], console);
    if (!opened) {
        return opened.error();
    }
    return std::visit(
        [&](const auto& table) { return print_steps(table.match, arguments, console); },
        opened->table);
}

}  // namespace

Command steps_command() {
    return {"steps",
            text::steps_summary,
            {{"FILE", "", text::file_option}, {"--move", "N", text::move_option}, json_option()},
            steps};
}

}  // namespace noripan::cli
