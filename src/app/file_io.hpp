#pragma once

#include <string>
#include <string_view>

#include "state/action.hpp"

// Reads and writes the player's own files. Each returns what came of it.

namespace noripan::app {

SetNotice cannot_open(const GameFileError& error);

// With `text_first`, the screen gets whatever does not declare itself a game: names such as
// "A1 B2" would read as moves.

Action open_pasted(std::string_view text, bool text_first);
Action open_file(const std::string& path, bool text_first);
Action check_file(const std::string& path);
Action open_folder(const std::string& path);

// For the library. A file without a date of its own gets `now`.

Action find_replays(const std::string& path);
Action read_replays(const std::vector<std::string>& paths, CalendarTime now);

// These refuse to write over the database in the data folder.

Action export_game(const Table& table, const Destination& to, const std::string& data_folder,
                   std::optional<TableId> gives_away);
Action write_file(const Destination& to, std::string_view content, const std::string& data_folder,
                  std::optional<TableId> gives_away = {});

}  // namespace noripan::app
