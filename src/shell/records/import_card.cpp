#include "base/unicode.hpp"
#include "shell/records/cards.hpp"
#include "shell/text/records.hpp"

namespace noripan::ui {
namespace {

/// Only the rows in view are worded, since there may be thousands.
void refused_files(Ui& ui, Column& body, const std::vector<RefusedFile>& files) {
    for (int number = 1; const auto& [path, cause] : files) {
        const std::string id = fmt::format("import/refused/{}", number++);
        Rect row = body.take(22);
        if (row.overlap(ui.paint.clip()).empty()) {
            continue;
        }
        const std::string name = excerpt(file_name_of(path), 80);
        const std::string why = cause(ui.language);
        ui.report(id, row, fmt::format("{}: {}", name, why));
        ui.explain(row, fmt::format("{}: {}", excerpt(path, 300), why));
        ui.paint.text(row.cut_left(row.width * 0.25F, size::gap), name,
                      {ui.theme.warning, size::small_text});
        ui.paint.text(row, why, {ui.theme.text, size::small_text});
    }
}

}  // namespace

void import_card(const ShellPass& pass, const LibraryImport& import, Column& column) {
    Ui& ui = pass.ui;
    card(ui, column, "", [&](Column& body) {
        Rect top = body.take(30, 4);
        const bool searching = import.running && import.paths.empty();
        if (button(ui, "import/end", top.cut_right(90, size::gap),
                   ui.say(import.running ? text::stop_import : text::close),
                   {.enabled = !searching, .text_size = size::small_text})) {
            pass.actions.emplace_back(EndImport{});
        }
        const auto refused = static_cast<int>(import.refused.size());
        const int done = import.added + import.duplicates + refused;
        const auto total = static_cast<int>(import.paths.size());
        std::string said = ui.say(text::imported, import.added, import.duplicates, refused);
        if (total == 0) {
            said = ui.say(searching ? text::finding_replays : text::no_replays);
        } else if (import.running) {
            said = ui.say(text::importing, done, total);
            progress_bar(ui, body.take(8), static_cast<float>(done) / static_cast<float>(total));
        }
        ui.paint.text(top, said, TextStyle{ui.theme.text}.bold());
        ui.report("import/status", top, said);
        if (!import.running) {
            refused_files(ui, body, import.refused);
        }
    });
}

}  // namespace noripan::ui
