#include "games/ladder/view/form/stakes_controls.hpp"

#include "games/ladder/text/draw.hpp"
#include "games/ladder/text/form.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ladder {

namespace {

using namespace ui;

void team_count(Ui& ui, Stakes& stakes, Rect& area, float height) {
    Rect row = area.cut_top(height, 6);
    const Rect tabs = row.width > 330 ? row.cut_left(row.width / 2 - 3, 6)
                                      : std::exchange(row, area.cut_top(height, 6));
    const std::array ways{Choice{"number", ui.say(words::by_number)},
                          Choice{"size", ui.say(words::by_size)}};
    if (const auto picked = segmented(ui, "ladder/teams-by", tabs, ways, stakes.by_size ? 1 : 0)) {
        stakes.by_size = picked == 1;
    }
    if (stakes.by_size) {
        stepper(ui, "ladder/team-size", row, ui.say(words::teams_of, stakes.team_size),
                stakes.team_size, 2, max_players / 2);
    } else {
        stepper(ui, "ladder/teams", row, ui.say(words::so_many_teams, stakes.teams), stakes.teams,
                2, max_players);
    }
    const std::array names{Choice{"team", ui.say(words::team, 1)},
                           Choice{"group", ui.say(words::class_group, 1)}};
    if (const auto picked = segmented(ui, "ladder/team-word", area.cut_top(28, 6), names,
                                      stakes.as_groups ? 1 : 0)) {
        stakes.as_groups = picked == 1;
    }
}

}  // namespace

Rect stakes_controls(Ui& ui, Stakes& stakes, Scroll& own_scroll, Rect area) {
    using Kind = Stakes::Kind;
    const std::vector<Choice> kinds = choices(ui, Stakes::kind_names.words, words::stake_names);
    const float height = area.height > 300 && area.width > 280 ? size::control : 30;
    const int across = area.width > 330 ? 3 : 2;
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
        team_count(ui, stakes, area, height);
    } else if (stakes.kind == Kind::bill) {
        text_field(ui, "ladder/total", area.cut_top(height, 6), ui.say(words::total), stakes.total,
                   {.faulty = !stakes.total.empty() && !read_amount(stakes.total)});
    } else if (stakes.kind == Kind::own) {
        text_area(ui, "ladder/results", area.cut_top(area.height * 0.55F, 6),
                  ui.say(words::results_placeholder), stakes.own_results, own_scroll);
    }
    return area;
}

}  // namespace noripan::ladder
