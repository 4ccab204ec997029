#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "coding/check.hpp"
#include "coding/starters.hpp"
#include "console/file_errors.hpp"
#include "console/words.hpp"
#include "os/files.hpp"

namespace noripan::cli {
namespace {

Exit new_starter(const Arguments& arguments, Console& console) {
    const Script script =
        script_names.find(arguments.find("--language").value_or("")).value_or(Script::javascript);
    const auto path =
        coding::write_starter(arguments["FOLDER"], arguments["NAME"], script, console.language);
    if (!path) {
        const std::string wanted =
            path_in(arguments["FOLDER"], coding::starter_file_name(arguments["NAME"], script));
        return console.fail(Exit::bad_input,
                            text::cannot_write(console.language, wanted, path.error()));
    }
    console.say(arguments.has("--json") ? dump({{"file", *path}}) : *path);
    return Exit::success;
}

Exit check_function(const Arguments& arguments, Console& console) {
    const Language in = console.language;
    const std::string path = arguments["FILE"];
    const coding::RuleExercise* exercise = coding::exercise_in(path);
    if (exercise == nullptr) {
        return console.fail(Exit::bad_input, text::not_an_exercise(in, excerpt(path, 200)));
    }
    const auto checked = coding::check(*exercise, path);
    if (!checked) {
        return console.fail(Exit::bad_input, checked.error()(in));
    }
    Report report{{{"passed", !checked->failure}, {"cases", checked->cases}},
                  text::all_cases_pass(in, checked->cases)};
    if (const auto& failure = checked->failure) {
        const Script script = coding::script_of(path).value();
        report.json["failure"] = {
            {"input", Json(failure->arguments)}, {"expected", Json(failure->expected)},
            {"got", Json(failure->got)},         {"why", failure->fault(in)},
            {"line", failure->fault.line},       {"printed", failure->printed}};
        report.text = failure->printed +
                      text::case_fails(in, failure->fault(in),
                                       coding::call_text(*exercise, script, failure->arguments),
                                       coding::value_text(script, failure->expected),
                                       excerpt(coding::value_text(script, failure->got), 500));
    }
    console.say(arguments.has("--json") ? dump(report.json) : report.text);
    return checked->failure ? Exit::bad_input : Exit::success;
}

Exit list_exercises(const Arguments& arguments, Console& console) {
    Report report;
    for (const coding::RuleExercise* exercise : coding::all_exercises()) {
        report.json["exercises"].push_back(exercise->id);
        report.text += fmt::format("{:<18}{}\n", exercise->id, exercise->title(console.language));
    }
    console.write(arguments.has("--json") ? dump(report.json) + '\n' : report.text);
    return Exit::success;
}

}  // namespace

Command code_command() {
    std::vector<std::string_view> names = game_ids();
    std::erase_if(names, [](std::string_view id) {
        return find_game(id)->kit == nullptr || !find_game(id)->kit->has_bots();
    });
    std::ranges::transform(coding::all_exercises(), std::back_inserter(names),
                           &coding::RuleExercise::id);
    return {.name = "code",
            .summary = text::code_summary,
            .subcommands = {{"new",
                             text::code_new_summary,
                             {{"NAME", "", text::code_name_option, names},
                              {"FOLDER", "", text::code_folder_option},
                              {"--language",
                               "javascript|python",
                               text::script_option,
                               {script_names.words.begin(), script_names.words.end()}},
                              json_option()},
                             new_starter},
                            {"check",
                             text::code_check_summary,
                             {{"FILE", "", text::code_file_option}, json_option()},
                             check_function},
                            {"list", text::code_list_summary, {json_option()}, list_exercises}}};
}

}  // namespace noripan::cli
