#pragma once

#include "shell/pages/game_page.hpp"

namespace noripan::ui {

/// The player's own programs: a bot at play, or an exercise.
class CodePage {
public:
    void draw(const ShellPass& pass, Rect area, GamePage& board);

private:
    Scroll scroll_;
};

/// The way there from the Learn page.
void code_card(const ShellPass& pass, Column& column, const AnyGame* game);
/// With the tabs, the file's name and the way back.
void code_bar(const ShellPass& pass, Rect bar);
/// The ways to get a file, in place of what would be shown of it.
void file_offer(const ShellPass& pass, Column& column);
/// What the file printed, if anything.
void printed_text(Ui& ui, Column& column, std::string_view printed);
void fault_text(Ui& ui, Column& column, const std::string& words);

}  // namespace noripan::ui
