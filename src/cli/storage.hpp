#pragma once

// What subcommands ask of saved games and the player's data. Each function says what is wrong
// itself.

#include "console/command.hpp"
#include "table/exchange.hpp"

namespace noripan::cli {

std::string data_folder(const Arguments& arguments);

/// In any format that the window opens. The path only tells the format.
Result<OpenGame, Exit> game_in(std::string_view bytes, const std::string& path,
                               const Console& console, std::string_view encoding = {});
Result<OpenGame, Exit> read_saved_game(const std::string& path, const Console& console,
                                       std::string_view encoding = {});
Exit save_game(const Table& table, const std::string& path, const Console& console);
/// Refuses a file that cannot be written, or that is the command's input or the database.
Exit check_output(const std::string& path, const std::optional<std::string>& input,
                  const Arguments& arguments, const Console& console);

/// A setup that keeps the rules, from the value of `--preset`.
Result<AnySetup, Exit> read_preset(const AnyGame* game, const std::string& preset,
                                   const Console& console);

}  // namespace noripan::cli
