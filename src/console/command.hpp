#pragma once

// console: what a subcommand is made of, from its options to its output. It knows no game.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/phrase.hpp"
#include "base/result.hpp"
#include "console/console.hpp"

namespace noripan::cli {

struct Option {
    /// "--name", or a capitalised word for a positional argument. That is required, except of a
    /// command with subcommands; one that ends in "..." takes any number of values.
    std::string name;
    /// What the help calls the value. An option without one is a switch.
    std::string value_name;
    Label help;
    /// The only values allowed, if any are listed.
    std::vector<std::string_view> choices;
};

/// The values given, by option name. A switch has an empty one.
class Arguments {
public:
    void set(const std::string& name, std::vector<std::string> values) {
        values_[name] = std::move(values);
    }

    bool has(const std::string& name) const { return values_.contains(name); }

    std::optional<std::string> find(const std::string& name) const {
        return has(name) ? std::optional((*this)[name]) : std::nullopt;
    }

    /// A positional argument, which is always there.
    const std::string& operator[](const std::string& name) const { return values_.at(name).back(); }
    std::vector<std::string> all(const std::string& name) const {
        return has(name) ? values_.at(name) : std::vector<std::string>{};
    }

private:
    std::map<std::string, std::vector<std::string>> values_;
};

/// The program, or a word after it such as `ladder` or `check`.
struct Command {
    std::string_view name;
    Label summary;
    std::vector<Option> options;
    /// Empty in a command that opens the window, and in one that only groups others.
    std::function<Exit(const Arguments&, Console&)> run;
    std::vector<Command> subcommands;
};

struct Report;

Option json_option();
Option seed_option();

/// "a, b, c"
std::string listed(const std::vector<std::string_view>& words);

// These say what is wrong themselves, and then give the exit status.

/// An option's value from `least` to `most`.
Result<int, Exit> count_option(const Arguments& arguments, const std::string& name, int usual,
                               int most, const Console& console, int least = 1);
Result<std::string, Exit> read_input_file(const std::string& path, const Console& console);

}  // namespace noripan::cli
