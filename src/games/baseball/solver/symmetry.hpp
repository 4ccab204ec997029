#pragma once

#include "games/baseball/solver/code.hpp"

namespace noripan::baseball {

/// The ways to rearrange places and rename digits that change none of the guesses so far. Guesses
/// that they turn into each other are equally good, so the search tries one of each class.
class Symmetry {
public:
    explicit Symmetry(Secrets secrets);

    Symmetry after(std::string_view guess) const;

    /// The first of each class. `live` has a bit for each digit that some candidate has; the others
    /// can stand in for each other too.
    std::vector<Code> distinct_guesses(std::uint32_t live) const;

private:
    struct Rearrangement {
        /// Where each place goes.
        std::array<int, max_digits> places{};
        /// What each guessed digit becomes.
        std::array<int, 10> digits{};
    };

    /// Two groups of digits, within each of which any renaming is harmless.
    using Groups = std::array<std::uint32_t, 2>;

    void extend(Code start, int place, const Groups& groups, std::vector<Code>& found) const;
    bool is_first_of_class(Code guess, const Groups& groups) const;

    Secrets secrets_;
    /// A bit for each digit that is told apart from the rest.
    std::uint32_t guessed_ = 0;
    /// Without the one that changes nothing.
    std::vector<Rearrangement> rearrangements_;
};

}  // namespace noripan::baseball
