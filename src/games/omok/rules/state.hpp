#pragma once

#include "games/omok/rules/clocks.hpp"
#include "games/omok/rules/moves.hpp"
#include "games/omok/rules/opening.hpp"

namespace noripan::omok {

// With its type deduced, MinGW's GCC defines it twice.
inline constexpr std::array<int, 3> board_sizes{15, 19, 20};

struct Rules {
    /// A game `from_position` may have a StartPosition as its first move.
    enum class Kind { game, from_position, analysis };

    Rule rule = Rule::freestyle;
    int size = board_sizes.front();
    Kind kind = Kind::game;
    OpeningRule opening = OpeningRule::none;
    std::optional<TimeControl> time;
    bool operator==(const Rules&) const = default;
};

/// How a game has ended other than by a five or a full board.
struct EarlyEnd {
    enum class Cause { resignation, time, foul, agreement, passes };
    Cause cause = Cause::resignation;
    /// A colour.
    std::optional<Side> winner;
    bool operator==(const EarlyEnd&) const = default;
};

/// The records on the analysis board, and the move that is shown. Copies share the records until
/// one of them is edited, so stepping through a library copies none of it.
class AnalysisBoard {
public:
    explicit AnalysisBoard(std::shared_ptr<RecordSet> records);
    bool operator==(const AnalysisBoard& other) const;

    const RecordSet& records() const { return *records_; }
    const std::string& undecoded_text() const { return undecoded_; }
    int index() const { return index_; }
    const GameRecord& record() const { return records_->games[index_]; }
    const MoveTree& tree() const { return record().tree; }
    MoveTree::Node node() const { return node_; }
    /// From the start, through the move that is shown, to the end of its line.
    std::vector<Ply> line() const { return tree().plies(tree().line_through(node_)); }
    std::vector<Marker> markers() const { return markers_at(record(), node_); }

    /// Any move but a stone on a point that the rules refuse.
    std::optional<Refusal> apply(const Move& move);

private:
    RecordSet& edit();
    GameRecord& edit_record() { return edit().games[index_]; }
    std::optional<Refusal> play(Ply ply);
    std::optional<Refusal> act(Act what);
    std::optional<Refusal> set_up(const StartPosition& start);
    std::optional<Refusal> mark(const Marker& marker);
    std::optional<Refusal> write(const SetText& edited);

    std::shared_ptr<RecordSet> records_;
    std::string undecoded_;
    int index_ = 0;
    MoveTree::Node node_ = MoveTree::root;
};

struct State {
    /// On the analysis board, the rule and the size are those of its record.
    Rules rules;
    Position position{{rules.size, rules.size}, goal_of(rules.rule)};
    StartPosition start;
    /// From `start` on.
    std::vector<Ply> plies;
    Opening opening{rules.opening};
    Clocks clocks{rules.time.value_or(TimeControl{})};
    /// The other player has yet to answer.
    bool draw_offered = false;
    /// Since the last stone. Nobody may ask again and again.
    bool draw_declined = false;
    std::optional<EarlyEnd> early_end;
    std::optional<AnalysisBoard> analysis;
    bool operator==(const State&) const = default;

    bool over() const { return early_end || position.over(); }
    /// With the winner's colour.
    Outcome result() const;
    bool may_pass() const;
};

/// The position after a record's first moves. They are on free points, but need keep no other rule.
State state_along(const Rules& rules, const StartPosition& start, std::span<const Ply> plies);

/// A game as a record, or the record on the analysis board.
GameRecord record_of(const State& state);

}  // namespace noripan::omok
