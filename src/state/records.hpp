#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "os/calendar.hpp"
#include "state/people.hpp"
#include "table/table.hpp"

namespace noripan {

using RecordId = std::int64_t;

/// The player's own games, or the replays that were imported.
enum class Collection { own, library };

/// Among the figures of a game against the clock.
inline constexpr const char* paused_figure = "paused";

/// One game in the history.
struct Record {
    RecordId id = 0;
    std::string game;
    std::string preset;
    std::string setup;
    Ending ending = Ending::abandoned;
    Help help = Help::none;
    /// Of a win, in the game's Measure. Lower is better.
    std::optional<std::int64_t> score;
    Seed seed;
    CalendarTime ended_at;
    NamedFigures figures;
    /// In the library: the name of the file that it came from.
    std::string source;

    bool operator==(const Record&) const = default;

    bool assisted() const { return help != Help::none; }
    bool is_honest_win() const { return ending == Ending::won && !assisted(); }
};

struct NewRecord {
    Record record;
    std::string game_file;
    std::optional<HeadToHead> duel;
};

/// A record's score, if its game has that measure.
inline std::optional<std::int64_t> score_in(const Record& record, Measure measure) {
    const AnyGame* game = find_game(record.game);
    return game != nullptr && game->has.score == measure ? record.score : std::nullopt;
}

/// Which records the page shows.
struct RecordsQuery {
    enum class Period { all, month, week };
    enum class Filter { all, wins, losses };
    enum class Order { newest, oldest, best };

    const AnyGame* game = nullptr;
    std::string_view preset;
    Collection collection = Collection::own;
    /// One of the preset's setups, as it is stored.
    std::optional<std::string> setup;
    Period period = Period::all;

    // These apply to the history alone.
    Filter filter = Filter::all;
    Order order = Order::newest;
    /// From 0.
    int page = 0;
};

inline constexpr int records_per_page = 20;

struct DatedValue {
    CalendarTime date;
    double value = 0;
};

struct RankedGame {
    RecordId id = 0;
    std::int64_t score = 0;
    CalendarTime date;
    bool paused = false;
};

/// What the games of one preset, setup and period say about the player.
struct Progress {
    static constexpr std::size_t recent = 10;

    Summary summary;
    std::vector<RankedGame> top_ten;
    /// Of the latest wins, and of the latest games.
    std::optional<double> recent_score;
    std::optional<double> recent_win_rate;
    /// Oldest first: the scores of wins or, where there are none, the recent win rate after each
    /// game. In a long history each point is the mean of several.
    std::vector<DatedValue> plot;
    /// In the order of the game's own statistics.
    std::vector<std::optional<double>> statistics;
};

struct PresetRecords {
    Summary summary;
    Players players = Players::one;
};

struct RecordsView {
    RecordsQuery query;
    /// In the order of the game's categories.
    std::vector<PresetRecords> presets;
    /// Of the chosen preset.
    std::map<std::string, Summary, std::less<>> setups;
    Progress progress;
    std::vector<Record> history;
    /// How many games the history has on all its pages.
    int listed = 0;
    /// By Collection: whether it has a record of any game.
    std::array<bool, 2> has_any{};

    const PresetRecords& chosen_preset() const {
        const auto categories = query.game->categories;
        return presets[std::ranges::find(categories, query.preset) - categories.begin()];
    }
};

}  // namespace noripan
