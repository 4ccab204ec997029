#pragma once

#include <span>
#include <vector>

#include "games/omok/solver/board/patterns.hpp"
#include "games/omok/solver/board/point.hpp"

namespace noripan::omok::engine {

/// No search looks further ahead than this.
inline constexpr int max_plies = 120;

/// For a position and the search from it. Stones that were set up can each need a pass before them.
constexpr int most_plies_on(int points) {
    return 2 * points + max_plies + 2;
}

/// A position that knows, for every free point, what a stone of either side would make there. A
/// move updates only the points in line with it, and is undone from a log.
class Board {
public:
    Board(const Position& position, Rule rule);

    Rule rule() const { return rule_; }
    const Patterns& patterns() const { return *patterns_; }
    const Marks& marks() const { return marks_; }
    Side to_move() const { return ply_ % 2 == 0 ? black : white; }
    /// The moves and passes so far.
    int ply() const { return ply_; }
    std::uint64_t key() const { return now().key; }
    /// 1 is the last move. A pass, or a move before the first, is `no_point`.
    Point move_back(int plies) const { return frames_[std::max(0, ply_ + 1 - plies)].move; }

    bool is_free(Point point) const { return free_.contains(point); }
    bool is_wall(Point point) const { return !points_.contains(point); }
    /// Those of a stone or a wall all end at once, so that it has no shape or threat.
    Rays rays(Point point) const { return rays_[margin + point]; }
    Shape shape(Point point, Side side, int direction) const {
        const Rays all = rays(point);
        return patterns_->shape(patterns_->line(all[2 * direction], all[2 * direction + 1]), side);
    }
    Threat threat(Point point, Side side) const {
        return threat_by_tally[tally_for(tallies_[margin + point], side)];
    }
    /// Of the free points at which a side would make this. Not kept for `none` and `three`.
    int count(Side side, Threat threat) const {
        return now().counts[number_of(side)][static_cast<int>(threat)];
    }
    /// Where a side would make a double three, a four or more.
    const PointSet& strong_points(Side side) const { return now().strong[number_of(side)]; }
    const PointSet& free_points() const { return free_; }
    /// The free points near enough to a stone to be worth a look.
    PointSet near_points() const;
    PointSet stones_and_near_points() const;
    const PointSet& white_stones() const { return white_stones_; }

    /// False only if no ban can apply, whatever the opponent plays first.
    bool may_be_banned(Point point, Side side) const {
        return has_bans(rule_, side) && looks_like_foul(point, side);
    }
    bool allows(Point point, Side side) const {
        return !may_be_banned(point, side) || !foul_at(marks_, cell_at(point), side, rule_);
    }

    /// The points at which the other side's stone leaves less than an open four to be made here.
    PointSet spoilers_of_open_four(Point point, Side attacker) const;

    void play(Point point);
    void pass();
    void undo();

private:
    /// What a point was like before a move.
    struct Change {
        Rays rays;
        Tallies tallies = 0;
        Point point = no_point;
    };

    static constexpr int most_changes = 1 + 8 * Patterns::longest_reach;

    struct Frame {
        std::array<PointSet, 2> strong;
        PointSet near;
        std::array<std::array<std::int16_t, threat_count>, 2> counts{};
        std::uint64_t key = 0;
        Point move = no_point;
        int log_end = 0;
    };

    const Frame& now() const { return frames_[ply_]; }
    Frame& next_frame(Point move);
    bool looks_like_foul(Point point, Side side) const;
    template <int reach>
    Change* update_lines(Point stone, Side side, Change* log);
    void count_threats(Frame& frame, std::span<const Change> changes) const;

    /// Room before the first point and after the last, so that a ray can run off the board.
    static constexpr int margin = Patterns::longest_reach * (row_stride + 1);

    Rule rule_;
    const Patterns* patterns_;
    Marks marks_;
    std::array<Rays, point_count + 2 * margin> rays_{};
    std::array<Tallies, point_count + 2 * margin> tallies_{};
    PointSet points_;
    PointSet free_;
    PointSet white_stones_;
    std::vector<Frame> frames_;
    std::vector<Change> log_;
    int ply_ = 0;
};

/// From a point to the next one along each of its rays.
inline constexpr auto ray_steps = [] {
    std::array<int, 8> steps{};
    for (int ray = 0; ray < 8; ++ray) {
        steps[ray] = step_of(directions[ray / 2]) * (ray % 2 == 0 ? 1 : -1);
    }
    return steps;
}();

}  // namespace noripan::omok::engine
