#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// Chooses a file to open or a place to save. SDL2 has no file dialog of its own.
class FilesPage {
public:
    void draw(const ShellPass& pass, Rect area);

private:
    void name_row(const ShellPass& pass, Rect row);
    void format_row(Ui& ui, Rect row, std::span<const std::string_view> others);
    void entries(const ShellPass& pass, Rect area);
    void choose(const ShellPass& pass, const std::string& name);
    void enter(const ShellPass& pass, const std::string& folder);

    /// Set when the page first shows.
    std::optional<std::string> name_;
    std::string chosen_path_;
    std::string listed_folder_;
    Scroll scroll_;
};

}  // namespace noripan::ui
