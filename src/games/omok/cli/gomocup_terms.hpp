#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/time.hpp"
#include "games/omok/rules/rule.hpp"

namespace noripan::omok {

/// What a Gomocup manager has said in INFO lines, and what that allows.
class GomocupTerms {
public:
    void note(std::string_view key, std::string_view value);
    /// Counts a move against the game's clock, for a manager that does not.
    void spend(Millis time) { spent_ += time; }
    void start_game();
    /// Yixin-Board has its own number for Renju.
    void speak_to_yixin(bool yixin) { yixin_ = yixin; }

    /// Nothing for a rule that the engine does not play.
    std::optional<Rule> rule() const;
    Millis time_for_move() const;
    std::int64_t nodes_for_move() const;
    int threads() const;
    /// For the transposition table.
    std::size_t memory_bytes() const;

private:
    std::int64_t value(std::string_view key, std::int64_t usual) const;
    Millis turn_limit() const;

    std::map<std::string, std::int64_t, std::less<>> values_;
    /// Since the game began, or since `time_left` was last given.
    Millis spent_{0};
    bool yixin_ = false;
};

}  // namespace noripan::omok
