#include "games/baseball/plain_solver.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "games/ladder/saved_groups.hpp"

namespace noripan::test {
namespace {

std::vector<std::string> every_secret(std::size_t length) {
    std::vector<std::string> secrets{""};
    while (secrets.front().size() < length) {
        std::vector<std::string> longer;
        for (const std::string& start : secrets) {
            for (char digit = '0'; digit <= '9'; ++digit) {
                if (std::ranges::count(start, digit) == 0) {
                    longer.push_back(start + digit);
                }
            }
        }
        secrets = std::move(longer);
    }
    return secrets;
}

bool would_score(const std::string& secret, const PlainTry& one) {
    int strikes = 0;
    int balls = 0;
    for (std::size_t i = 0; i < secret.size(); ++i) {
        for (std::size_t j = 0; j < secret.size(); ++j) {
            (i == j ? strikes : balls) += secret[i] == one.guess[j] ? 1 : 0;
        }
    }
    return strikes == one.strikes && balls == one.balls;
}

/// Drops the secrets that the notes from a group of tries, with a bit for each, rule out.
void narrow_by(unsigned group, const std::vector<PlainTry>& tries, std::vector<std::string>& left) {
    std::array<std::array<int, 10>, 5> at_place{};
    std::array<int, 10> anywhere{};
    int fitting = 0;
    for (const std::string& secret : left) {
        bool fits = true;
        for (std::size_t row = 0; row < tries.size() && fits; ++row) {
            fits = (group >> row & 1U) == 0 || would_score(secret, tries[row]);
        }
        for (std::size_t place = 0; fits && place < secret.size(); ++place) {
            ++at_place[place][secret[place] - '0'];
            ++anywhere[secret[place] - '0'];
        }
        fitting += fits ? 1 : 0;
    }
    const auto needed = std::ranges::count(anywhere, fitting);
    std::erase_if(left, [&](const std::string& secret) {
        int has = 0;
        for (std::size_t place = 0; place < secret.size(); ++place) {
            if (at_place[place][secret[place] - '0'] == 0) {
                return true;
            }
            has += anywhere[secret[place] - '0'] == fitting ? 1 : 0;
        }
        return has < needed;
    });
}

}  // namespace

std::vector<std::string> plainly_fitting(const std::vector<PlainTry>& tries) {
    std::vector<std::string> left = every_secret(tries.at(0).guess.size());
    for (const PlainTry& one : tries) {
        std::erase_if(left, [&](const std::string& secret) { return !would_score(secret, one); });
    }
    return left;
}

bool is_found_by_groups_of(int scores, const std::vector<PlainTry>& tries) {
    std::vector<std::string> left = every_secret(tries.at(0).guess.size());
    for (std::size_t before = 0; before != left.size();) {
        before = left.size();
        for (unsigned group = 1; group < 1U << tries.size(); ++group) {
            if (std::popcount(group) == scores) {
                narrow_by(group, tries, left);
            }
        }
    }
    return left.size() == 1;
}

}  // namespace noripan::test
