#include "games/ladder/groups/rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/parse.hpp"
#include "games/ladder/text/course.hpp"
#include "games/ladder/text/game.hpp"
#include "games/ladder/text/steps.hpp"
#include "store/sql.hpp"
#include "table/game_file.hpp"
#include "table/typed_match.hpp"

namespace noripan::ladder {

namespace {

/// A line for each result, with its names after it. No label has a tab or a line break.
std::string write_shares(const std::vector<PastDraw::Share>& shares) {
    std::string text;
    for (const auto& [result, names] : shares) {
        text += result;
        for (const std::string& name : names) {
            text += '\t' + name;
        }
        text += '\n';
    }
    return text;
}

std::vector<std::string> read_names(std::string_view line) {
    std::vector<std::string> names;
    while (!line.empty()) {
        names.emplace_back(take_until(line, '\t'));
    }
    return names;
}

std::vector<PastDraw::Share> read_shares(std::string_view text) {
    std::vector<PastDraw::Share> shares;
    while (!text.empty()) {
        std::string_view line = take_until(text, '\n');
        const std::string_view result = take_until(line, '\t');
        shares.push_back({std::string(result), read_names(line)});
    }
    return shares;
}

}  // namespace

SavedGroups all_groups(SQLite::Database& database) {
    SavedGroups groups;
    // A group without an extent is from before version 5, or has lost it to damage. Either may hold
    // a whole roster.
    for (auto row = store::query(
             database,
             "SELECT name, names, chosen_column, corrections, kept_apart, balanced_on, "
             "coalesce(extent, ?) FROM saved_groups LEFT JOIN group_details USING (name) "
             "LEFT JOIN group_extents USING (name)",
             SavedGroup::Extent::whole);
         row.executeStep();) {
        const auto text = [&](int column) { return row.getColumn(column).getString(); };
        groups[text(0)] = {text(1),
                           text(2),
                           text(3),
                           text(4),
                           text(5),
                           {},
                           static_cast<SavedGroup::Extent>(row.getColumn(6).getInt())};
    }
    for (auto row = store::query(database, "SELECT name, seal, day, title, shares, picked, "
                                           "starts_round, all_revealed, rota, kept_turns "
                                           "FROM group_draws JOIN saved_groups USING (name) LEFT "
                                           "JOIN rota_draws USING (name, seal) ORDER BY id");
         row.executeStep();) {
        const auto text = [&](int column) { return row.getColumn(column).getString(); };
        groups[text(0)].draws.push_back(
            {text(1), parse_day(text(2)).value_or(Day{}), text(3), read_shares(text(4)),
             read_names(text(5)), row.getColumn(6).getInt() != 0, row.getColumn(7).getInt() != 0,
             text(8), read_names(text(9))});
    }
    return groups;
}

void write_group(SQLite::Database& database, const std::string& name,
                 const std::optional<SavedGroup>& group) {
    if (!group) {
        for (const std::string table :
             {"saved_groups", "group_details", "group_extents", "group_draws", "rota_draws"}) {
            store::execute(database, "DELETE FROM " + table + " WHERE name = ?", name);
        }
        return;
    }
    store::execute(database, "REPLACE INTO saved_groups VALUES (?, ?, ?)", name, group->names,
                   group->column);
    store::execute(database, "REPLACE INTO group_details VALUES (?, ?, ?, ?)", name,
                   group->corrections, group->kept_apart, group->balanced_on);
    store::execute(database, "REPLACE INTO group_extents VALUES (?, ?)", name, group->extent);
    for (const PastDraw& draw : group->draws) {
        write_past_draw(database, name, draw);
    }
}

void rename_in_past_draws(SQLite::Database& database, const std::string& name,
                          std::span<const PastDraw> draws) {
    for (const PastDraw& draw : draws) {
        store::execute(database,
                       "UPDATE group_draws SET shares = ?, picked = ? WHERE name = ? AND seal = ?",
                       write_shares(draw.shares), fmt::format("{}", fmt::join(draw.picked, "\t")),
                       name, draw.seal);
    }
}

void write_past_draw(SQLite::Database& database, const std::string& name, const PastDraw& draw) {
    // A draw that is written again has been revealed further.
    store::execute(
        database,
        "INSERT INTO group_draws SELECT NULL, name, ?2, ?3, ?4, ?5, ?6, ?7, ?8 FROM saved_groups "
        "WHERE name = ?1 "
        "ON CONFLICT (name, seal) DO UPDATE SET shares = ?5, picked = ?6, all_revealed = ?8 "
        "WHERE length(?5) > "
        "length(shares)",
        name, draw.seal, to_text(draw.day), draw.title, write_shares(draw.shares),
        fmt::format("{}", fmt::join(draw.picked, "\t")), draw.starts_round, draw.all_revealed);
    if (!draw.rota.empty() || !draw.kept_turns.empty()) {
        store::execute(
            database,
            "REPLACE INTO rota_draws SELECT name, ?2, ?3, ?4 FROM saved_groups WHERE name = ?1",
            name, draw.seal, draw.rota, fmt::format("{}", fmt::join(draw.kept_turns, "\t")));
    }
}

void forget_turns(SQLite::Database& database, const std::string& name, const std::string& seal) {
    store::execute(
        database,
        "UPDATE group_draws SET picked = '', starts_round = 0 WHERE name = ? AND seal = ?", name,
        seal);
}

std::optional<std::int64_t> record_of_draw(SQLite::Database& database, const PastDraw& draw) {
    for (auto row = store::query(database,
                                 "SELECT id, file FROM records WHERE game = 'ladder' AND "
                                 "instr(setup, ?) ORDER BY id DESC",
                                 "day=" + to_text(draw.day));
         row.executeStep();) {
        const auto table = read_stored_game(row.getColumn(1).getString());
        if (table && match_in<Game>(*table->match)->state().seal == draw.seal) {
            return row.getColumn(0).getInt64();
        }
    }
    return std::nullopt;
}

RecentDraw recent_draw(SQLite::Database& database, const std::string& people) {
    // A count from before the kind of stakes followed the slash holds for every kind.
    auto row = store::query(database,
                            "SELECT drawn_at, number FROM recent_draws WHERE people IN (?, ?) "
                            "ORDER BY drawn_at DESC, number DESC",
                            people, people.substr(0, people.find('/')));
    if (!row.executeStep()) {
        return {};
    }
    return {CalendarTime(std::chrono::seconds(row.getColumn(0).getInt64())),
            row.getColumn(1).getInt()};
}

void write_draw(SQLite::Database& database, const std::string& people, RecentDraw draw) {
    const auto seconds = draw.time.time_since_epoch();
    store::execute(database, "DELETE FROM recent_draws WHERE abs(drawn_at - ?) > ?",
                   seconds.count(), std::chrono::seconds(redraw_time).count());
    store::execute(database,
                   "INSERT INTO recent_draws VALUES (?1, ?2, ?3) ON CONFLICT (people) DO UPDATE "
                   "SET drawn_at = ?2, number = max(number, ?3)",
                   people, seconds.count(), draw.number);
}

}  // namespace noripan::ladder
