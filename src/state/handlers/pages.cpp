#include "state/handlers/pages.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "state/handlers/scores.hpp"
#include "state/secrecy.hpp"

namespace noripan::handlers {
namespace {

void close_page(GameState& state) {
    if (state.page == Page::replay) {
        state.replay.reset();
    }
    if (state.page == Page::practice) {
        state.practice.reset();
    }
    if (state.page == Page::files) {
        // What went wrong in the dialog ends with it.
        state.notice.reset();
    }
    if (!state.back_stack.empty()) {
        state.page = state.back_stack.back();
        state.back_stack.pop_back();
    }
}

bool is_open(const GameState& state, Page page) {
    return state.page == page || std::ranges::count(state.back_stack, page) > 0;
}

/// These pages are dialogs rather than places: nobody wants Back to return to one.
bool is_passing(Page page) {
    return page == Page::files || page == Page::settings || page == Page::help ||
           page == Page::today;
}

void tell(GameState& state, const std::optional<Notice>& notice, Instant now) {
    state.notice = notice;
    state.notice_since = now;
}

}  // namespace

void forget_passing_error(GameState& state) {
    if (state.notice && !is_lasting(*state.notice) && !is_good_news(*state.notice)) {
        state.notice.reset();
    }
}

void show_game(GameState& state, GameChoice game) {
    forget_passing_error(state);
    state.current = game;
    go_to_page(state, Page::game);
}

void go_to_page(GameState& state, Page page) {
    // An exercise goes back to wherever it was begun.
    while (state.page != page &&
           (is_open(state, page) || (is_passing(state.page) && page != Page::practice))) {
        close_page(state);
    }
    if (state.page != page) {
        state.back_stack.push_back(std::exchange(state.page, page));
    }
}

void on(GameState& state, ChooseGame choose, Instant /*now*/) {
    show_game(state, choose.game);
    state.io_requests.emplace_back(io::LoadGroups{});
}

void on(GameState& state, ShowPage show, Instant /*now*/) {
    if (show.page == Page::learn || show.page == Page::today) {
        state.io_requests.emplace_back(io::SyncLearning{state.learning_changes});
    }
    if (show.page == Page::records && !is_open(state, Page::records)) {
        go_to_page(state, Page::game);
        state.records.reset();
        state.io_requests.emplace_back(
            io::LoadRecords{{state.current, category_in_play(state, state.current)}});
    }
    if (show.page == Page::today || (show.page == Page::learn && !is_open(state, Page::learn))) {
        go_to_page(state, Page::game);
    }
    if (show.page == Page::today) {
        state.io_requests.emplace_back(io::LoadDailies{});
    }
    go_to_page(state, show.page);
}

void on(GameState& state, GoBack /*back*/, Instant /*now*/) {
    close_page(state);
}

void on(GameState& state, const ChooseFile& choose, Instant /*now*/) {
    FileDialog& dialog = state.file_dialog;
    dialog.purpose = choose.purpose;
    dialog.would_replace.clear();
    dialog.suggested_name.clear();
    if (choose.purpose == FilePurpose::save_game) {
        dialog.suggested_name =
            fmt::format("{}-{}.noripan", id_of(shown_game(state)), to_text(choose.today));
    } else if (choose.purpose == FilePurpose::export_records) {
        dialog.suggested_name = fmt::format("noripan-records-{}.csv", to_text(choose.today));
    }
    state.io_requests.emplace_back(io::ListFolder{dialog.folder.path});
    go_to_page(state, Page::files);
}

void on(GameState& state, const SaveDocument& save, Instant now) {
    on(state, ChooseFile{FilePurpose::save_document}, now);
    state.file_dialog.document = save.document;
    state.file_dialog.suggested_name = save.document.suggested_name;
}

void on(GameState& state, AskForFile wanted, Instant now) {
    on(state,
       ChooseFile{wanted == AskForFile::list ? FilePurpose::open_list : FilePurpose::check_game},
       now);
}

void on(GameState& state, const SetGameSetting& set, Instant /*now*/) {
    const std::string before = std::exchange(state.game_settings[set.key], set.text);
    if ((set.key == name_setting(1) || set.key == name_setting(2)) &&
        tidy_line(before) != tidy_line(set.text)) {
        forget_scores(state);
    }
}

void on(GameState& state, const SaveGroup& save, Instant /*now*/) {
    forget_passing_error(state);
    state.io_requests.emplace_back(io::WriteGroup{save, state.groups.contains(save.group_name)});
}

void on(GameState& state, const GroupsLoaded& loaded, Instant now) {
    state.groups = loaded.groups;
    if (loaded.taken) {
        tell(state, notice::GroupNameTaken{*loaded.taken}, now);
    }
}

void on(GameState& state, SetPanel set, Instant /*now*/) {
    state.panel_open = set.open;
    state.settings.panel_open = set.kept ? set.open : state.settings.panel_open;
}

void on(GameState& state, ChangeSettings change, Instant now) {
    state.settings = change.settings;
    if (change.settings.language == Language::korean && !state.can_show_hangul) {
        state.settings.language = Language::english;
        tell(state, notice::NoHangulFont{}, now);
    }
}

void on(GameState& state, const SetNotice& set, Instant now) {
    secrecy::note_exporting(state, std::nullopt);
    tell(state, set.notice, now);
}

void on(GameState& state, ToggleFullScreen /*toggle*/, Instant /*now*/) {
    state.full_screen = !state.full_screen;
}

void on(GameState& state, Quit /*quit*/, Instant /*now*/) {
    state.quitting = true;
}

void on(GameState& state, const RequestIo& run, Instant /*now*/) {
    state.io_requests.push_back(run.request);
}

void on(GameState& state, const FolderListed& listed, Instant /*now*/) {
    state.file_dialog.folder = listed.listing;
    state.file_dialog.would_replace.clear();
}

void on(GameState& state, const AskToReplace& ask, Instant /*now*/) {
    secrecy::note_exporting(state, std::nullopt);
    state.file_dialog.would_replace = ask.path;
}

void on(GameState& state, const FileWritten& written, Instant now) {
    secrecy::note_exported(state, written.gives_away);
    if (state.page == Page::files) {
        close_page(state);
    }
    tell(state, notice::Saved{written.path}, now);
}

void on(GameState& state, const StoreReported& reported, Instant now) {
    if (reported.health.set_aside_as != state.store_health.set_aside_as) {
        tell(state, notice::SetAside{reported.health.set_aside_as}, now);
    }
    state.store_health = reported.health;
    for (const AnyTable& seen : reported.seen_elsewhere) {
        secrecy::note_seen_elsewhere(state, seen);
    }
}

}  // namespace noripan::handlers
