#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace noripan::test {

std::vector<std::string> split_words(std::string_view line);
bool contains_word(const std::vector<std::string>& words, std::string_view word);

struct Printed {
    /// -1 if the command would open the window.
    int status = 0;
    std::string out;
    std::string errors;
};

/// Runs a command line, parted by spaces, in this process.
Printed run_command(std::string_view arguments, const std::string& input = {});
/// The same, for arguments that may hold spaces.
Printed run_words(const std::vector<std::string>& words, const std::string& input = {});

}  // namespace noripan::test
