#pragma once

#include <string>
#include <string_view>

#include "state/action.hpp"

// Errands among the player's own files. Each returns what came of it.

namespace noripan::app {

/// `path` is empty for pasted text.
Action open_bytes(std::string_view bytes, const std::string& path = {});
Action export_game(const AnyTable& table, const Destination& to, std::optional<Ticket> gives_away);
Action open_file(const std::string& path);
Action list_folder(const std::string& path);
Action write_file(const Destination& to, std::string_view content,
                  std::optional<Ticket> gives_away = {});

}  // namespace noripan::app
