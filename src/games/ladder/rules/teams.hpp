#pragma once

#include "games/ladder/rules/group.hpp"
#include "games/ladder/rules/spare_seats.hpp"

namespace noripan::ladder {

/// How many pairs with one value must be teammates, however they are shared out among so many
/// teams.
int fewest_pairs(const std::vector<std::string>& values, std::size_t teams);

/// Deals people into teams so that each value of one kind is `spread` evenly, with all such deals
/// equally likely, and counts the teammates who share a value of another kind.
class Seating {
public:
    /// Either kind may have no values.
    Seating(const Group& group, const std::vector<std::string>& spread,
            const std::vector<std::string>& counted);

    /// False if there is no such deal, or the budget ran out before one was found.
    bool prepare(Budget& budget) { return is_ready_ = is_ready_ || spare_->count(budget); }
    bool is_ready() const { return is_ready_; }
    /// That count. None for a deal with more, or one that joins a pair which is to be kept apart.
    std::optional<int> try_to_seat(int most_pairs, Random& random, Budget& budget);
    /// The place among the results for each name, in the last deal.
    std::vector<int> places(Random& random) const;

    int fewest() const { return fewest_; }

private:
    /// The places among the results that each team has.
    std::vector<std::vector<int>> places_;
    std::vector<int> value_of_;
    /// For each value, its seats by number: first the equal shares, then those left over.
    std::vector<std::vector<int>> seats_;
    /// People in pairs come first, so that most failures show early.
    std::vector<int> seating_order_;
    std::vector<std::vector<int>> earlier_partners_;
    std::optional<SpareSeats> spare_;
    bool is_ready_ = false;
    std::vector<int> team_of_;

    std::vector<int> counted_value_of_;
    /// For each counted value, the most that a team has when it is spread evenly.
    std::vector<int> even_share_;
    int fewest_ = 0;
};

/// Draws teams uniformly among those that meet a group's conditions. A deal that meets one is drawn
/// directly, and thrown away whole if it breaks another.
class TeamDraw {
public:
    explicit TeamDraw(const Group& group);

    /// The place among the results for each name. None if the budget ran out first.
    std::optional<std::vector<int>> draw(Random& random, Budget& budget);
    /// Whether a balance has been found possible so far.
    bool can_balance() const { return balanced_.is_ready(); }

private:
    int most_old_pairs_;
    Seating balanced_;
    /// Large teams seldom part old teammates by chance, and small ones are seldom balanced by it.
    /// So the two take turns, and what either lets through is uniform over the same outcomes.
    std::optional<Seating> parted_;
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
    /// The group's own limit on old teammates or, if no teams were found for that, the least for
    /// which some were.
    std::optional<int> old_pairs() const { return old_pairs_; }

private:
    /// Looks at deals with any number of old teammates. True once it has settled on a limit.
    bool settle_for_more(Budget& budget, bool is_last_look);

    std::optional<int> old_pairs_;
    Seating unlimited_;
    std::optional<int> fewest_seen_;
    TeamDraw wanted_;
    /// Tried last, to learn whether the pairs alone are too many.
    TeamDraw unbalanced_;
    bool has_balance_;
    /// Seeded, so that a group always gets the same verdict. It decides no draw.
    Random random_{"team search"};
    int calls_ = 0;
};

}  // namespace noripan::ladder
