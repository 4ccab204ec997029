#pragma once

#include <optional>
#include <span>

#include "games/ladder/rules/saved_group.hpp"
#include "os/calendar.hpp"
#include "store/database.hpp"

// Saved groups and recent draws, as rows of the database.

namespace noripan::ladder {

SavedGroups all_groups(SQLite::Database& database);
/// Without a group, deletes the one of that name.
void write_group(SQLite::Database& database, const std::string& name,
                 const std::optional<SavedGroup>& group);

/// Gives the draws that are stored already the names that these have.
void rename_in_past_draws(SQLite::Database& database, const std::string& name,
                          std::span<const PastDraw> draws);
/// Adds to the history of a group, if there is one of that name.
void write_past_draw(SQLite::Database& database, const std::string& name, const PastDraw& draw);

/// The draw stays in the history, but no longer counts for its rota.
void forget_turns(SQLite::Database& database, const std::string& name, const std::string& seal);
std::optional<std::int64_t> record_of_draw(SQLite::Database& database, const PastDraw& draw);

/// A draw for the same people within this time of their last is a redraw.
inline constexpr std::chrono::minutes redraw_time{10};

/// The last draw for some people.
struct RecentDraw {
    CalendarTime time;
    int number = 0;

    /// The number that a draw made now would follow.
    int number_at(CalendarTime now) const { return abs(now - time) <= redraw_time ? number : 0; }
};

RecentDraw recent_draw(SQLite::Database& database, const std::string& people);
/// Also forgets the draws that have stopped counting.
void write_draw(SQLite::Database& database, const std::string& people, RecentDraw draw);

}  // namespace noripan::ladder
