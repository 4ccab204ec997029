#pragma once

#include <string>
#include <vector>

namespace noripan {

/// Which of the standard streams are a terminal's.
struct Terminals {
    bool in = false;
    bool out = false;
    bool errors = false;
    /// On Windows, the program without a console has nowhere to write errors unless it is
    /// redirected.
    bool errors_are_lost = false;
};

/// Call before anything is read or written.
Terminals prepare_standard_streams();

/// The command line in UTF-8, from the program's own name on.
std::vector<std::string> command_line(int argc, char** argv);

}  // namespace noripan
