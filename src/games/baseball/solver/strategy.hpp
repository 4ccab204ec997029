#pragma once

#include <functional>
#include <optional>
#include <unordered_map>

#include "games/baseball/solver/code.hpp"

namespace noripan::baseball {

/// A guess for every position that following it can lead to, from a first guess of 012….
///
/// As text it is its guesses in depth-first order, with each position's answers in the order of
/// `split_by_answer`. Positions with one or two candidates are left out.
class Strategy {
public:
    Strategy(int digits, std::string_view text);

    /// None off its lines.
    std::optional<Code> guess_for(std::span<const Code> candidates, int tries_made) const;
    int longest_game() const { return longest_game_; }
    int total() const { return total_; }

private:
    void read(std::span<const Code> candidates, int tries_made, std::string_view& text);

    std::unordered_map<std::uint64_t, Code> guesses_;
    int longest_game_ = 0;
    int total_ = 0;
};

/// The proven best for three digits in six tries, and for four in seven; null for other secrets.
const Strategy* shipped_strategy(Secrets secrets);

/// Searches for one, and tells `progress` how many secrets are done. None if it finds none.
std::optional<std::string> find_strategy(int digits, int tries, int width,
                                         const std::function<void(int done, int all)>& progress);

}  // namespace noripan::baseball
