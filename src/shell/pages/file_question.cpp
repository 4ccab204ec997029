#include "shell/pages/file_question.hpp"

#include <algorithm>
#include <string>

#include "os/files.hpp"
#include "shell/text/records.hpp"

namespace noripan::ui {
namespace {

FileType type_named_by(std::string_view extension) {
    return {'.' + std::string(extension), {std::string(extension)}};
}

FileType any_game(Language in) {
    FileType games{text::game_files(in), {"noripan"}};
    for (const AnyGame* game : all_games()) {
        games.extensions.insert(games.extensions.end(), game->import_extensions.begin(),
                                game->import_extensions.end());
    }
    return games;
}

}  // namespace

Label title_of(const FileDialog& dialog) {
    return dialog.asked ? dialog.asked->title : text::file_titles[static_cast<int>(dialog.purpose)];
}

FileQuestion file_question(const GameState& state) {
    using Kind = FileQuestion::Kind;
    const Language in = state.settings.language;
    const FileDialog& dialog = state.file_dialog;
    FileQuestion question{Kind::save, title_of(dialog)(in), dialog.suggested_name};
    if (dialog.picks_program()) {
        question.kind = Kind::open;
        question.types.push_back({text::all_files(in)});
        return question;
    }
    if (dialog.purpose == FilePurpose::open_game || dialog.purpose == FilePurpose::import_replays) {
        question.kind = dialog.purpose == FilePurpose::open_game ? Kind::open : Kind::folder;
        if (takes_text(state) && !dialog.opens_to_check()) {
            const About& game = current_table(state).game()->about;
            question.types.push_back(
                {game.text_files(in), {game.text_extensions.begin(), game.text_extensions.end()}});
        }
        question.types.insert(question.types.end(), {any_game(in), {text::all_files(in)}});
        return question;
    }
    question.types.push_back(type_named_by(extension_of(dialog.suggested_name)));
    if (dialog.purpose == FilePurpose::save_game) {
        for (const std::string_view extension : shown_table(state).game()->export_extensions) {
            question.types.push_back(type_named_by(extension));
        }
    }
    return question;
}

std::string with_format(const FileQuestion& question, const std::string& path,
                        std::string_view picked) {
    const std::string typed = extension_of(path);
    const bool is_known = std::ranges::count(any_game(Language::english).extensions, typed) > 0 ||
                          std::ranges::any_of(question.types, [&](const FileType& type) {
                              return std::ranges::count(type.extensions, typed) > 0;
                          });
    return is_known ? path : path + (path.ends_with('.') ? "" : ".") + std::string(picked);
}

std::string chosen_path(const FileQuestion& question, const FileChosen& answer) {
    if (question.kind != FileQuestion::Kind::save) {
        return answer.path;
    }
    const auto type = std::ranges::find(question.types, answer.type, &FileType::name);
    if (type == question.types.end()) {
        return with_format(question, answer.path, question.types.front().extensions.front());
    }
    // Picking a type does not change the extension that the name was given to begin with.
    const bool as_suggested = extension_of(answer.path) == extension_of(question.suggested_name);
    return as_suggested ? with_extension(answer.path, type->extensions.front())
                        : with_format(question, answer.path, type->extensions.front());
}

}  // namespace noripan::ui
