#include "cli/parser.hpp"

#include <algorithm>
#include <ostream>

#include <CLI/CLI.hpp>

#include "base/unicode.hpp"
#include "console/words.hpp"

// The one file that includes CLI11, which is slow to compile.

namespace noripan::cli {
namespace {

bool is_positional(const Option& option) {
    return !option.name.starts_with('-');
}

bool takes_many(const Option& option) {
    return option.name.ends_with("...");
}

std::vector<Option> options_of(const Command& command) {
    std::vector<Option> options = command.options;
    options.push_back({"--lang",
                       "en|ko",
                       text::lang_option,
                       {language_names.words.begin(), language_names.words.end()}});
    options.push_back({"--data-dir", "DIR", text::data_dir_option});
    return options;
}

/// The language is needed before parsing, since help and mistakes are worded in it.
std::optional<Language> language_among(const std::vector<std::string>& words) {
    std::optional<Language> language;
    std::string_view previous;
    for (std::string_view word : words) {
        if (previous == "--lang") {
            language = language_names.find(word);
        }
        previous = word;
        if (take_until(word, '=') == "--lang") {
            language = language_names.find(word);
        }
    }
    return language;
}

void declare(CLI::App& app, const Command& command, Language in) {
    // On Windows, CLI11 would take a path that begins with a slash for an option.
    app.allow_windows_style_options(false);
    app.allow_extras()->require_subcommand(0, 1);
    app.set_help_flag("-h,--help", text::help_option(in))->group(text::options(in));
    for (const Option& option : options_of(command)) {
        std::string help = option.help(in);
        if (!option.choices.empty() && option.value_name.find('|') == std::string::npos) {
            help += ": " + listed(option.choices);
        }
        CLI::Option* added = option.value_name.empty() && !is_positional(option)
                                 ? app.add_flag(option.name)
                                 : app.add_option(option.name)->type_name(option.value_name);
        added->description(help)->group(text::options(in))->take_last();
        if (takes_many(option)) {
            added->expected(0, -1)->allow_extra_args()->take_all();
        }
    }
    for (const Command& subcommand : command.subcommands) {
        CLI::App* added = app.add_subcommand(std::string(subcommand.name), subcommand.summary(in));
        declare(*added->group(text::commands(in)), subcommand, in);
    }
}

/// Adds what was given to one command, or says what is wrong with it.
std::optional<std::string> collect(const CLI::App& app, const Command& command, Language in,
                                   Arguments& arguments) {
    if (const auto extras = app.remaining(); !extras.empty() && extras.back() != "--") {
        return text::unexpected_argument(in, excerpt(extras[extras.front() == "--" ? 1 : 0], 80));
    }
    for (const Option& option : options_of(command)) {
        const auto& values = app.get_option(option.name)->results();
        if (values.empty()) {
            if (is_positional(option) && !takes_many(option) && command.subcommands.empty()) {
                return text::missing_argument(in, option.name);
            }
        } else if (option.choices.empty() ||
                   std::ranges::count(option.choices, values.back()) > 0) {
            arguments.set(option.name, values);
        } else {
            return text::bad_choice(in, option.name, excerpt(values.back()),
                                    listed(option.choices));
        }
    }
    return std::nullopt;
}

Result<Invocation, Exit> resolve(const CLI::App& root, const Command& program,
                                 const Console& console) {
    const Language in = console.language;
    Invocation invocation{&program};
    std::string path(program.name);
    const auto refuse = [&](const std::string& cause) {
        return console.fail(Exit::bad_usage, cause + '\n' + text::see_help(in, path));
    };
    for (const CLI::App* app = &root;;) {
        if (const auto mistake = collect(*app, *invocation.command, in, invocation.arguments)) {
            return unexpected(refuse(*mistake));
        }
        if (app->get_subcommands().empty()) {
            break;
        }
        if (const auto stray = invocation.arguments.find("FILE")) {
            return unexpected(refuse(text::unexpected_argument(in, excerpt(*stray))));
        }
        app = app->get_subcommands().front();
        invocation.command =
            &*std::ranges::find(invocation.command->subcommands, app->get_name(), &Command::name);
        path += ' ' + app->get_name();
    }
    if (invocation.command != &program && !invocation.command->subcommands.empty()) {
        std::vector<std::string_view> names;
        for (const Command& subcommand : invocation.command->subcommands) {
            names.push_back(subcommand.name);
        }
        return unexpected(refuse(text::missing_command(in, listed(names))));
    }
    return invocation;
}

}  // namespace

Result<Invocation, Exit> parse(const Command& program, const std::vector<std::string>& words,
                               Console& console) {
    const bool english = language_among(words).value_or(console.language) == Language::english;
    console.language = english ? Language::english : Language::formal_korean;
    const Language in = console.language;

    CLI::App app(program.summary(in), std::string(program.name));
    app.get_formatter()->label("Usage", text::usage(in));
    app.get_formatter()->label("Positionals", text::arguments(in));
    declare(app, program, in);
    app.set_version_flag("--version", "noripan " NORIPAN_VERSION, text::version_option(in))
        ->group(text::options(in));
    try {
        app.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::Success& request) {
        app.exit(request, console.out, console.errors);
        return unexpected(Exit::success);
    } catch (const CLI::ParseError& error) {
        return unexpected(
            console.fail(Exit::bad_usage, text::bad_usage(in, excerpt(error.what(), 200))));
    }
    return resolve(app, program, console);
}

}  // namespace noripan::cli
