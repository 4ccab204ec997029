#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

/// A race as the room sees it, with its podium; or a game that has nothing else to show. It tells
/// how far each player is, and nothing of their boards. Returns whom the host has clicked, if
/// anyone.
const room::Attendee* standings(const ShellPass& pass, Rect area);

}  // namespace noripan::ui
