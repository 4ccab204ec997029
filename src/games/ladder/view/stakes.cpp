#include "games/ladder/view/stakes.hpp"

#include "games/ladder/text/draw.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;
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

Results bill_shares(Language in, const std::string& typed, int players) {
    const auto total = read_amount(typed);
    if (!total) {
        return StakesError{words::bad_total(in)};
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
            return StakesError{words::too_many_chosen(in, stakes.chosen, players)};
        }
        return for_each_player(players, [&](int place) {
            const bool chosen = place < stakes.chosen;
            return (stakes.kind == Kind::pay ? (chosen ? words::pays : words::free)
                                             : (chosen ? words::wins : words::blank))(in);
        });
    case Kind::order:
        return for_each_player(players, [&](int place) { return words::place(in, place + 1); });
    case Kind::teams:
        if (stakes.teams > players) {
            return StakesError{words::too_many_teams(in, stakes.teams, players)};
        }
        return for_each_player(players, [&](int place) {
            return words::team(in, place * stakes.teams / players + 1);
        });
    case Kind::bill: return bill_shares(in, stakes.total, players);
    case Kind::own: break;
    }
    auto own = read_plain_list(stakes.own_results);
    return own ? Results(std::move(*own)) : StakesError{describe(in, own.error())};
}

Rect stakes_controls(Ui& ui, Stakes& stakes, Scroll& own_scroll, Rect area) {
    const std::vector<Choice> kinds = choices(ui, Stakes::kind_names.words, words::stake_names);
    const float height = area.height > 300 && area.width > 280 ? size::control : 30;
    const int across = area.width > 240 ? 3 : 2;
    for (int first = 0; first < std::ssize(kinds); first += across) {
        if (const auto picked = segmented(ui, "ladder/stakes", area.cut_top(height, 6),
                                          std::span(kinds).subspan(first, across),
                                          static_cast<int>(stakes.kind) - first)) {
            stakes.kind = static_cast<Kind>(first + *picked);
        }
    }
    if (stakes.kind == Kind::pay || stakes.kind == Kind::win) {
        const std::string label = ui.say(
            stakes.kind == Kind::pay ? words::so_many_pay : words::so_many_win, stakes.chosen);
        stepper(ui, "ladder/chosen", area.cut_top(height, 6), label, stakes.chosen, 1,
                max_players - 1);
    } else if (stakes.kind == Kind::teams) {
        stepper(ui, "ladder/teams", area.cut_top(height, 6),
                ui.say(words::so_many_teams, stakes.teams), stakes.teams, 2, max_players);
    } else if (stakes.kind == Kind::bill) {
        text_field(ui, "ladder/total", area.cut_top(height, 6), stakes.total,
                   {.faulty = !stakes.total.empty() && !read_amount(stakes.total),
                    .placeholder = ui.say(words::total)});
    } else if (stakes.kind == Kind::own) {
        text_area(ui, "ladder/results", area.cut_top(area.height * 0.55F, 6), stakes.own_results,
                  own_scroll, {.placeholder = ui.say(words::results_placeholder)});
    }
    return area;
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
