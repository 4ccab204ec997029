#include <utility>

#include "state/handlers/handlers.hpp"

namespace noripan::handlers {
namespace {

void read_next_batch(GameState& state, LibraryImport& import) {
    const std::size_t count = std::min(LibraryImport::batch, import.paths.size() - import.read);
    import.running = count > 0;
    if (import.running) {
        const auto batch = std::span(import.paths).subspan(import.read, count);
        state.io_requests.emplace_back(io::ReadReplays{{batch.begin(), batch.end()}});
        import.read += count;
    }
}

}  // namespace

void on(GameState& state, const RecordsLoaded& loaded, Instant /*now*/) {
    state.records = loaded.view;
    // Records may have been deleted, which changes bests and streaks.
    for (auto& [id, table] : state.tables) {
        table.standing_asked.reset();
    }
}

void on(GameState& state, const StandingLoaded& loaded, Instant /*now*/) {
    Table* table = find_table(state, loaded.id.table);
    if (table == nullptr || table->standing_asked != loaded.id) {
        return;
    }
    const std::optional<Standing>& news = loaded.standing;
    const bool fresh = table->standing && news && news->now.wins > table->standing->now.wins;
    if (loaded.id.ended && fresh && (news->is_first_win() || news->improvement()) &&
        state.settings.sound) {
        state.sound = Sound::fanfare;
    }
    table->standing = news;
    table->standing_counts_it = loaded.id.ended;
}

void on(GameState& state, const DailiesLoaded& loaded, Instant /*now*/) {
    state.dailies = loaded.results;
    list_daily_puzzles(state);
}

void on(GameState& state, const StartImport& start, Instant /*now*/) {
    if (!state.import || !state.import->running) {
        state.import.emplace();
        state.io_requests.emplace_back(io::FindReplays{start.path});
    }
    go_to_page(state, Page::records);
}

void on(GameState& state, const ReplaysFound& found, Instant /*now*/) {
    LibraryImport& import = state.import.value();
    import.paths = found.paths;
    read_next_batch(state, import);
}

void on(GameState& state, const ReplaysRead& read, Instant /*now*/) {
    std::ranges::copy(read.refused, std::back_inserter(state.import.value().refused));
    state.io_requests.emplace_back(io::AddToLibrary{read.replays});
}

void on(GameState& state, const ReplaysAdded& added, Instant /*now*/) {
    LibraryImport& import = state.import.value();
    import.added += added.added;
    import.duplicates += added.duplicates;
    import.place = added.place ? added.place : import.place;
    read_next_batch(state, import);
    if (!import.running && import.place) {
        state.io_requests.emplace_back(io::LoadRecords{*import.place});
    }
}

void on(GameState& state, EndImport /*end*/, Instant /*now*/) {
    if (state.import && state.import->running) {
        state.import->paths.resize(state.import->read);
    } else {
        state.import.reset();
    }
}

void on(GameState& state, const ImportFailed& failed, Instant now) {
    state.import.reset();
    tell(state, failed.cause, now);
}

void keep_standing_fresh(GameState& state) {
    Table& table = current_table(state);
    const StandingId id{table.id, table.info.first_outcome.has_value()};
    if (state.page == Page::game && table.is_own() && table.traits().recorded &&
        is_personal(table.traits().players) && std::exchange(table.standing_asked, id) != id) {
        // Without a score, a win is measured by whom it was against.
        const auto only =
            table.game()->has.score ? std::nullopt : std::optional(table.match->terms.setup);
        state.io_requests.emplace_back(io::LoadStanding{
            {.game = table.game(), .preset = record_category(table), .setup = only}, id});
    }
}

}  // namespace noripan::handlers
