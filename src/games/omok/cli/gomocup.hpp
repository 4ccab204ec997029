#pragma once

#include "console/command.hpp"

namespace noripan::omok {

/// Plays Omok by the Gomocup protocol until END or the end of the input. What it says is for a
/// manager, so it is never translated.
cli::Exit speak_gomocup(const cli::Arguments& arguments, cli::Console& console);

}  // namespace noripan::omok
