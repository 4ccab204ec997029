#pragma once

#include <tuple>

#include "state/game_state.hpp"

namespace noripan::ui {

/// Where the inspector stands. With neither, it shows the game as it is.
struct Viewpoint {
    /// The number of the action after which the board is shown.
    std::optional<int> action;
    /// Of that action's move, or else of a person's last.
    std::optional<int> step;

    bool operator==(const Viewpoint&) const = default;
};

/// A part of the rules that a move goes through.
struct Chapter {
    const Pseudocode* code = nullptr;
    int first_step = 0;
};

struct MoveSteps {
    std::string move;
    int count = 0;
    std::vector<Chapter> chapters;

    // Of the step on show.
    std::string sentence;
    CodeLine code;
    Picture picture;
};

/// Some facts, and the same before the last action or step.
struct FactsInChange {
    Facts before;
    Facts now;
};

/// Works out what the inspector shows of one game, on copies of its position. It does so only when
/// the game or the viewpoint has moved, so a frame costs the same on a board of any size.
class Inspection {
public:
    /// Takes effect in the next `follow`.
    Viewpoint viewpoint;

    /// Call first in each pass, for a table whose state the inspector may show.
    void follow(const GameState& game, const Table& table, Language in);

    /// A position that is shown in place of the game's own. Its revision is that of no real one.
    const Table* past() const { return past_.match ? &past_ : nullptr; }
    const AnyMatch& shown(const Table& table) const { return *(past_.match ? past_ : table).match; }
    const MoveSteps& steps() const { return steps_; }
    const FactsInChange& facts() const { return facts_; }
    FactsInChange facts_at(const Table& table, Cell place) const {
        return {before_->inspect(place), shown(table).inspect(place)};
    }

private:
    Variation variation(const Table& table) const;
    void count_steps(const Table& table, const Snapshot& now, Language in);
    void walk_to(int step, const Table& table, Language in);
    void look(const Table& table, const ActionLog& log, const Snapshot& now, Language in);

    // What the rest was worked out from.
    std::tuple<Revision, int, Switches, Language> source_;
    std::size_t played_ = 0;
    Viewpoint shown_;

    std::optional<LoggedAction> chosen_;
    MoveRange range_;
    Cloned<AnyMatch> before_move_;
    MoveSteps steps_;
    Cloned<AnyMatch> before_;
    Table past_{.revision = 0};
    FactsInChange facts_;
};

}  // namespace noripan::ui
