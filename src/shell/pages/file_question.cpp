#include "shell/pages/file_question.hpp"

#include <algorithm>
#include <string>
#include <variant>

#include "os/files.hpp"
#include "shell/text/records.hpp"

namespace noripan::ui {
namespace {

FileType type_named_by(std::string_view extension) {
    return {'.' + std::string(extension), {std::string(extension)}};
}

FileType any_game(Language in) {
    FileType games{text::game_files(in), {"noripan"}};
    for (const GameChoice game : Games::choices) {
        std::visit(
            [&]<class G>(G) {
                if constexpr (G::has.formats) {
                    games.extensions.insert(games.extensions.end(), G::import_extensions.begin(),
                                            G::import_extensions.end());
                }
            },
            game);
    }
    return games;
}

}  // namespace

FileQuestion file_question(const GameState& state) {
    using Kind = FileQuestion::Kind;
    const Language in = state.settings.language;
    const FileDialog& dialog = state.file_dialog;
    FileQuestion question{Kind::save, text::file_titles[static_cast<int>(dialog.purpose)](in),
                          dialog.suggested_name};
    if (opens_a_file(dialog.purpose) || dialog.purpose == FilePurpose::import_replays) {
        question.kind = opens_a_file(dialog.purpose) ? Kind::open : Kind::folder;
        if (takes_text(state) && dialog.purpose != FilePurpose::check_game) {
            question.types.push_back({text::list_files(in), {"xlsx", "xls", "csv", "tsv", "txt"}});
        }
        question.types.insert(question.types.end(), {any_game(in), {text::all_files(in)}});
        return question;
    }
    question.types.push_back(type_named_by(extension_of(dialog.suggested_name)));
    if (dialog.purpose == FilePurpose::save_game) {
        for (const std::string_view extension : export_extensions_of(shown_game(state))) {
            question.types.push_back(type_named_by(extension));
        }
    }
    return question;
}

std::string chosen_path(const FileQuestion& question, const FileChosen& answer) {
    const auto type = std::ranges::find(question.types, answer.type, &FileType::name);
    const std::string typed = extension_of(answer.path);
    const bool is_own = !typed.empty() && typed != extension_of(question.suggested_name);
    if (question.kind != FileQuestion::Kind::save || type == question.types.end() || is_own) {
        return answer.path;
    }
    return with_extension(answer.path, type->extensions.front());
}

}  // namespace noripan::ui
