#include "store/learning.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "store/sql.hpp"

namespace noripan::store {
namespace {

int count_in(std::string_view text, int usual = 0) {
    constexpr int largest = 1'000'000'000;
    return std::min(parse_count(text).value_or(usual), largest);
}

/// Such as "omok/lesson/four" with "2", or "daily/2026-03-01" with "solved 2026-03-02".
std::map<std::string, std::string> as_rows(const Learning& learning) {
    std::map<std::string, std::string> rows;
    for (const auto& [id, game] : learning.games) {
        rows[id + "/met"] = game.met ? "on" : "";
        rows[id + "/rating"] = std::to_string(game.rating);
        rows[id + "/puzzles"] = std::to_string(game.puzzles_tried);
        for (const auto& [lesson, steps] : game.steps_done) {
            rows[fmt::format("{}/lesson/{}", id, lesson)] = std::to_string(steps);
        }
        for (const auto& [lesson, slips] : game.slips) {
            rows[fmt::format("{}/slips/{}", id, lesson)] = std::to_string(slips);
        }
        rows[id + "/past-ratings"] = fmt::format("{}", fmt::join(game.past_ratings, " "));
        for (const auto& [key, mistake] : game.mistakes) {
            rows[fmt::format("{}/mistake/{}", id, key)] =
                fmt::format("{} {} {}", to_text(mistake.due), mistake.failures, mistake.exercise);
        }
    }
    for (const auto& [day, result] : learning.daily_puzzles) {
        const std::string_view how =
            result.ending != Ending::won ? "tried" : (result.assisted ? "helped" : "solved");
        rows["daily/" + to_text(day)] = fmt::format("{} {}", how, to_text(result.played_on));
    }
    return rows;
}

void read_game_row(GameLearning& game, std::string_view name, std::string_view value) {
    const std::string_view kind = take_until(name, '/');
    if (kind == "met") {
        game.met = true;
    } else if (kind == "rating") {
        game.rating = count_in(value, first_level_rating);
    } else if (kind == "puzzles") {
        game.puzzles_tried = count_in(value);
    } else if (kind == "lesson") {
        game.steps_done[std::string(name)] = count_in(value);
    } else if (kind == "slips") {
        game.slips[std::string(name)] = count_in(value);
    } else if (kind == "past-ratings") {
        while (!value.empty()) {
            game.past_ratings.push_back(count_in(take_word(value)));
        }
    } else if (kind == "mistake") {
        const Day due = parse_day(take_word(value)).value_or(Day{});
        const int failures = count_in(take_word(value));
        game.mistakes[std::string(name)] = {std::string(value), failures, due};
    }
}

}  // namespace

Learning read_learning(SQLite::Database& database) {
    Learning learning;
    for (auto row = query(database, "SELECT * FROM learning WHERE value <> ''");
         row.executeStep();) {
        std::string_view name = row.getColumn(0).getText();
        std::string_view value = row.getColumn(1).getText();
        if (const std::string_view game = take_until(name, '/'); game != "daily") {
            read_game_row(learning.games[std::string(game)], name, value);
        } else if (const auto day = parse_day(name)) {
            const std::string_view how = take_word(value);
            learning.daily_puzzles[*day] = {how == "tried" ? Ending::abandoned : Ending::won,
                                            how != "solved",
                                            {},
                                            parse_day(value).value_or(*day)};
        }
    }
    return learning;
}

void write_learning(SQLite::Database& database, const Learning& stored, const Learning& learning) {
    auto old_rows = as_rows(stored);
    for (const auto& [name, value] : as_rows(learning)) {
        if (const auto old = old_rows.extract(name); old.empty() || old.mapped() != value) {
            execute(database, "REPLACE INTO learning VALUES (?, ?)", name, value);
        }
    }
    for (const auto& [name, value] : old_rows) {
        execute(database, "DELETE FROM learning WHERE name = ?", name);
    }
}

void write_missing_learning(SQLite::Database& database, const Learning& learning) {
    for (const auto& [name, value] : as_rows(learning)) {
        execute(database, "INSERT OR IGNORE INTO learning VALUES (?, ?)", name, value);
    }
}

}  // namespace noripan::store
