#pragma once

#include "games/ladder/rules/group.hpp"
#include "games/ladder/rules/spare_seats.hpp"

namespace noripan::ladder {

/// Draws teams uniformly among those that meet a group's conditions. Balanced teams are drawn
/// directly, and thrown away whole if they join a pair.
class TeamDraw {
public:
    explicit TeamDraw(const Group& group);

    /// The place among the results for each name. None if the budget ran out first.
    std::optional<std::vector<int>> draw(Random& random, Budget& budget);
    /// Whether a balance has been found possible so far.
    bool can_balance() const { return can_balance_; }

private:
    bool try_to_seat(Random& random, Budget& budget);

    /// The places among the results that each team has.
    std::vector<std::vector<int>> places_;
    std::vector<int> value_of_;
    /// For each value, its seats by number: first the equal shares, then those left over.
    std::vector<std::vector<int>> seats_;
    /// People in pairs come first, so that most failures show early.
    std::vector<int> seating_order_;
    std::vector<std::vector<int>> earlier_partners_;
    std::optional<SpareSeats> spare_;
    bool can_balance_ = false;
    std::vector<int> team_of_;
};

/// The steps of a search that takes under a second.
inline constexpr std::int64_t team_search_steps = 3'000'000;

/// Finds out, a little at a time, whether teams can be drawn, and if not, what is in the way.
class TeamSearch {
public:
    enum class Verdict { possible, loosen_balance, loosen_pairs, loosen_either };

    explicit TeamSearch(const Group& group);
    /// Works for a few milliseconds. None while it has to be called again.
    std::optional<Verdict> go_on();
    Verdict finish();

private:
    TeamDraw wanted_;
    /// Tried last, to learn whether the pairs alone are too many.
    TeamDraw unbalanced_;
    bool has_balance_;
    /// Seeded, so that a group always gets the same verdict. It decides no draw.
    Random random_{"team search"};
    int calls_ = 0;
};

}  // namespace noripan::ladder
