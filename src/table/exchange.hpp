#pragma once

#include <string>

#include "table/game_file.hpp"

// Games in any format: Noripan's own, or one that a game shares with other programs.

namespace noripan {

/// A game from a file or a record. A finished one is replayed, and any other becomes the game in
/// play unless `replay` is set.
struct OpenGame {
    Table table;
    bool replay = false;
    bool setup_guessed = false;
};

/// `path` is empty for pasted text.
Result<OpenGame, GameFileError> read_any_game(std::string_view bytes, const std::string& path = {},
                                              std::string_view encoding = {});

/// In the format that the path's extension names, and otherwise as a game file.
Result<std::string, GameFileError> write_game_for(const Table& table, const std::string& path);

/// Whether its extension is that of a game file, or of another program's format.
bool is_named_as_game(const std::string& path);

/// Whether it begins as a game file does, or has the extension of another program's format.
bool declares_a_game(std::string_view bytes, const std::string& path);

}  // namespace noripan
