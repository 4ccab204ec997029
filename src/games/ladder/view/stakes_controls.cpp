#include "games/ladder/view/stakes_controls.hpp"

#include "games/ladder/text/draw.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ladder {

using namespace ui;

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

}  // namespace noripan::ladder
