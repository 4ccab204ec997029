#include "games/omok/solver/board/board.hpp"

#include <cassert>
#include <utility>

namespace noripan::omok::engine {
namespace {

/// The finaliser of SplitMix64, in place of a table of random keys.
constexpr std::uint64_t scrambled(std::uint64_t number) {
    number *= 0x9e3779b97f4a7c15;
    number = (number ^ (number >> 30)) * 0xbf58476d1ce4e5b9;
    number = (number ^ (number >> 27)) * 0x94d049bb133111eb;
    return number ^ (number >> 31);
}

constexpr std::uint64_t turn_key = scrambled(2 * point_count);

/// Within two points in any direction, or three along a line.
const PointSet& surroundings_of(Point point) {
    static const auto all = [] {
        std::vector<PointSet> sets(point_count);
        const GridSize size{largest_board, largest_board};
        for (const Cell centre : AllCells(size)) {
            for (const Cell corner : AllCells({7, 7})) {
                const Cell step = corner + Cell{-3, -3};
                const bool in_line = step.x * step.y == 0 || std::abs(step.x) == std::abs(step.y);
                if (size.contains(centre + step) && (in_line || steps_between({}, step) <= 2)) {
                    sets[point_at(centre)].insert(point_at(centre + step));
                }
            }
        }
        return sets;
    }();
    return all[point];
}

}  // namespace

Board::Board(const Position& position, Rule rule)
    : rule_(rule),
      patterns_(&Patterns::of(rule)),
      marks_(position.marks().size()),
      frames_(most_plies_on(marks_.size().count())),
      log_(marks_.size().count() * std::size_t{most_changes}) {
    for (const Cell cell : marks_.cells()) {
        points_.insert(point_at(cell));
    }
    free_ = points_;
    for (const Point point : free_) {
        for (int ray = 0; ray < 8; ++ray) {
            int room = 0;
            while (room < patterns_->reach() && is_free(point + (room + 1) * ray_steps[ray])) {
                ++room;
            }
            rays_[margin + point].set(ray, patterns_->empty_ray(room));
        }
    }
    const Cell far_corner{marks_.size().width, marks_.size().height};
    frames_[0].key = scrambled(turn_key + point_at(far_corner) * 4 + static_cast<int>(rule));
    for (const Cell cell : position.played()) {
        if (position.marks()[cell] != to_move()) {
            pass();
        }
        play(point_at(cell));
    }
    if (position.to_move() != to_move()) {
        pass();
    }
}

PointSet Board::near_points() const {
    PointSet points = now().near;
    return points &= free_;
}

PointSet Board::stones_and_near_points() const {
    PointSet points = now().near;
    return points &= points_;
}

bool Board::looks_like_foul(Point point, Side side) const {
    int threes = 0;
    int fours = 0;
    bool overline = false;
    for (int direction = 0; direction < 4; ++direction) {
        const Shape made = shape(point, side, direction);
        threes += made == Shape::open_three ? 1 : 0;
        fours += made == Shape::two_fours ? 2 : (made >= Shape::four ? 1 : 0);
        overline |= made == Shape::overline;
    }
    return threes >= 2 || (rule_ == Rule::renju && (fours >= 2 || overline));
}

PointSet Board::spoilers_of_open_four(Point point, Side attacker) const {
    const Rays all = rays(point);
    const int total = tally_for(tallies_[margin + point], attacker);
    PointSet spoilers;
    spoilers.insert(point);
    for (int ray = 0; ray < 8; ++ray) {
        const auto tally_with = [&](Ray along) {
            return tally_for(patterns_->tallies()[patterns_->line(along, all[ray ^ 1])], attacker);
        };
        const int own = tally_with(all[ray]);
        Point other = point + ray_steps[ray];
        for (int distance = 0; own >= tally::four && distance < 4 && !is_wall(other); ++distance) {
            const Ray blocked = patterns_->with_stone(all[ray], distance, opponent(attacker));
            if (is_free(other) && total - own + tally_with(blocked) < 2 * tally::four) {
                spoilers.insert(other);
            }
            other += ray_steps[ray];
        }
    }
    return spoilers;
}

Board::Frame& Board::next_frame(Point move) {
    Frame& frame = frames_[ply_ + 1] = frames_[ply_];
    ++ply_;
    frame.move = move;
    frame.key ^= turn_key;
    return frame;
}

/// It has no branch, because which points change cannot be predicted. Every point is logged, and
/// the entry is written over if the point has not changed.
template <int reach>
Board::Change* Board::update_lines(Point stone, Side side, Change* log) {
    constexpr int ray_count = reach == 4 ? freestyle_ray_count : exact_ray_count;
    const Patterns& patterns = *patterns_;
    const Tallies* const by_line = patterns.tallies().data();
#pragma GCC unroll 8
    for (int ray = 0; ray < 8; ++ray) {
#pragma GCC unroll 5
        for (int distance = 0; distance < reach; ++distance) {
            const Point point = stone - (distance + 1) * ray_steps[ray];
            const Rays before = rays_[margin + point];
            const Tallies tallies = tallies_[margin + point];
            const Ray after = patterns.with_stone(before[ray], distance, side);
            const Tallies* const across = by_line + before[ray ^ 1] * ray_count;
            rays_[margin + point].set(ray, after);
            tallies_[margin + point] = tallies - across[before[ray]] + across[after];
            *log = {before, tallies, point};
            log += after != before[ray] ? 1 : 0;
        }
    }
    return log;
}

void Board::count_threats(Frame& frame, std::span<const Change> changes) const {
    // Adding this sets the top bit of each tally that is a double three or more.
    constexpr Tallies lift = (0x8000 - 2 * tally::three) * 0x10001U;
    constexpr Tallies top_bits = 0x8000 * 0x10001U;
    std::array<const Change*, most_changes> strong;
    int count = 0;
    for (const Change& change : changes) {
        const Tallies after = tallies_[margin + change.point];
        const Tallies flags = ((change.tallies + lift) | (after + lift)) & top_bits;
        strong[count] = &change;
        count += std::min(flags, after ^ change.tallies) != 0 ? 1 : 0;
    }
    for (const Change* change : std::span(strong).first(count)) {
#pragma GCC unroll 2
        for (const Side side : {black, white}) {
            const Threat before = threat_by_tally[tally_for(change->tallies, side)];
            const Threat after = threat(change->point, side);
            --frame.counts[number_of(side)][static_cast<int>(before)];
            ++frame.counts[number_of(side)][static_cast<int>(after)];
            frame.strong[number_of(side)].set(change->point, after >= Threat::double_three);
        }
    }
}

void Board::play(Point point) {
    const Side mover = to_move();
    Frame& frame = next_frame(point);
    frame.key ^= scrambled(2 * point + number_of(mover));
    frame.near |= surroundings_of(point);
    marks_[cell_at(point)] = mover;
    free_.erase(point);
    white_stones_.set(point, mover == white);

    Change* const first = log_.data() + frame.log_end;
    *first = {std::exchange(rays_[margin + point], {}), std::exchange(tallies_[margin + point], 0),
              point};
    Change* const end = patterns_->reach() == 4 ? update_lines<4>(point, mover, first + 1)
                                                : update_lines<5>(point, mover, first + 1);
    count_threats(frame, {first, end});
    frame.log_end = static_cast<int>(end - log_.data());
}

void Board::pass() {
    next_frame(no_point);
}

void Board::undo() {
    assert(ply_ > 0);
    const int first = frames_[ply_ - 1].log_end;
    for (const Change& change : std::span(log_).subspan(first, now().log_end - first)) {
        rays_[margin + change.point] = change.rays;
        tallies_[margin + change.point] = change.tallies;
    }
    if (const Point point = now().move; point != no_point) {
        marks_[cell_at(point)].reset();
        free_.insert(point);
        white_stones_.erase(point);
    }
    --ply_;
}

}  // namespace noripan::omok::engine
