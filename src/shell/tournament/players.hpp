#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// A field and its button. It answers with the names that have just been added, and gives each a
/// face.
class NameEntry {
public:
    /// `known` is how many there are already.
    std::vector<tournament::Entrant> draw(const ShellPass& pass, Rect row, const Label& prompt,
                                          std::size_t known);

private:
    std::string typed_;
};

/// Who plays, who is away, and a way in for latecomers.
class PlayersTab {
public:
    void draw(const ShellPass& pass, const tournament::Tournament& event, Rect area);

private:
    void player_row(const ShellPass& pass, const tournament::Entrant& player, int number, Rect row,
                    bool is_missing);

    NameEntry entry_;
    Scroll scroll_;
    /// The player who is being renamed, and what has been typed.
    std::optional<std::pair<int, std::string>> renaming_;
};

}  // namespace noripan::ui
