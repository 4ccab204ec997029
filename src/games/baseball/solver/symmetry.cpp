#include "games/baseball/solver/symmetry.hpp"

#include <algorithm>
#include <numeric>

namespace noripan::baseball {
namespace {

constexpr std::uint32_t every_digit = (1U << 10) - 1;

/// The lowest digit of the same group that is not taken yet; outside the groups, the digit itself.
int first_alike(int digit, std::uint32_t taken, std::span<const std::uint32_t> groups) {
    for (const std::uint32_t group : groups) {
        if ((group >> digit & 1) != 0) {
            return std::countr_zero(group & ~taken);
        }
    }
    return digit;
}

}  // namespace

Symmetry::Symmetry(Secrets secrets)
    : secrets_(secrets), guessed_(secrets.zero == Zero::anywhere ? 0 : 1) {
    Rearrangement next;
    std::iota(next.places.begin(), next.places.end(), 0);
    std::iota(next.digits.begin(), next.digits.end(), 0);
    const int fixed_places = secrets.zero == Zero::not_first ? 1 : 0;
    while (std::next_permutation(next.places.begin() + fixed_places,
                                 next.places.begin() + secrets.digits)) {
        rearrangements_.push_back(next);
    }
}

Symmetry Symmetry::after(std::string_view guess) const {
    Symmetry next = *this;
    next.guessed_ |= to_code(guess).digits;
    next.rearrangements_.clear();
    for (Rearrangement one : rearrangements_) {
        // Each digit must become the one that stands where it is moved to.
        std::uint32_t renamed = guessed_;
        std::uint32_t images = guessed_;
        bool keeps_guess = true;
        for (std::size_t place = 0; place < guess.size() && keeps_guess; ++place) {
            const int digit = guess[place] - '0';
            const int image = guess[one.places[place]] - '0';
            if ((renamed >> digit & 1) == 0 && (images >> image & 1) == 0) {
                one.digits[digit] = image;
                renamed |= 1U << digit;
                images |= 1U << image;
            }
            keeps_guess = (renamed >> digit & 1) != 0 && one.digits[digit] == image;
        }
        if (keeps_guess) {
            next.rearrangements_.push_back(one);
        }
    }
    return next;
}

std::vector<Code> Symmetry::distinct_guesses(std::uint32_t live) const {
    const std::uint32_t special = secrets_.zero == Zero::anywhere ? 0 : 1;
    const Groups groups{live & ~guessed_, every_digit & ~live & ~special};
    std::vector<Code> found;
    extend({}, 0, groups, found);
    if (!rearrangements_.empty()) {
        std::erase_if(found, [&](Code guess) { return !is_first_of_class(guess, groups); });
    }
    return found;
}

void Symmetry::extend(Code start, int place, const Groups& groups, std::vector<Code>& found) const {
    std::uint32_t open = every_digit & ~start.digits & (secrets_.allows(0, place) ? ~0U : ~1U);
    for (const std::uint32_t group : groups) {
        // All of a group's free digits but the lowest.
        const std::uint32_t free = group & ~start.digits;
        open &= ~(free & (free - 1));
    }
    for (; open != 0; open &= open - 1) {
        const Code longer = start.followed_by(std::countr_zero(open));
        if (place + 1 == secrets_.digits) {
            found.push_back(longer);
        } else {
            extend(longer, place + 1, groups, found);
        }
    }
}

bool Symmetry::is_first_of_class(Code guess, const Groups& groups) const {
    return std::ranges::none_of(rearrangements_, [&](const Rearrangement& one) {
        std::array<int, max_digits> moved{};
        for (int place = 0; place < secrets_.digits; ++place) {
            moved[one.places[place]] = one.digits[guess.digit_at(place, secrets_.digits)];
        }
        Code image;
        for (int place = 0; place < secrets_.digits; ++place) {
            image = image.followed_by(first_alike(moved[place], image.digits, groups));
        }
        return image.places < guess.places;
    });
}

}  // namespace noripan::baseball
