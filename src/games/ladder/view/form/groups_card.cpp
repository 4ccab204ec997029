#include "games/ladder/view/form/groups_card.hpp"

#include <fmt/format.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/text/draw.hpp"
#include "games/ladder/text/form.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ladder {

using namespace ui;

void GroupsCard::draw(Ui& ui, const Scene<Game>& scene, Draft& draft, Column& column) {
    card(ui, column, ui.say(words::groups), [&](Column& body) {
        for (const auto& [name, group] : scene.groups) {
            saved_group(ui, scene, draft, body.take(28, 4), name);
        }
        Rect row = body.take(30);
        const Rect save = row.cut_right(66, 6);
        const bool entered = text_field(ui, "ladder/group-name", row, typed_name_,
                                        {.placeholder = ui.say(words::group_name)});
        const std::string name = excerpt(tidy_line(typed_name_), longest_label);
        const bool can_save = !looks_blank(name) && !trim(draft.kept().text).empty();
        const Label& label = scene.groups.contains(name) ? words::replace_group : words::save_group;
        if (button(ui, "ladder/save-group", save, ui.say(label),
                   {.enabled = can_save, .text_size = size::small_text}) ||
            (entered && can_save)) {
            scene.save_group(name, draft.as_saved(scene.groups, name));
            draft.people.name = name;
            typed_name_.clear();
        }
    });
}

void GroupsCard::saved_group(Ui& ui, const Scene<Game>& scene, Draft& draft, Rect row,
                             const std::string& name) {
    const bool asking = asking_to_delete_ == name;
    if (button(ui, "ladder/delete-group/" + name, row.cut_right(28, 4),
               ui.say(asking ? text::cancel : words::delete_group),
               {.selected = asking, .icon = icon::close})) {
        asking_to_delete_ = asking ? "" : name;
    }
    if (!button(ui, "ladder/group/" + name, row, asking ? ui.say(words::really_delete, name) : name,
                {.primary = asking, .text_size = size::small_text})) {
        return;
    }
    if (asking) {
        scene.save_group(name, std::nullopt);
        if (draft.people.name == name) {
            draft.people.name.clear();
        }
    } else {
        draft.take_group(name, scene.groups.at(name));
        typed_name_ = name;
        ui.screen.unfinished = true;
    }
    asking_to_delete_.clear();
}

void history_card(Ui& ui, std::span<const PastDraw> draws, Column& column) {
    card(ui, column, ui.say(words::past_draws), [&](Column& body) {
        const TextStyle note{ui.theme.dim, size::small_text};
        if (draws.empty()) {
            paragraph(ui, body, ui.say(words::no_history), note);
        }
        constexpr std::size_t most_shown = 30;
        for (std::size_t age = 0; age < std::min(draws.size(), most_shown); ++age) {
            const PastDraw& draw = draws[draws.size() - 1 - age];
            const float top = body.y += age > 0 ? size::gap : 0;
            std::string said =
                describe(ui.language, draw.day) + (draw.title.empty() ? "" : " · " + draw.title);
            said += draw.all_revealed ? "" : " · " + ui.say(words::unfinished_draw);
            paragraph(ui, body, said, TextStyle{ui.theme.text, size::small_text}.bold());
            // Of a pick, the many who were not picked need no mention.
            const bool is_pick = draw.shares.size() == 2 &&
                                 (!draw.picked.empty() || draw.shares[0].names.size() == 1 ||
                                  draw.shares[0].names.size() + 1 < draw.shares[1].names.size());
            for (const PastDraw::Share& share :
                 std::span(draw.shares).first(is_pick ? 1 : draw.shares.size())) {
                paragraph(ui, body, describe(share), note);
                said += '\n' + describe(share);
            }
            ui.report(fmt::format("ladder/history/{}", age),
                      {body.x, top, body.width, body.y - top}, said);
        }
    });
}

}  // namespace noripan::ladder
