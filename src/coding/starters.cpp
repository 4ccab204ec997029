#include "coding/starters.hpp"

#include "coding/check.hpp"
#include "coding/words.hpp"
#include "os/files.hpp"

namespace noripan::coding {
namespace {

std::string_view extension_for(Script script) {
    return script == Script::javascript ? "js" : "py";
}

std::string_view template_of(std::string_view game, std::string_view name, Script script) {
    return embedded_text(fmt::format("games/{}/code/{}.{}.in", game, name, extension_for(script)));
}

/// A template has each of its sentences as `<<English|Korean>>`.
std::string in_language(std::string_view text, Language in) {
    std::string chosen;
    for (std::size_t open = text.find("<<"); open != std::string_view::npos;
         open = text.find("<<")) {
        const std::size_t close = text.find(">>", open);
        std::string_view both = text.substr(open + 2, close - open - 2);
        const std::string_view english = take_until(both, '|');
        chosen.append(text.substr(0, open)).append(in == Language::english ? english : both);
        text.remove_prefix(close + 2);
    }
    return chosen.append(text);
}

std::string exercise_starter(const RuleExercise& exercise, Script script, Language in) {
    const bool is_python = script == Script::python;
    const std::string_view comment = is_python ? "#" : "//";
    const std::string signature = signature_in(script, exercise.signature);
    std::string text = fmt::format("{} noripan: {}\n", comment, exercise.id);
    const std::string task = exercise.task(in);
    for (std::string_view rest = task; !rest.empty();) {
        text += fmt::format("{} {}\n", comment, take_until(rest, '\n'));
    }
    Random random("example");
    const Json arguments = exercise.make_case(cases_of_an_exercise / 8, random);
    text += fmt::format("{0}\n{0} {1}: {2}\n{0}   -> {3}\n{0} {4}\n\n", comment,
                        words::for_example(in), call_text(exercise, script, arguments),
                        value_text(script, exercise.answer(arguments)), words::save_to_check(in));
    return text + (is_python ? fmt::format("def {}:\n    # {}\n    return None\n", signature,
                                           words::write_here(in))
                             : fmt::format("function {} {{\n  // {}\n}}\n", signature,
                                           words::write_here(in)));
}

}  // namespace

std::vector<ListedLine> listing_of(std::string_view id, Script script) {
    const std::string_view game = take_until(id, '-');
    std::vector<ListedLine> lines;
    for (std::string_view rest = template_of(game, id, script); !rest.empty();) {
        std::string_view line = take_until(rest, '\n');
        const std::string_view text = take_until(line, '@');
        lines.push_back({std::string(text.substr(0, text.find_last_not_of(' ') + 1)),
                         parse_count(line).value_or(-1)});
    }
    return lines;
}

std::string signature_in(Script script, std::string_view signature) {
    std::string spelt;
    for (const char c : signature) {
        spelt += script == Script::python && c >= 'A' && c <= 'Z' ? '_' + ascii_lower({&c, 1})
                                                                  : std::string(1, c);
    }
    return spelt;
}

std::string starter_file_name(std::string_view name, Script script) {
    std::string stem(name);
    std::ranges::replace(stem, '-', '_');
    return fmt::format("{}{}.{}", stem, find_exercise(name) != nullptr ? "" : "_bot",
                       extension_for(script));
}

std::string starter_of(std::string_view name, Script script, Language in) {
    const RuleExercise* exercise = find_exercise(name);
    return exercise != nullptr ? exercise_starter(*exercise, script, in)
                               : in_language(template_of(name, "bot", script), in);
}

Result<std::string, std::error_code> write_starter(const std::string& folder, std::string_view name,
                                                   Script script, Language in) {
    const std::string path = path_in(folder, starter_file_name(name, script));
    std::error_code error = file_exists(path) ? std::make_error_code(std::errc::file_exists)
                                              : make_private_folder(folder);
    error = error ? error : replace_file(path, starter_of(name, script, in));
    return error ? unexpected(error) : Result<std::string, std::error_code>(path);
}

}  // namespace noripan::coding
