#include "store/groups.hpp"

#include "store/sql.hpp"

namespace noripan::store {

SavedGroups all_groups(SQLite::Database& database) {
    SavedGroups groups;
    for (auto row = query(database, "SELECT name, names, chosen_column FROM saved_groups");
         row.executeStep();) {
        groups[row.getColumn(0).getString()] = {row.getColumn(1).getString(),
                                                row.getColumn(2).getString()};
    }
    return groups;
}

void write_group(SQLite::Database& database, const std::string& name,
                 const std::optional<SavedGroup>& group) {
    if (group) {
        execute(database, "REPLACE INTO saved_groups VALUES (?, ?, ?)", name, group->names,
                group->column);
    } else {
        execute(database, "DELETE FROM saved_groups WHERE name = ?", name);
    }
}

RecentDraw recent_draw(SQLite::Database& database, const std::string& people) {
    auto row =
        query(database, "SELECT drawn_at, number FROM recent_draws WHERE people = ?", people);
    if (!row.executeStep()) {
        return {};
    }
    return {CalendarTime(std::chrono::seconds(row.getColumn(0).getInt64())),
            row.getColumn(1).getInt()};
}

void write_draw(SQLite::Database& database, const std::string& people, RecentDraw draw) {
    const auto seconds = draw.time.time_since_epoch();
    execute(database, "DELETE FROM recent_draws WHERE abs(drawn_at - ?) > ?", seconds.count(),
            std::chrono::seconds(redraw_time).count());
    execute(database,
            "INSERT INTO recent_draws VALUES (?1, ?2, ?3) ON CONFLICT (people) DO UPDATE "
            "SET drawn_at = ?2, number = max(number, ?3)",
            people, seconds.count(), draw.number);
}

}  // namespace noripan::store
