#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/all.hpp"
#include "os/calendar.hpp"

namespace noripan {

/// How a game counts in the records.
enum class Ending { won, lost, drawn, done, abandoned };
inline constexpr Names<Ending, 5> ending_names{{"won", "lost", "drawn", "done", "abandoned"}};

/// None for a game that is still being played.
constexpr std::optional<Ending> ending_of(Status status) {
    return ending_names.find(status_names[status]);
}

using RecordId = std::int64_t;

/// One game in the history.
struct Record {
    RecordId id = 0;
    std::string game;
    std::string preset;
    std::string setup;
    Ending ending = Ending::abandoned;
    bool assisted = false;
    /// Of a win, in the game's Measure. Lower is better.
    std::optional<std::int64_t> score;
    Seed seed;
    CalendarTime ended_at;
    NamedFigures figures;

    bool operator==(const Record&) const = default;
    /// Only these make wins, streaks and bests.
    bool is_honest_win() const { return ending == Ending::won && !assisted; }
};

/// A record's score, if its game has that measure.
inline std::optional<std::int64_t> score_in(const Record& record, Measure measure) {
    const auto game = find_game(record.game);
    return game && capabilities_of(*game).score == measure ? record.score : std::nullopt;
}

struct PresetSummary {
    int games = 0;
    int wins = 0;
    int streak = 0;
    int best_streak = 0;
    std::optional<std::int64_t> best_score;

    bool operator==(const PresetSummary&) const = default;
};

/// Which records the page shows.
struct RecordsQuery {
    GameChoice game;
    std::string_view preset;
    /// Of the history, from 0 for the newest games.
    int page = 0;
};

inline constexpr int records_per_page = 20;

struct RecordsView {
    RecordsQuery query;
    /// In the order of the game's presets.
    std::vector<PresetSummary> summaries;
    /// Oldest first: the scores of the latest honest wins or, in a game without scores, the
    /// percentage of honest wins among the ten games up to each of the latest.
    std::vector<std::int64_t> progress;
    /// Newest first.
    std::vector<Record> history;
};

}  // namespace noripan
