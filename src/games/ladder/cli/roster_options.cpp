#include "games/ladder/cli/roster_options.hpp"

#include <span>

#include <fmt/format.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "console/words.hpp"
#include "games/ladder/formats/classes.hpp"
#include "games/ladder/formats/list_file.hpp"
#include "games/ladder/rules/ladder.hpp"
#include "games/ladder/text/commands.hpp"
#include "games/ladder/text/form.hpp"
#include "os/files.hpp"

namespace noripan::ladder {
namespace {

using namespace cli;

constexpr std::size_t max_listed = 30;

Result<Sheet, Exit> chosen_sheet(const ListFile& file, const Arguments& arguments,
                                 const Console& console) {
    const Language in = console.language;
    const std::string wanted = tidy_line(arguments.find("--sheet").value_or(""));
    CsvRow names;
    for (const Sheet& sheet : file.sheets) {
        names.push_back(excerpt(sheet.name, 40));
    }
    const std::string all = excerpt(joined(names), 600);
    std::size_t place = std::ranges::find(file.sheets, wanted, &Sheet::name) - file.sheets.begin();
    if (wanted.empty()) {
        place = file.likely_sheet();
        if (file.sheets.size() > 1) {
            console.warn(words::sheet_read(in, names[place], all));
        }
    } else if (place == names.size()) {
        place = static_cast<std::size_t>(parse_count(wanted).value_or(0)) - 1;
    }
    if (place >= names.size()) {
        return unexpected(
            console.fail(Exit::bad_input, words::no_such_sheet(in, excerpt(wanted), all)));
    }
    if (const auto error = file.sheets[place].error) {
        return unexpected(console.fail(Exit::bad_input, describe(in, *error)));
    }
    if (file.sheets[place].hidden_rows > 0) {
        console.warn(words::hidden_rows(in, file.sheets[place].hidden_rows));
    }
    return file.sheets[place];
}

Result<Sheet, Exit> read_sheet(const Arguments& arguments, const Console& console) {
    const Language in = console.language;
    const auto bytes = read_input_file(names_path(arguments).value(), console);
    if (!bytes) {
        return unexpected(bytes.error());
    }
    const std::string encoding = arguments.find("--encoding").value_or("");
    const auto file = read_list_file(*bytes, encoding);
    if (file
            ? file->basis == DecodedText::Basis::suggested && bytes->find('\0') != std::string::npos
            : file.error() == ListError::has_nul) {
        return unexpected(console.fail(Exit::bad_input, words::nul_or_utf16(in)));
    }
    if (!file) {
        return unexpected(
            file.error() == ListError::unknown_encoding
                ? console.fail(Exit::bad_usage, text::unknown_encoding(in, excerpt(encoding)))
                : console.fail(Exit::bad_input, describe(in, file.error())));
    }
    if (file->basis == DecodedText::Basis::suggested) {
        return unexpected(console.fail(
            Exit::bad_input,
            words::name_the_encoding(in, file->encoding.empty() ? "CP949" : file->encoding)));
    }
    if (!file->whole) {
        return unexpected(
            console.fail(Exit::bad_input, words::broken_encoding(in, excerpt(file->encoding))));
    }
    if (file->basis == DecodedText::Basis::guessed) {
        console.warn(words::guessed_encoding(in, file->encoding));
    }
    return chosen_sheet(*file, arguments, console);
}

void tell_findings(const Roster& roster, const Console& console) {
    const Language in = console.language;
    if (const std::string left_out = left_out_of(roster); !left_out.empty()) {
        console.warn(words::skipped(in, excerpt(left_out, 2000)));
    }
    if (roster.parted_at_spaces) {
        console.warn(words::parted_at_spaces(in));
    }
    if (roster.had_contacts) {
        console.warn(words::contacts_came_off(in));
    }
    for (int told = 0; const Entry& entry : roster.entries) {
        if ((entry.is_doubtful() || entry.finding == Finding::remarked) && ++told <= max_players) {
            console.warn(
                words::doubt(in, excerpt(entry.name, longest_label), describe(in, entry.finding)));
        }
    }
}

Result<Roster, Exit> chosen_class(Roster roster, const Arguments& arguments,
                                  const Console& console) {
    const std::vector classes = classes_in(roster);
    const auto wanted = arguments.find("--class");
    if (!wanted && (classes.empty() || std::ssize(roster.names()) <= max_players)) {
        return roster;
    }
    const auto chosen =
        std::ranges::find(classes, tidy_line(wanted.value_or("")), &SchoolClass::name);
    if (chosen == classes.end()) {
        CsvRow names;
        std::ranges::transform(classes, std::back_inserter(names), &SchoolClass::name);
        return unexpected(console.fail(
            Exit::bad_input, classes.empty() ? words::no_classes(console.language)
                                             : words::name_the_class(console.language,
                                                                     excerpt(joined(names), 600))));
    }
    std::vector<Entry> people;
    for (const std::size_t place : chosen->people) {
        people.push_back(roster.entries[place]);
        // A namesake in another class is no cause for doubt.
        people.back().finding =
            people.back().finding == Finding::twice ? Finding::name : people.back().finding;
    }
    roster.entries = std::move(people);
    return roster;
}

Result<Roster, Exit> roster_in(const Sheet& sheet, const Arguments& arguments,
                               const Console& console) {
    const Language in = console.language;
    const auto list = read_name_list(sheet.text);
    if (!list) {
        return unexpected(console.fail(Exit::bad_input, describe(in, list.error())));
    }
    const std::string column = arguments.find("--column").value_or("");
    if (const Reading* reading = list->find(column)) {
        auto roster = chosen_class(roster_of(list->table, *reading), arguments, console);
        if (roster) {
            tell_findings(*roster, console);
        }
        return roster;
    }
    std::string cause =
        column.empty() ? words::ambiguous_table(in) : words::no_such_column(in, excerpt(column));
    for (const Reading& reading :
         std::span(list->readings).first(std::min(list->readings.size(), max_listed))) {
        cause += fmt::format("\n  {:<5} {}", reading.key, describe(in, reading));
    }
    return unexpected(console.fail(Exit::bad_input, cause));
}

}  // namespace

std::optional<std::string> names_path(const Arguments& arguments) {
    const auto path = arguments.find("--names-file");
    return path == "-" ? std::string(standard_input_path) : path;
}

Result<Roster, Exit> read_roster(const Arguments& arguments, const Console& console) {
    if (arguments.has("--names") == arguments.has("--names-file")) {
        return unexpected(console.fail(Exit::bad_usage, words::names_or_file(console.language)));
    }
    if (arguments.has("--names-file")) {
        const auto sheet = read_sheet(arguments, console);
        return sheet ? roster_in(*sheet, arguments, console) : unexpected(sheet.error());
    }
    const auto names = read_plain_list(arguments["--names"]);
    if (!names) {
        return unexpected(console.fail(Exit::bad_input, describe(console.language, names.error())));
    }
    return roster_of(*names);
}

}  // namespace noripan::ladder
