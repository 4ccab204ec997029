#include "games/ladder/view/form/groups_card.hpp"

#include <fmt/format.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "contract/about.hpp"
#include "games/ladder/groups/tasks.hpp"
#include "games/ladder/text/draw.hpp"
#include "games/ladder/text/form.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

/// Its day and title, and then who got what.
std::vector<std::string> lines_about(const Ui& ui, const PastDraw& draw) {
    std::vector<std::string> lines{joined({describe(ui.language, draw.day), draw.title,
                                           draw.all_revealed ? "" : ui.say(words::unfinished_draw)},
                                          " · ")};
    if (draw.shares.empty()) {
        lines.push_back(ui.say(words::rota_was_reset));
    }
    // Of a pick, the many who were not picked need no mention.
    const bool is_pick =
        draw.shares.size() == 2 && (!draw.picked.empty() || draw.shares[0].names.size() == 1 ||
                                    draw.shares[0].names.size() + 1 < draw.shares[1].names.size());
    for (const PastDraw::Share& share :
         std::span(draw.shares).first(is_pick ? 1 : draw.shares.size())) {
        lines.push_back(describe(share));
    }
    return lines;
}

}  // namespace

void GroupsCard::draw(Ui& ui, const Scene<Game>& scene, Draft& draft, Column& column) {
    card(ui, column, ui.say(words::groups), [&](Column& body) {
        for (const auto& [name, group] : groups_in(scene)) {
            saved_group(ui, scene, draft, body.take(28, 4), name);
        }
        Rect row = body.take(30);
        const Rect save = row.cut_right(66, 6);
        const bool entered =
            text_field(ui, "ladder/group-name", row, ui.say(words::group_name), typed_name_);
        const std::string name = excerpt(tidy_line(typed_name_), longest_label);
        const bool can_save = !looks_blank(name) && !trim(draft.kept().text).empty();
        const Label& label =
            groups_in(scene).contains(name) ? words::replace_group : words::save_group;
        if (button(ui, "ladder/save-group", save, ui.say(label),
                   {.enabled = can_save, .text_size = size::small_text}) ||
            (entered && can_save)) {
            save_group(scene, name, draft.as_saved(groups_in(scene), name));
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
        save_group(scene, name, std::nullopt);
        if (draft.people.name == name) {
            draft.people.name.clear();
        }
    } else {
        draft.take_group(name, groups_in(scene).at(name));
        typed_name_ = name;
        ui.screen.unfinished = true;
    }
    asking_to_delete_.clear();
}

void history_card(Ui& ui, const Scene<Game>& scene, std::span<const PastDraw> draws,
                  Column& column) {
    card(ui, column, ui.say(words::past_draws), [&](Column& body) {
        const TextStyle note{ui.theme.dim, size::small_text};
        if (draws.empty()) {
            paragraph(ui, body, ui.say(words::no_history), note);
        }
        constexpr int most_shown = 30;
        int age = 0;
        for (auto draw = draws.rbegin(); draw != draws.rend() && age < most_shown; ++draw) {
            if (draw->shares.empty() && !draw->starts_round) {
                continue;
            }
            const std::vector lines = lines_about(ui, *draw);
            float height = 0;
            for (const std::string& line : lines) {
                const TextStyle style = &line == lines.data() ? note.bold() : note;
                height += style.line_height() *
                          static_cast<float>(ui.paint.wrap(line, body.width, style).size());
            }
            const Rect place = Rect{body.x, body.y, body.width, height}.inset(-4, -3);
            if (list_row(ui, fmt::format("ladder/history/{}", age++), place, joined(lines, "\n")) &&
                !draw->shares.empty()) {
                scene.ask(AskStore{scene.game, open_past_draw(*draw)});
            }
            for (const std::string& line : lines) {
                paragraph(
                    ui, body, line,
                    &line == lines.data() ? TextStyle{ui.theme.text, note.size}.bold() : note);
            }
            body.y += size::gap;
        }
    });
}

}  // namespace noripan::ladder
