#include "store/change_tracker.hpp"

#include <algorithm>
#include <utility>

namespace noripan::store {
namespace {

TableFacts facts_of(const Table& table, const GameHeader& header) {
    return {.header = write_header(header),
            .begun = table.info.begun,
            .practice = table.info.practice,
            .paused = table.info.paused,
            .was_paused = table.info.was_paused,
            .overlays = table.overlays,
            .tally = table.tally,
            .first_outcome = table.info.first_outcome};
}

}  // namespace

std::optional<TableChange> ChangeTracker::change_of(const Table& table, Instant now, bool exactly) {
    const TableSlot slot{table.game(), !table.in_front};
    Seen& seen = seen_[slot.name()];
    GameHeader header = header_of(table, now);
    header.assisted |= table.being_given_away;
    const TableFacts exact = facts_of(table, header);
    if (table.info.clock.running() && !exactly) {
        header.clock = std::chrono::floor<std::chrono::seconds>(header.clock);
    }
    const AnyMatch& match = *table.match;
    std::size_t kept = std::exchange(seen.table, table.id) == table.id
                           ? std::min(seen.serials.size(), match.size())
                           : 0;
    // If a step is still the same, so are all before it.
    while (kept > 0 && seen.serials[kept - 1] != match.step(kept - 1).serial) {
        --kept;
    }
    const TableFacts before = std::exchange(seen.facts, facts_of(table, header));
    if (before == seen.facts && kept == seen.serials.size() && kept == match.size()) {
        return std::nullopt;
    }
    for (seen.serials.resize(kept); seen.serials.size() < match.size();) {
        seen.serials.push_back(match.step(seen.serials.size()).serial);
    }
    return TableChange{slot, exact, kept, write_move_lines(table, kept)};
}

Changes ChangeTracker::collect(const GameState& state, const Preferences& preferences, Instant now,
                               bool exactly) {
    Changes changes;
    for (const auto& [id, table] : state.tables) {
        if (auto change = table.is_own() ? change_of(table, now, exactly) : std::nullopt) {
            changes.tables.push_back(std::move(*change));
        }
    }
    NamedValues values = named_values(preferences);
    if (const GameSettings& own = state.game_settings;
        std::exchange(game_settings_changes_, own.changes) != own.changes) {
        values.insert(own.texts.begin(), own.texts.end());
    }
    for (const auto& [name, value] : values) {
        if (std::exchange(preferences_[name], value) != value) {
            changes.preferences[name] = value;
        }
    }
    // The set only grows.
    if (played_dailies_.size() != state.dailies_shown_here.size()) {
        std::ranges::set_difference(
            state.dailies_shown_here, std::exchange(played_dailies_, state.dailies_shown_here),
            std::inserter(changes.played_dailies, changes.played_dailies.end()));
    }
    return changes;
}

}  // namespace noripan::store
