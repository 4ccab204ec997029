#pragma once

#include "cli/command.hpp"
#include "state/action.hpp"

// The commands about what the player has stored.

namespace noripan::cli {

Command records_command();
Command info_command();

std::string data_folder(const Arguments& arguments);
Result<OpenGame, Exit> read_saved_game(const std::string& path, const Console& console);

/// Refuses a file that cannot be written, or that is the command's input or the player's database.
std::optional<Exit> check_output(const std::string& path, const std::optional<std::string>& input,
                                 const Arguments& arguments, const Console& console);

}  // namespace noripan::cli
