#include "games/omok/cli/gomocup_terms.hpp"

#include <algorithm>
#include <charconv>

#include "games/omok/solver/search/search.hpp"

namespace noripan::omok {

using namespace std::chrono_literals;

void GomocupTerms::note(std::string_view key, std::string_view value) {
    constexpr std::array known{"rule",       "timeout_turn", "timeout_match", "time_left",
                               "max_memory", "thread_num",   "max_node"};
    std::int64_t number = 0;
    const bool is_number =
        std::from_chars(value.data(), value.data() + value.size(), number).ec == std::errc{};
    if (is_number && std::ranges::count(known, key) > 0) {
        values_[std::string(key)] = std::max<std::int64_t>(number, key == "rule" ? -1 : 0);
        spent_ = key == "time_left" ? 0ms : spent_;
    }
}

void GomocupTerms::start_game() {
    if (spent_ > 0ms) {
        values_.erase("time_left");
    }
    spent_ = 0ms;
}

std::int64_t GomocupTerms::value(std::string_view key, std::int64_t usual) const {
    const auto found = values_.find(key);
    return found != values_.end() ? found->second : usual;
}

std::optional<Rule> GomocupTerms::rule() const {
    switch (value("rule", 0)) {
    case 0: return Rule::freestyle;
    case 1: return Rule::standard;
    case 2: return yixin_ ? std::optional(Rule::renju) : std::nullopt;
    case 4:
    case 5: return Rule::renju;
    default: return std::nullopt;
    }
}

Millis GomocupTerms::turn_limit() const {
    return std::min<Millis>(Millis(value("timeout_turn", 5000)), 24h);
}

Millis GomocupTerms::time_for_move() const {
    constexpr int moves_to_plan_for = 15;
    Millis time = turn_limit();
    const std::int64_t match = value("timeout_match", 0);
    if (match > 0 || (values_.contains("time_left") && !values_.contains("timeout_match"))) {
        time = std::min(time, (Millis(value("time_left", match)) - spent_) / moves_to_plan_for);
    }
    // The rest is for getting the answer across on a busy machine.
    return std::max(0ms, time - std::min(5ms + time / 20, 100ms));
}

std::int64_t GomocupTerms::nodes_for_move() const {
    const std::int64_t nodes = value("max_node", 0);
    return nodes > 0 ? nodes : Budget::unlimited;
}

int GomocupTerms::threads() const {
    return engine::usable_threads(value("thread_num", 1));
}

std::size_t GomocupTerms::memory_bytes() const {
    constexpr std::int64_t mebibyte = 1 << 20;
    const std::int64_t for_all_else = (23 + threads()) * mebibyte;
    // Clearing a table takes time, and a short search cannot fill a large one.
    std::int64_t bytes = std::min(64 * mebibyte, turn_limit().count() * threads() * mebibyte / 16);
    if (const std::int64_t limit = value("max_memory", 0); limit > 0) {
        bytes = std::min(bytes, limit - for_all_else);
    }
    return static_cast<std::size_t>(std::max(bytes, mebibyte / 16));
}

}  // namespace noripan::omok
