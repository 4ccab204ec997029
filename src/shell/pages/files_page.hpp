#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/host/file_question.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// Chooses a file to open or a place to save: in the desktop's dialog if there is one, and
/// otherwise here.
class FilesPage {
public:
    void draw(const ShellPass& pass, Rect area);

private:
    /// False once the desktop has answered, or has no dialog.
    bool wait_for_desktop(const ShellPass& pass, Rect area);
    void type_row(const ShellPass& pass, Rect row);
    void name_row(const ShellPass& pass, Rect row);
    void format_row(const ShellPass& pass, Rect row, std::span<const std::string_view> others);
    /// A bare name gets the picked format's extension.
    std::string completed(const GameState& state, const std::string& name) const;
    void entries(const ShellPass& pass, Rect area);
    void choose(const ShellPass& pass, const std::string& name);
    void enter(const ShellPass& pass, const std::string& folder);

    enum class Desktop { not_asked, asked, done };

    Desktop desktop_ = Desktop::not_asked;
    /// Only files of this type are listed.
    FileType type_;
    /// Set when the page first shows.
    std::optional<std::string> name_;
    /// The extension that was last picked in the row of formats, if any.
    std::string picked_format_;
    std::string chosen_path_;
    std::string listed_folder_;
    Scroll scroll_;
};

}  // namespace noripan::ui
