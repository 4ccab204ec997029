#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "base/parse.hpp"
#include "contract/job.hpp"
#include "contract/sides.hpp"
#include "contract/transcript.hpp"

namespace noripan {

/// How a game counts in the records.
enum class Ending { won, lost, drawn, done, abandoned };

inline constexpr Names<Ending, 5> ending_names{{"won", "lost", "drawn", "done", "abandoned"}};

/// None for a game that is still being played.
constexpr std::optional<Ending> ending_of(Status status) {
    return ending_names.find(status_names[status]);
}

/// Help that comes during a game spoils it. A game that had help from the start is only practice.
enum class Help { none, during, from_the_start };

/// What a run of games comes to. Only unassisted wins make wins, streaks and bests.
struct Summary {
    int games = 0;
    int wins = 0;
    int streak = 0;
    int best_streak = 0;
    std::optional<std::int64_t> best_score;
    int draws = 0;
    /// These are in neither half of the win rate.
    int assisted = 0;

    bool operator==(const Summary&) const = default;

    /// Oldest first.
    void add(Ending ending, Help help, std::optional<std::int64_t> score) {
        ++games;
        draws += ending == Ending::drawn ? 1 : 0;
        assisted += help == Help::none ? 0 : 1;
        if (ending != Ending::won || help != Help::none) {
            streak = help == Help::from_the_start ? streak : 0;
        } else {
            ++wins;
            best_streak = std::max(best_streak, ++streak);
            best_score = score ? std::min(*score, best_score.value_or(*score)) : best_score;
        }
    }

    std::optional<double> win_rate() const {
        return games > assisted ? std::optional(static_cast<double>(wins) / (games - assisted))
                                : std::nullopt;
    }
};

/// How the player stands in games of one kind, after the latest of them and before it.
struct Standing {
    Summary now;
    Summary before;
    /// Of the latest game's score, from 1.
    std::optional<int> rank;
    /// Before a game: the figures of the one with the best score.
    NamedFigures best_figures;

    bool just_won() const { return now.wins > before.wins; }
    bool is_first_win() const { return just_won() && before.wins == 0; }

    /// By how much the latest game beat the best before it.
    std::optional<std::int64_t> improvement() const {
        if (now.best_score && before.best_score && *now.best_score < *before.best_score) {
            return *before.best_score - *now.best_score;
        }
        return std::nullopt;
    }
};

/// The game that a Standing is for.
struct StandingId {
    TableId table = 0;
    bool ended = false;

    bool operator==(const StandingId&) const = default;
};

}  // namespace noripan
