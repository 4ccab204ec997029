#include "os/terminal.hpp"

#include <csignal>
#include <ios>

#include <unistd.h>

namespace noripan {

Terminals prepare_standard_streams() {
    // A file-size limit must fail the write, like a full disk, and not end the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    std::ios::sync_with_stdio(false);
    return {isatty(STDIN_FILENO) != 0, isatty(STDOUT_FILENO) != 0, isatty(STDERR_FILENO) != 0};
}

std::vector<std::string> command_line(int argc, char** argv) {
    return {argv, argv + argc};
}

}  // namespace noripan
