#include "shell/pages/files_page.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "os/files.hpp"
#include "shell/pages/file_question.hpp"
#include "shell/text/records.hpp"
#include "state/secrecy.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ui {
namespace {

constexpr std::string_view name_id = "files/name";
constexpr float entry_row_height = 28;
constexpr float label_width = 62;
constexpr std::size_t longest_name = 255;

std::string in_folder(const FileDialog& dialog, const std::string& name) {
    const bool at_home = name == "~" || name.starts_with("~/");
    return at_home ? home_folder() + name.substr(1) : path_in(dialog.folder.path, name);
}

Action using_file(const FileDialog& dialog, const Destination& to) {
    if (dialog.purpose == FilePurpose::import_replays) {
        return StartImport{to.path};
    }
    if (dialog.picks_program()) {
        return dialog.purpose == FilePurpose::pick_rival ? Action(PickRival{to.path})
                                                         : PickProgram{to.path};
    }
    if (dialog.asked && dialog.asked->imports_for != nullptr) {
        return ImportGames{dialog.asked->imports_for, to.path};
    }
    if (dialog.purpose == FilePurpose::open_game) {
        return RequestIo{io::OpenFile{to.path, dialog.opens_to_check()}};
    }
    if (dialog.purpose == FilePurpose::save_document) {
        return RequestIo{io::WriteDocument{dialog.document, to}};
    }
    return dialog.purpose == FilePurpose::save_game ? Action(ExportGame{to})
                                                    : RequestIo{io::ExportRecords{to}};
}

void folder_row(const ShellPass& pass, Rect row) {
    Ui& ui = pass.ui;
    const FileDialog& dialog = pass.state.file_dialog;
    const std::string up = ui.say(text::folder_up);
    if (button(ui, "files/up", row.cut_left(button_width(ui, up), size::padding), up,
               {.enabled = !dialog.folder.is_root})) {
        pass.actions.emplace_back(RequestIo{io::ListFolder{in_folder(dialog, "..")}});
    }
    ui.paint.text(row, excerpt(dialog.folder.path, longest_name), {ui.theme.dim});
    ui.report("files/folder", row, dialog.folder.path);
}

void usual_folders_row(const ShellPass& pass, Rect row) {
    constexpr Names<UsualFolder, 4> names{{"home", "desktop", "documents", "downloads"}};
    const FolderListing& listing = pass.state.file_dialog.folder;
    for (const auto& [folder, path] : listing.usual) {
        const std::string label = pass.ui.say(text::usual_folders[static_cast<int>(folder)]);
        if (button(pass.ui, fmt::format("files/place/{}", names[folder]),
                   row.cut_left(button_width(pass.ui, label, size::small_text) + size::gap, 4),
                   label, {.selected = path == listing.path, .text_size = size::small_text})) {
            pass.actions.emplace_back(RequestIo{io::ListFolder{path}});
        }
    }
}

/// What the player should know before choosing.
void file_notes(const ShellPass& pass, Rect& area) {
    Ui& ui = pass.ui;
    const FilePurpose purpose = pass.state.file_dialog.purpose;
    if (purpose == FilePurpose::save_game && secrecy::given_away_by_export(pass.state)) {
        message(ui, area.cut_top(size::message, size::gap),
                {Message::Tone::news, ui.say(text::export_marks)});
    }
    if (purpose == FilePurpose::import_replays) {
        message(ui, area.cut_top(size::message, size::gap),
                {Message::Tone::prompt, ui.say(text::import_note)});
    }
}

void replace_question(const ShellPass& pass, Rect row) {
    Ui& ui = pass.ui;
    const FileDialog& dialog = pass.state.file_dialog;
    // Cancel takes the place of Save, so that a double click replaces nothing.
    if (button(ui, "files/keep", row.cut_right(90, 6), ui.say(text::cancel), {.primary = true})) {
        pass.actions.emplace_back(AskToReplace{});
        ui.focus.move_to(name_id);
    }
    if (button(ui, "files/replace", row.cut_right(90, 6), ui.say(text::replace))) {
        pass.actions.push_back(using_file(dialog, {dialog.would_replace, true}));
    }
    message(ui, row, {Message::Tone::refusal, ui.say(text::replace_question)});
}

}  // namespace

bool FilesPage::wait_for_desktop(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const FileDialog& dialog = pass.state.file_dialog;
    if (desktop_ == Desktop::done) {
        return false;
    }
    if (std::exchange(desktop_, Desktop::asked) == Desktop::not_asked) {
        ui.host.ask_for_file(file_question(pass.state));
    }
    file_notes(pass, area);
    area = area.centred(area.width, 100);
    message(ui, area.cut_top(size::message, size::gap),
            {Message::Tone::prompt, ui.say(text::in_desktop_dialog)});
    if (button(ui, "files/own-page", area.centred(190, size::control), ui.say(text::choose_here))) {
        ui.host.withdraw_file_question();
        desktop_ = Desktop::done;
    }
    const auto* answer = ui.event_as<FileChosen>();
    if (answer == nullptr) {
        return true;
    }
    // If the file is refused, our own page is there to say why and to take another.
    desktop_ = Desktop::done;
    if (answer->outcome == FileChosen::Outcome::cancelled) {
        pass.actions.emplace_back(GoBack{});
    } else if (answer->outcome == FileChosen::Outcome::chosen) {
        // The desktop has asked before replacing a file, but only under the name that it gave.
        const std::string path = chosen_path(file_question(pass.state), *answer);
        pass.actions.push_back(using_file(dialog, {path, path == answer->path}));
    }
    return true;
}

void FilesPage::type_row(const ShellPass& pass, Rect row) {
    Ui& ui = pass.ui;
    std::vector<FileType> types = file_question(pass.state).types;
    std::erase_if(types, [](const FileType& type) { return type.extensions.empty(); });
    types.insert(types.begin(), {ui.say(text::all_files)});
    for (const FileType& type : types) {
        const std::string id =
            "files/type/" + (type.extensions.empty() ? "all" : type.extensions.front());
        if (chip(ui, id, row.cut_left(chip_width(ui, type.name, ""), 4), type.name,
                 type.extensions == type_.extensions, "")) {
            type_ = type;
        }
    }
}

void FilesPage::draw(const ShellPass& pass, Rect area) {
    if (wait_for_desktop(pass, area)) {
        return;
    }
    Ui& ui = pass.ui;
    const FileDialog& dialog = pass.state.file_dialog;
    if (!name_) {
        name_ = dialog.suggested_name;
        ui.focus.move_to(name_id);
        ui.screen.unfinished = true;
    }
    // Only the disk knows what a typed path leads to, so it is first tried as a file.
    if (const auto& refusal = pass.state.notice;
        refusal && !chosen_path_.empty() && refusal->folder == chosen_path_) {
        enter(pass, chosen_path_);
    }
    if (dialog.would_replace.empty()) {
        name_row(pass, area.cut_top(size::control, size::gap));
    } else {
        replace_question(pass, area.cut_top(size::control, size::gap));
    }
    if (const auto others = shown_table(pass.state).game()->export_extensions;
        dialog.purpose == FilePurpose::save_game && !others.empty()) {
        format_row(pass, area.cut_top(size::control, size::gap), others);
    }
    file_notes(pass, area);
    surface(ui, area);
    area = area.inset(size::padding, size::gap);
    usual_folders_row(pass, area.cut_top(28, 6));
    folder_row(pass, area.cut_top(size::control, 4));
    type_row(pass, area.cut_bottom(28, 4));
    entries(pass, area);
}

void FilesPage::name_row(const ShellPass& pass, Rect row) {
    Ui& ui = pass.ui;
    const FilePurpose purpose = pass.state.file_dialog.purpose;
    // Without a name, the folder on show is imported.
    const bool needs_name = purpose != FilePurpose::import_replays;
    const Rect confirm = row.cut_right(90, 6);
    ui.paint.text(row.cut_left(label_width), ui.say(text::file_name), {ui.theme.dim});
    const bool entered = text_field(ui, name_id, row, ui.say(text::file_name), *name_);
    const std::string name(trim(*name_));
    const bool clicked =
        button(ui, "files/confirm", confirm, ui.say(text::file_verbs[static_cast<int>(purpose)]),
               {.primary = true, .enabled = !name.empty() || !needs_name});
    if (entered || clicked) {
        // For the next name, if this one is a folder or is refused.
        ui.focus.move_to(name_id);
        if (!name.empty() || !needs_name) {
            choose(pass, name);
        }
    }
}

/// The name's extension decides the format, so choosing one only changes that.
void FilesPage::format_row(const ShellPass& pass, Rect row,
                           std::span<const std::string_view> others) {
    Ui& ui = pass.ui;
    std::vector<Choice> formats{{"noripan", ".noripan"}};
    int chosen = 0;
    for (const std::string_view extension : others) {
        chosen = extension == extension_of(completed(pass.state, std::string(trim(*name_))))
                     ? static_cast<int>(formats.size())
                     : chosen;
        formats.push_back({extension, fmt::format(".{}", extension)});
    }
    ui.paint.text(row.cut_left(label_width), ui.say(text::file_format), {ui.theme.dim});
    if (const auto picked =
            segmented(ui, "files/format", row.cut_left(110 * static_cast<float>(formats.size())),
                      formats, chosen)) {
        picked_format_ = formats[*picked].name;
        name_ = with_extension(completed(pass.state, *name_), picked_format_);
    }
}

std::string FilesPage::completed(const GameState& state, const std::string& name) const {
    // A path may lead to a folder.
    const bool is_path =
        name.find_first_of("/\\") != std::string::npos && extension_of(name).empty();
    return picked_format_.empty() || is_path || name == ".."
               ? name
               : with_format(file_question(state), name, picked_format_);
}

void FilesPage::choose(const ShellPass& pass, const std::string& name) {
    const FileDialog& dialog = pass.state.file_dialog;
    chosen_path_ = in_folder(dialog, completed(pass.state, name));
    const auto entry = std::ranges::find(dialog.folder.entries, name, &FolderEntry::name);
    if (dialog.purpose != FilePurpose::import_replays && entry != dialog.folder.entries.end() &&
        entry->is_folder) {
        enter(pass, in_folder(dialog, name));
    } else {
        pass.actions.push_back(using_file(dialog, {chosen_path_}));
    }
}

void FilesPage::enter(const ShellPass& pass, const std::string& folder) {
    pass.actions.emplace_back(SetNotice{});
    pass.actions.emplace_back(RequestIo{io::ListFolder{folder}});
    name_ = pass.state.file_dialog.suggested_name;
    if (!picked_format_.empty()) {
        name_ = with_extension(*name_, picked_format_);
    }
}

void FilesPage::entries(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const FileDialog& dialog = pass.state.file_dialog;
    const std::vector<FolderEntry>& all = dialog.folder.entries;
    if (std::exchange(listed_folder_, dialog.folder.path) != dialog.folder.path) {
        scroll_ = {};
    }
    scroll_.follow_keys(ui, area);
    scroll_.column(ui, "scroll/files", area, [&](Column& list) {
        const auto is_listed = [&](const FolderEntry& entry) {
            // A game can be saved under a name that has no extension.
            const std::string extension = extension_of(entry.name);
            return entry.is_folder || type_.extensions.empty() || extension.empty() ||
                   std::ranges::count(type_.extensions, extension) > 0;
        };
        if (std::ranges::none_of(all, is_listed)) {
            ui.paint.text(list.take(entry_row_height),
                          ui.say(all.empty() ? text::empty_folder : text::no_such_files),
                          {ui.theme.dim});
        }
        for (const FolderEntry& entry : all) {
            if (!is_listed(entry)) {
                continue;
            }
            Rect row = list.take(entry_row_height);
            // A row just out of view is kept, so that Tab can walk the list.
            if (row.overlap(area.inset(0, -entry_row_height)).empty()) {
                continue;
            }
            if (list_row(ui, "files/entry/" + entry.name, row, entry.name, entry.name == *name_)) {
                if (entry.is_folder) {
                    pass.actions.emplace_back(
                        RequestIo{io::ListFolder{in_folder(dialog, entry.name)}});
                } else if (name_ = entry.name; dialog.purpose == FilePurpose::open_game) {
                    choose(pass, entry.name);
                }
            }
            (entry.is_folder ? icon::folder : icon::file)(
                ui.paint, row.cut_left(34).centred(16, 16),
                entry.is_folder ? ui.theme.accent : ui.theme.dim);
            ui.paint.text(row, excerpt(entry.name, longest_name), {ui.theme.text});
        }
        list.y += card_gap;
    });
}

}  // namespace noripan::ui
