#include "support/command_line.hpp"

#include <algorithm>
#include <sstream>

#include "cli/run.hpp"

namespace noripan::test {

std::vector<std::string> split_words(std::string_view line) {
    std::vector<std::string> words;
    while (!line.empty()) {
        words.emplace_back(take_word(line));
    }
    return words;
}

bool contains_word(const std::vector<std::string>& words, std::string_view word) {
    return std::ranges::count(words, word) > 0;
}

Printed run_command(std::string_view arguments, const std::string& input) {
    return run_words(split_words(arguments), input);
}

Printed run_words(const std::vector<std::string>& words, const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream errors;
    cli::Console console{in, out, errors};
    const auto launch = cli::run(words, console);
    return {launch ? -1 : static_cast<int>(launch.error()), out.str(), errors.str()};
}

}  // namespace noripan::test
