#include "games/ladder/text/stakes.hpp"

#include "games/ladder/text/draw.hpp"
#include "games/ladder/text/form.hpp"
#include "games/ladder/text/game.hpp"

namespace noripan::ladder {
namespace {

using Kind = Stakes::Kind;
using Results = Result<std::vector<std::string>, StakesError>;

template <class ResultAt>
Results for_each_player(int players, const ResultAt& result_at) {
    std::vector<std::string> results(players);
    for (int place = 0; place < players; ++place) {
        results[place] = result_at(place);
    }
    return results;
}

Results team_results(Language in, const Phrase<int>& name, int teams, int players) {
    if (teams > players) {
        return unexpected(StakesError{words::too_many_teams(in, teams, players)});
    }
    return for_each_player(players,
                           [&](int place) { return name(in, place * teams / players + 1); });
}

Results bill_shares(Language in, const std::string& typed, int players) {
    const auto total = read_amount(typed);
    if (!total) {
        return unexpected(StakesError{words::bad_total(in)});
    }
    const std::vector<std::int64_t> shares = split_bill(total->units, players);
    return for_each_player(players, [&](int place) {
        return describe(in, Amount{shares[place], total->has_cents});
    });
}

}  // namespace

Results results_for(Language in, const Stakes& stakes, int players) {
    switch (stakes.kind) {
    case Kind::pay:
    case Kind::win:
        if (stakes.chosen >= players) {
            return unexpected(StakesError{words::too_many_chosen(in, stakes.chosen, players)});
        }
        return for_each_player(players, [&](int place) {
            const bool chosen = place < stakes.chosen;
            return (stakes.kind == Kind::pay ? (chosen ? words::pays : words::free)
                                             : (chosen ? words::wins : words::blank))(in);
        });
    case Kind::order:
        return for_each_player(players, [&](int place) { return words::place(in, place + 1); });
    case Kind::teams:
        return team_results(
            in, stakes.as_groups ? words::class_group : words::team,
            stakes.by_size ? teams_of_size(players, stakes.team_size) : stakes.teams, players);
    case Kind::bill: return bill_shares(in, stakes.total, players);
    case Kind::own: break;
    }
    auto own = read_results(stakes.own_results, players);
    return own ? Results(std::move(*own)) : unexpected(StakesError{describe(in, own.error())});
}

Result<Group, StakesError> with_results(Language in, Group group,
                                        const std::optional<Stakes>& stakes) {
    if (const auto count = static_cast<int>(group.names.size());
        stakes && count >= min_players && count <= max_players) {
        auto results = results_for(in, *stakes, count);
        if (!results) {
            return unexpected(results.error());
        }
        group.results = std::move(*results);
    }
    if (const auto refusal = check_group(group)) {
        return unexpected(StakesError{describe(in, *refusal)});
    }
    return group;
}

std::string summary_of(const std::vector<std::string>& results) {
    std::string summary;
    for (auto first = results.begin(); first != results.end();) {
        const auto next = std::find_if(first, results.end(),
                                       [&](const std::string& one) { return one != *first; });
        summary += (summary.empty() ? "" : " · ") + *first +
                   (next - first > 1 ? fmt::format(" ×{}", next - first) : "");
        first = next;
    }
    return summary;
}

}  // namespace noripan::ladder
