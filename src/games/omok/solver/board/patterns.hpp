#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/omok/rules/rule.hpp"

namespace noripan::omok::engine {

/// What a stone would make along one line. A three is open if one more stone makes an open four.
enum class Shape : std::uint8_t {
    none,
    overline,
    open_two,
    closed_three,
    open_three,
    four,
    two_fours,
    open_four,
    five
};
inline constexpr int shape_count = 9;

/// What a stone would make along its four lines together.
enum class Threat : std::uint8_t {
    none,
    three,
    double_three,
    four,
    /// A four, and the start of something on another line.
    four_and_more,
    four_three,
    /// Or two fours: either way there are two points that make five.
    open_four,
    five
};
inline constexpr int threat_count = 8;

/// Counts shapes in mixed radix, so that adding up four lines gives an index to their threat.
using Tally = std::uint16_t;
/// Black's in the low half and White's in the high, so that one addition serves both.
using Tallies = std::uint32_t;

constexpr Tally tally_for(Tallies both, Side side) {
    return static_cast<Tally>(both >> 16 * number_of(side));
}

namespace tally {
inline constexpr Tally start = 1;
inline constexpr Tally three = 5 * start;
inline constexpr Tally four = 5 * three;
inline constexpr Tally five = 9 * four;
}  // namespace tally

inline constexpr auto threat_by_tally = [] {
    std::array<Threat, 4 * tally::five + 1> threats{};
    for (int sum = 0; sum < std::ssize(threats); ++sum) {
        const int fours = sum / tally::four;
        const int threes = sum % tally::four / tally::three;
        if (fours >= 2) {
            threats[sum] = sum >= tally::five ? Threat::five : Threat::open_four;
        } else if (fours == 1 && threes == 0) {
            threats[sum] = sum > tally::four ? Threat::four_and_more : Threat::four;
        } else if (fours == 1) {
            threats[sum] = Threat::four_three;
        } else if (threes > 0) {
            threats[sum] = threes > 1 ? Threat::double_three : Threat::three;
        }
    }
    return threats;
}();

/// Numbers what lies in one direction from a point, as far as it can matter: a row of one colour
/// ends at the other colour as it does at the edge. Freestyle looks four points ahead, and the
/// other rules five, to tell a five from a six. Ray 0 ends at once, so no stone can change it.
using Ray = std::uint8_t;
inline constexpr int freestyle_ray_count = 57;
inline constexpr int exact_ray_count = 120;

/// A point's eight rays in one word. Ray 2d runs along direction d, and ray 2d + 1 against it.
class Rays {
public:
    bool operator==(const Rays&) const = default;

    Ray operator[](int index) const { return static_cast<Ray>(bytes_ >> 8 * index); }
    void set(int index, Ray ray) {
        bytes_ ^= static_cast<std::uint64_t>((*this)[index] ^ ray) << 8 * index;
    }

private:
    std::uint64_t bytes_ = 0;
};

/// The tables that give a line's shapes from its two rays, and a ray from the one before a move.
class Patterns {
public:
    static constexpr int longest_reach = 5;

    /// Built on first use.
    static const Patterns& of(Rule rule);

    int reach() const { return reach_; }
    int ray_count() const { return static_cast<int>(sights_.size()); }
    /// With so many free points before the edge.
    Ray empty_ray(int room) const { return empty_rays_[room]; }
    /// A distance of 0 is the next point.
    Ray with_stone(Ray ray, int distance, Side side) const {
        return with_stone_[number_of(side)][distance][ray];
    }

    int line(Ray along, Ray against) const { return along * ray_count_ + against; }
    Shape shape(int line, Side side) const { return shapes_[line][number_of(side)]; }
    std::span<const Tallies> tallies() const { return tallies_; }

    /// The same ray in another rule's tables, with the colours swapped for White's point of view.
    Ray as_seen_by(Side side, Ray ray, const Patterns& tables) const;

    enum class Seen : std::uint8_t { wall, free, black_stone, white_stone };
    using Sight = std::array<Seen, longest_reach>;

private:
    explicit Patterns(Goal goal);
    Ray ray_of(Sight sight) const;

    int reach_;
    int ray_count_ = 0;
    /// Sorted; a ray is a place in this list.
    std::vector<Sight> sights_;
    std::array<Ray, longest_reach + 1> empty_rays_{};
    std::array<std::array<std::array<Ray, 128>, longest_reach>, 2> with_stone_{};
    std::vector<std::array<Shape, 2>> shapes_;
    std::vector<Tallies> tallies_;
};

}  // namespace noripan::omok::engine
