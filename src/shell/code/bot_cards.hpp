#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// The panel beside a bot's board.
class BotCards {
public:
    /// What it says of the move on show, and what went wrong.
    static void speech(const ShellPass& pass, Column& column);
    /// How good it is, and what else it can do.
    void results(const ShellPass& pass, Column& column);

private:
    void losses(const ShellPass& pass, Column& column, const coding::Trial& trial);

    std::size_t losses_listed_ = 5;
};

/// The cells that the bot has marked for its next move.
std::vector<Highlight> marks_of_bot(const GameState& state);

}  // namespace noripan::ui
