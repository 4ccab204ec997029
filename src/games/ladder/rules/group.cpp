#include "games/ladder/rules/group.hpp"

#include <algorithm>

namespace noripan::ladder {
namespace {

/// "Team 1", "Team 2" and so on.
bool count_from_one(const std::vector<std::string>& labels) {
    const std::size_t at = labels.front().find('1');
    for (std::size_t place = 0; place < labels.size(); ++place) {
        if (at == std::string::npos ||
            labels[place] !=
                std::string(labels.front()).replace(at, 1, std::to_string(place + 1))) {
            return false;
        }
    }
    return true;
}

}  // namespace

std::vector<std::string> distinct_results(const Group& group) {
    std::vector<std::string> distinct;
    for (const std::string& result : group.results) {
        if (std::ranges::count(distinct, result) == 0) {
            distinct.push_back(result);
        }
    }
    return distinct;
}

DrawKind kind_of(const Group& group) {
    const std::vector<std::string> distinct = distinct_results(group);
    const bool shared = distinct.size() < group.results.size();
    if (distinct.size() < 2) {
        return DrawKind::other;
    }
    if (count_from_one(distinct)) {
        return shared ? DrawKind::teams : DrawKind::order;
    }
    if (distinct.size() == 2 || stands_out(group, distinct.front())) {
        return DrawKind::pick;
    }
    return shared ? DrawKind::teams : DrawKind::other;
}

bool stands_out(const Group& group, const std::string& result) {
    // The presets put the usual result last. Uneven teams differ by one, and make none stand out.
    const std::string& usual = group.results.back();
    const auto sharing = std::ranges::count(group.results, usual);
    const auto others = std::ssize(group.results) - sharing;
    return result != usual && (others == 1 || sharing > others + 1);
}

int number_picked(const Group& group) {
    return distinct_results(group).size() == 2
               ? static_cast<int>(std::ranges::count(group.results, group.results.front()))
               : 0;
}

int teams_of_size(int people, int size) {
    return std::max((people + size - 1) / size, 2);
}

}  // namespace noripan::ladder
