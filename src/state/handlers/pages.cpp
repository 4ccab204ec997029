#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "state/handlers/handlers.hpp"
#include "state/people.hpp"
#include "state/secrecy.hpp"

namespace noripan::handlers {
namespace {

void close_page(GameState& state) {
    if ((state.page == Page::replay || state.page == Page::code) && is_replaying(state)) {
        state.tables.erase(std::exchange(state.shown, state.current));
    }
    if (state.page == Page::practice) {
        state.tables.erase(state.practice->table);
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

/// These pages are dialogs rather than places: nobody wants Back to return to one.
bool is_passing(Page page) {
    return page == Page::files || page == Page::settings || page == Page::help ||
           page == Page::today || page == Page::people;
}

void load_kept(GameState& state) {
    for (const AnyGame* game : all_games()) {
        if (game->load_kept) {
            state.io_requests.emplace_back(AskStore{game, game->load_kept});
        }
    }
}

}  // namespace

void tell(GameState& state, const Notice& notice, Instant now) {
    state.notice = notice;
    state.notice_since = now;
}

void forget_passing_error(GameState& state) {
    if (state.notice && state.notice->kind == Notice::Kind::error) {
        state.notice.reset();
    }
}

void show_table(GameState& state, Table& table) {
    forget_passing_error(state);
    go_to_page(state, Page::game);
    if (table.is_own()) {
        front_table(state, table.game()).in_front = false;
        table.in_front = true;
    }
    state.current = state.shown = table.id;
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
    show_table(state, front_table(state, choose.game));
    load_kept(state);
    if (choose.game->has.opponent) {
        state.io_requests.emplace_back(io::LoadPeople{});
    }
}

void on(GameState& state, ShowPage show, Instant /*now*/) {
    if (show.page == Page::learn || show.page == Page::today) {
        state.io_requests.emplace_back(io::SyncLearning{state.learning_changes});
    }
    if (show.page == Page::together) {
        load_kept(state);
        load_tournaments(state);
    }
    if (show.page == Page::people || show.page == Page::records) {
        state.io_requests.emplace_back(io::LoadPeople{});
    }
    if (show.page == Page::records && !is_open(state, Page::records)) {
        go_to_page(state, Page::game);
        state.records.reset();
        state.io_requests.emplace_back(
            io::LoadRecords{{current_table(state).game(), record_category(current_table(state))}});
    }
    if (show.page == Page::today || show.page == Page::together ||
        (show.page == Page::learn && !is_open(state, Page::learn))) {
        go_to_page(state, Page::game);
    }
    if (show.page == Page::today) {
        state.io_requests.emplace_back(io::LoadDailies{});
    }
    go_to_page(state, show.page);
}

void on(GameState& state, GoBack /*back*/, Instant /*now*/) {
    // What a game keeps may draw on records that have just been deleted or imported.
    if (state.page == Page::records) {
        load_kept(state);
    }
    close_page(state);
}

void on(GameState& state, const ChooseFile& choose, Instant /*now*/) {
    FileDialog& dialog = state.file_dialog;
    dialog.purpose = choose.purpose;
    dialog.asked.reset();
    dialog.would_replace.clear();
    dialog.suggested_name.clear();
    if (choose.purpose == FilePurpose::save_game) {
        dialog.suggested_name =
            fmt::format("{}-{}.noripan", shown_table(state).game()->id, to_text(choose.today));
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

void on(GameState& state, const AskForFile& wanted, Instant now) {
    on(state, ChooseFile{FilePurpose::open_game}, now);
    state.file_dialog.asked = wanted;
}

void on(GameState& state, const ImportGames& import, Instant now) {
    if (state.page == Page::files) {
        close_page(state);
    }
    tell(state,
         {notice::naming(notice::reading, file_name_of(import.path)), Notice::Kind::good_news},
         now);
    state.io_requests.emplace_back(io::ReadGames{import.game, import.path});
}

void on(GameState& state, const SetGameSetting& set, Instant /*now*/) {
    for (const AnyGame* game : all_games()) {
        for (const auto& name : {rival_id(game), guest_name(game, state.game_settings)}) {
            if (set.key == name.key &&
                tidy_line(state.game_settings[name]) != tidy_line(set.text)) {
                forget_score(state, game);
            }
        }
    }
    state.game_settings.set(set);
}

void on(GameState& state, const AskStore& ask, Instant /*now*/) {
    forget_passing_error(state);
    state.io_requests.emplace_back(ask);
}

void on(GameState& state, const StoreAnswered& answered, Instant now) {
    const auto& [kept, reply, complaint, record_to_open, good_news] = answered.answer;
    if (kept.has_value()) {
        state.kept[answered.game] = kept;
    }
    if (Table* table = find_table(state, answered.table); table != nullptr && reply.has_value()) {
        table->match->take_reply(reply);
        ++table->revision;
    }
    if (complaint) {
        tell(state, {complaint}, now);
    } else if (good_news) {
        tell(state, {good_news, Notice::Kind::good_news}, now);
    }
    if (record_to_open) {
        state.io_requests.emplace_back(io::OpenRecord{*record_to_open});
    }
}

void on(GameState& state, Refresh /*refresh*/, Instant /*now*/) {
    load_kept(state);
    if (state.tournaments.are_loaded) {
        load_tournaments(state);
    }
    state.io_requests.emplace_back(io::SyncLearning{state.learning_changes});
}

void on(GameState& state, SetPanel set, Instant /*now*/) {
    state.panel_open = set.open;
    state.settings.panel_open = set.kept ? set.open : state.settings.panel_open;
}

void on(GameState& state, ChangeSettings change, Instant now) {
    state.settings = change.settings;
    if (change.settings.language == Language::korean && !state.can_show_hangul) {
        state.settings.language = Language::english;
        tell(state, {notice::no_hangul_font, Notice::Kind::lasting}, now);
    }
}

void on(GameState& state, const SetNotice& set, Instant now) {
    secrecy::note_exporting(state, std::nullopt);
    state.notice = set.notice;
    state.notice_since = now;
}

void on(GameState& state, HoldLoop hold, Instant /*now*/) {
    state.loop_held = hold.held;
}

void on(GameState& state, AdvanceFrame /*advance*/, Instant /*now*/) {
    state.frames_asked += state.loop_held ? 1 : 0;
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
    tell(state, {notice::naming(notice::saved, written.path), Notice::Kind::good_news}, now);
}

void on(GameState& state, const StoreReported& reported, Instant now) {
    if (reported.health.set_aside_as != state.store_health.set_aside_as) {
        tell(state,
             {notice::naming(notice::set_aside, reported.health.set_aside_as),
              Notice::Kind::lasting},
             now);
    }
    state.store_health = reported.health;
    for (const Table& seen : reported.seen_elsewhere) {
        secrecy::note_seen_elsewhere(state, seen);
    }
}

}  // namespace noripan::handlers
