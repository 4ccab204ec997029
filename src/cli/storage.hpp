#pragma once

#include "console/storage.hpp"
#include "state/action.hpp"

namespace noripan::cli {

/// The game files and the database.
const Storage& storage();

std::string data_folder(const Arguments& arguments);
Result<OpenGame, Exit> read_saved_game(const std::string& path, const Console& console,
                                       std::string_view encoding = {});

}  // namespace noripan::cli
