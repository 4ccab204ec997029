#pragma once

#include "shell/learn/rule_pictures.hpp"
#include "shell/shell_pass.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// A game's rules and keys. Its tabs change `shown`, and leave the game in play alone.
void help_page(const ShellPass& pass, Column& column, const AnyGame*& shown,
               RulePictures& pictures);

/// A tab for each game. Returns the one that is chosen now.
const AnyGame* game_tabs(Ui& ui, std::string_view id, Rect rect, const AnyGame* chosen,
                         std::span<const AnyGame* const> games = all_games());

void settings_page(const ShellPass& pass, Column& column);

}  // namespace noripan::ui
