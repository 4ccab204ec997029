#include "games/omok/solver/board/patterns.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <unordered_map>

namespace noripan::omok::engine {
namespace {

using Seen = Patterns::Seen;
using Sight = Patterns::Sight;

Seen stone_of(Side side) {
    return side == black ? Seen::black_stone : Seen::white_stone;
}

/// Walls off what cannot matter.
Sight trimmed(Sight sight, int reach) {
    Seen colour = Seen::free;
    bool ended = false;
    for (int distance = 0; distance < Patterns::longest_reach; ++distance) {
        Seen& seen = sight[distance];
        colour = colour == Seen::free ? seen : colour;
        ended |= distance >= reach || seen == Seen::wall || (seen != Seen::free && seen != colour);
        seen = ended ? Seen::wall : seen;
    }
    return sight;
}

/// Works out one side's shapes from their definitions. A line is eleven bits, with the new stone in
/// the middle.
class ShapeFinder {
public:
    ShapeFinder(Goal goal, Side side) : goal_(goal), side_(side) {}

    Shape between(const Sight& along, const Sight& against) {
        unsigned own = 1U << middle;
        unsigned free = 0;
        for (const int sign : {1, -1}) {
            int place = middle;
            for (const Seen seen : sign > 0 ? along : against) {
                if (seen != Seen::free && seen != stone_of(side_)) {
                    break;
                }
                place += sign;
                (seen == Seen::free ? free : own) |= 1U << place;
            }
        }
        return shape(own, free);
    }

private:
    static constexpr int middle = Patterns::longest_reach;

    static int row_length(unsigned own) {
        return std::countr_one(own >> middle) + std::countl_one(own << (32 - middle));
    }

    Shape shape(unsigned own, unsigned free) {
        if (row_length(own) >= 5) {
            return goal_.met_by(row_length(own), side_) ? Shape::five : Shape::overline;
        }
        const unsigned key = own << 16 | free;
        if (const auto known = known_.find(key); known != known_.end()) {
            return known->second;
        }
        int fives = 0;
        Shape best = Shape::none;
        for (unsigned left = free; left != 0; left &= left - 1) {
            const unsigned stone = 1U << std::countr_zero(left);
            const Shape next = shape(own | stone, free & ~stone);
            fives += next == Shape::five ? 1 : 0;
            best = std::max(best, next);
        }
        const Shape twice = row_length(own) == 4 ? Shape::open_four : Shape::two_fours;
        return known_[key] = fives >= 2 ? twice : one_stone_before(best);
    }

    static Shape one_stone_before(Shape shape) {
        switch (shape) {
        case Shape::five: return Shape::four;
        case Shape::open_four: return Shape::open_three;
        case Shape::two_fours:
        case Shape::four: return Shape::closed_three;
        case Shape::open_three: return Shape::open_two;
        default: return Shape::none;
        }
    }

    Goal goal_;
    Side side_;
    std::unordered_map<unsigned, Shape> known_;
};

Tally tally_of(Shape shape) {
    switch (shape) {
    case Shape::five: return tally::five;
    case Shape::open_four:
    case Shape::two_fours: return 2 * tally::four;
    case Shape::four: return tally::four;
    case Shape::open_three: return tally::three;
    case Shape::closed_three:
    case Shape::open_two: return tally::start;
    default: return 0;
    }
}

}  // namespace

const Patterns& Patterns::of(Rule rule) {
    if (rule == Rule::freestyle) {
        static const Patterns freestyle(goal_of(rule));
        return freestyle;
    }
    if (rule == Rule::renju) {
        static const Patterns renju(goal_of(rule));
        return renju;
    }
    static const Patterns exactly_five(goal_of(rule));
    return exactly_five;
}

Patterns::Patterns(Goal goal) : reach_(goal == goal_of(Rule::freestyle) ? 4 : longest_reach) {
    for (int code = 0; code < 1 << (2 * longest_reach); ++code) {
        Sight sight{};
        for (int distance = 0; distance < longest_reach; ++distance) {
            sight[distance] = static_cast<Seen>(code >> (2 * distance) & 3);
        }
        if (sight == trimmed(sight, reach_)) {
            sights_.push_back(sight);
        }
    }
    std::ranges::sort(sights_);
    ray_count_ = static_cast<int>(sights_.size());
    assert(ray_count_ == (reach_ == longest_reach ? exact_ray_count : freestyle_ray_count));
    Sight empty{};
    for (int room = 1; room <= reach_; ++room) {
        empty[room - 1] = Seen::free;
        empty_rays_[room] = ray_of(empty);
    }

    for (const Side side : {black, white}) {
        for (int distance = 0; distance < reach_; ++distance) {
            for (int ray = 0; ray < ray_count_; ++ray) {
                Sight sight = sights_[ray];
                sight[distance] = sight[distance] == Seen::free ? stone_of(side) : sight[distance];
                with_stone_[number_of(side)][distance][ray] = ray_of(sight);
            }
        }
    }

    ShapeFinder for_black(goal, black);
    ShapeFinder for_white(goal, white);
    for (const Sight& along : sights_) {
        for (const Sight& against : sights_) {
            shapes_.push_back(
                {for_black.between(along, against), for_white.between(along, against)});
            tallies_.push_back(tally_of(shapes_.back()[0]) | tally_of(shapes_.back()[1]) << 16);
        }
    }
}

Ray Patterns::ray_of(Sight sight) const {
    return static_cast<Ray>(std::ranges::lower_bound(sights_, trimmed(sight, reach_)) -
                            sights_.begin());
}

Ray Patterns::as_seen_by(Side side, Ray ray, const Patterns& tables) const {
    Sight sight = sights_[ray];
    for (Seen& seen : sight) {
        if (seen == Seen::black_stone || seen == Seen::white_stone) {
            seen = seen == stone_of(side) ? Seen::black_stone : Seen::white_stone;
        }
    }
    return tables.ray_of(sight);
}

}  // namespace noripan::omok::engine
