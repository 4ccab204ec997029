#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"
#include "console/command.hpp"

namespace noripan::cli {

struct Invocation {
    const Command* command = nullptr;
    Arguments arguments;
};

/// Finds the command that the words name, and sets the console's language from them. Help, the
/// version and mistakes are answered here, and give the exit status instead.
Result<Invocation, Exit> parse(const Command& program, const std::vector<std::string>& words,
                               Console& console);

}  // namespace noripan::cli
