#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "state/page.hpp"
#include "state/settings.hpp"
#include "table/table.hpp"
#include "table/walkthrough.hpp"
#include "toolkit/host/input.hpp"

// What the inspector lists of a game's last actions. No position is kept: one is found again from
// its moves, so the log costs next to nothing while nobody looks.

namespace noripan {

/// The click or key that an action came of. Typed text is left out, since it may be a secret.
using Cause = std::variant<std::monostate, ButtonChanged, KeyPressed>;

/// The kinds of action that are listed. The rest are the program's own housekeeping.
enum class Deed {
    move,
    refused_move,
    new_game,
    undo,
    redo,
    hint,
    pause,
    overlays,
    page,
    panel,
    settings
};

/// What an action can change besides the position.
struct Switches {
    std::size_t history = 0;
    bool assisted = false;
    bool begun = false;
    bool paused = false;
    bool clock_runs = false;
    bool hint_asked = false;
    Overlays overlays;
    Tally tally;
    Page page = Page::game;
    bool panel_open = false;
    Settings settings;

    bool operator==(const Switches&) const = default;
};

/// How things stood at a table.
struct Snapshot {
    Switches switches;
    /// The position: so many steps of the match's history, then some that were taken back since.
    std::size_t kept = 0;
    std::vector<AnyStep> lost;

    Variation moves(const AnyMatch& match) const { return {match, kept, lost}; }
    Cloned<AnyMatch> position(const AnyMatch& match) const {
        return moves(match).position_after(kept + lost.size());
    }
};

struct LoggedAction {
    /// From 1. A move from before the log has minus its number in the history.
    int number = 0;
    Deed deed = Deed::move;
    Cause cause;
    Snapshot before;
    Snapshot after;
    Sentence refusal;
};

class ActionLog {
public:
    TableId table() const { return table_; }
    int last_number() const { return actions_.empty() ? 0 : actions_.back().number; }

    void add(const Table& table, LoggedAction action) {
        const AnyMatch& match = *table.match;
        // A job that fails forgets the move that it takes back, so earlier positions are gone.
        if (std::exchange(table_, table.id) != table.id || action.before.kept > match.size()) {
            actions_.clear();
            action.before = action.before.kept > match.size() ? action.after : action.before;
        }
        action.number = last_number() + 1;
        actions_.push_back(std::move(action));
        if (actions_.size() > most_kept) {
            actions_.erase(actions_.begin());
        }
        // The next move will replace those that were undone.
        for (LoggedAction& one : actions_) {
            for (Snapshot* then : {&one.before, &one.after}) {
                std::vector<AnyStep> undone;
                for (std::size_t index = match.played(); index < then->kept; ++index) {
                    undone.push_back({match.move(index), match.step(index)});
                }
                then->lost.insert(then->lost.begin(), undone.begin(), undone.end());
                then->kept -= undone.size();
            }
        }
    }

    /// Those logged, and the moves before them. `now` is the table's snapshot.
    int count(const Snapshot& now) const {
        return static_cast<int>(actions_.size() + oldest(now).kept);
    }

    /// 0 is the newest.
    LoggedAction at(int age, const Snapshot& now) const {
        if (age < std::ssize(actions_)) {
            return actions_[actions_.size() - 1 - age];
        }
        const int number = count(now) - age;
        const auto after = [&](std::size_t moves) { return Snapshot{oldest(now).switches, moves}; };
        return {.number = -number, .before = after(number - 1), .after = after(number)};
    }

private:
    static constexpr std::size_t most_kept = 50;

    const Snapshot& oldest(const Snapshot& now) const {
        return actions_.empty() ? now : actions_.front().before;
    }

    TableId table_ = 0;
    std::vector<LoggedAction> actions_;
};

}  // namespace noripan
