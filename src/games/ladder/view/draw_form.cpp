#include "games/ladder/view/draw_form.hpp"

#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/unicode.hpp"
#include "games/ladder/text/draw.hpp"
#include "games/ladder/text/game.hpp"
#include "games/ladder/view/drawing.hpp"
#include "games/ladder/view/sketch.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

constexpr std::string_view names_id = "ladder/names";
/// The names of the last draw that the form started.
constexpr std::string_view drawn_key = "ladder/form/drawn";

std::string as_lines(const std::vector<std::string>& lines) {
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string numbered_players(Language in, int count) {
    std::vector<std::string> names;
    for (int number = 1; number <= count; ++number) {
        names.push_back(words::numbered_player(in, number));
    }
    return as_lines(names);
}

void side_heading(Ui& ui, Rect row, const Label& heading) {
    ui.paint.text(row, ui.say(heading), TextStyle{ui.theme.text, size::heading_text}.bold());
}

}  // namespace

DrawForm::Input& DrawForm::input(const Scene<Game>& scene) {
    if (!input_) {
        const auto kept = [&](std::string_view part) {
            return setting_in(scene.settings, fmt::format("ladder/form/{}", part));
        };
        const Stakes usual;
        input_ = {kept("names"),
                  kept("column"),
                  {Stakes::kind_names.find(kept("stakes")).value_or(usual.kind),
                   std::max(parse_count(kept("chosen")).value_or(0), usual.chosen),
                   std::max(parse_count(kept("teams")).value_or(0), usual.teams), kept("total"),
                   kept("results")}};
    }
    return *input_;
}

void DrawForm::remember(const Scene<Game>& scene) const {
    const auto keep = [&](std::string_view part, std::string_view text) {
        scene.set_setting(fmt::format("ladder/form/{}", part), text);
    };
    const Stakes& stakes = input_->stakes;
    keep("names", input_->names);
    keep("column", input_->column);
    keep("stakes", Stakes::kind_names[stakes.kind]);
    keep("chosen", std::to_string(stakes.chosen));
    keep("teams", std::to_string(stakes.teams));
    keep("total", stakes.total);
    keep("results", stakes.own_results);
}

void DrawForm::set_names(std::string names, std::string column) {
    refused_text_.reset();
    if (names.find('\0') != std::string::npos) {
        refused_text_ = ListError::not_text;
    } else if (to_code_points(names).size() > longest_text) {
        refused_text_ = ListError::too_long;
    } else {
        input_->names = std::move(names);
        input_->column = std::move(column);
        read_.reset();
    }
}

bool DrawForm::take_pasted_text(const Scene<Game>& scene) {
    if (std::exchange(pasted_, scene.pasted_text.revision) == scene.pasted_text.revision ||
        trim(scene.pasted_text.text).empty()) {
        return false;
    }
    input(scene);
    set_names(scene.pasted_text.text);
    return true;
}

void DrawForm::show(const Scene<Game>& scene) {
    const Group& drawn = scene.setup.group.value();
    Stakes& stakes = input(scene).stakes;
    if (setting_in(scene.settings, drawn_key) != as_lines(drawn.names)) {
        set_names(as_lines(drawn.names));
        stakes.kind = Stakes::Kind::own;
        stakes.own_results = as_lines(drawn.results);
        scene.set_setting(drawn_key, as_lines(drawn.names));
    }
}

const Result<NameList, ListError>& DrawForm::list() {
    if (!read_ || read_->first != input_->names) {
        auto now = read_name_list(input_->names);
        // A chosen column holds while the table is corrected, and not for another table.
        if (read_ && read_->second && now &&
            !std::ranges::equal(read_->second->readings, now->readings, {}, &Reading::heading,
                                &Reading::heading)) {
            input_->column.clear();
        }
        read_.emplace(input_->names, std::move(now));
    }
    return read_->second;
}

const Reading* DrawForm::reading() {
    if (!list()) {
        return nullptr;
    }
    const Reading* chosen = list()->find(input_->column);
    return chosen != nullptr ? chosen : list()->find("");
}

Result<Group, StakesError> DrawForm::group(Language in) {
    if (reading() == nullptr) {
        return unexpected(
            StakesError{list() ? words::choose_column(in) : describe(in, list().error())});
    }
    Group group{reading()->names};
    if (const auto count = static_cast<int>(group.names.size());
        count >= min_players && count <= max_players) {
        auto results = results_for(in, input_->stakes, count);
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

bool DrawForm::board(Ui& ui, const Scene<Game>& scene, Rect area) {
    input(scene);
    area = area.centred(std::min(area.width, 980.0F), area.height);
    Rect actions = area.cut_bottom(area.height > 450 ? 44 : size::control, 4);
    const Rect said = area.cut_bottom(size::message, 4);

    on_paper(ui, area, [&](Rect sheet) {
        names_side(
            ui, sheet.cut_left(sheet.width * (sheet.width < 420 ? 0.38F : 0.46F), size::padding));
        side_heading(ui, sheet.cut_top(28, 4), words::stakes);
        Rect rest = stakes_controls(ui, input_->stakes, results_scroll_, sheet);
        if (rest.height > 340) {
            draw_sketch(ui, rest.cut_bottom(200, size::gap),
                        reading() != nullptr ? reading()->names : std::vector<std::string>{});
        }
        preview(ui, rest);
    });

    const bool has_draw = !scene.visible.names.empty();
    // Start keeps clear of where Reveal all will be, so that a double click reveals nothing.
    actions = actions.centred(has_draw ? 420 : 220, actions.height);
    const bool left = has_draw && button(ui, "ladder/back", actions.cut_right(190, size::gap),
                                         ui.say(words::back_to_draw));
    if (button(ui, "ladder/start", actions, ui.say(words::start), {.primary = true}) ||
        ui.pressed(Key::enter, {.ctrl = true})) {
        tried_ = true;
        refused_text_.reset();
        if (const auto ready = group(ui.language)) {
            scene.set_setting(drawn_key, as_lines(ready->names));
            scene.start({*ready}, !has_draw);
        }
    } else if (ui.focus.on_board() && ui.pressed(Key::enter)) {
        ui.focus.move_to(names_id);
    }
    ui::message(ui, said, message(ui));
    remember(scene);
    return left;
}

void DrawForm::names_side(Ui& ui, Rect area) {
    side_heading(ui, area.cut_top(28, 4), words::names);
    Rect foot = area.cut_bottom(28, 6);
    // Only while the list holds nothing that the player wrote.
    if (const int count = reading() != nullptr ? static_cast<int>(reading()->names.size()) : 0;
        input_->names == numbered_players(ui.language, count) &&
        button(ui, "ladder/add-player", area.cut_bottom(28, 6), ui.say(words::add_player),
               {.enabled = count < max_players, .text_size = size::small_text})) {
        set_names(numbered_players(ui.language, count + 1));
    }
    const std::string before = input_->names;
    if (text_area(ui, names_id, area, input_->names, names_scroll_,
                  {.placeholder = ui.say(words::names_placeholder)})) {
        refused_text_ = ListError::too_long;
    } else if (input_->names != before) {
        refused_text_.reset();
    }
    const auto room_for = [&](const Label& label) {
        return foot.cut_right(button_width(ui, ui.say(label), size::small_text) + size::gap, 6);
    };
    const ButtonLook small{.text_size = size::small_text};
    const Label& clearing =
        input_->names.empty() && !cleared_.empty() ? words::bring_back : words::clear;
    const Rect clear_button = room_for(clearing);
    if (area.width > 200 &&
        button(ui, "ladder/paste", room_for(words::paste), ui.say(words::paste), small)) {
        if (const std::string pasted = ui.host.clipboard(); !trim(pasted).empty()) {
            set_names(with_plain_line_ends(pasted));
        }
    }
    if (button(ui, "ladder/clear", clear_button, ui.say(clearing), small)) {
        const std::string earlier = std::exchange(cleared_, input_->names);
        set_names(cleared_.empty() ? earlier : "");
    }
    if (reading() != nullptr) {
        const auto count = static_cast<int>(reading()->names.size());
        ui.paint.text(foot, ui.say(words::name_count, count), TextStyle{ui.theme.accent}.bold());
        ui.report("ladder/count", foot, std::to_string(count));
    }
}

void DrawForm::preview(Ui& ui, Rect area) {
    area.width -= Scroll::bar_room;
    preview_scroll_.column(ui, "scroll/preview", area, [&](Column& column) {
        const auto note = [&](std::string_view id, const Phrase<std::string>& heading,
                              const std::string& text) {
            const float top = column.y;
            if (!text.empty()) {
                paragraph(ui, column, ui.say(heading, excerpt(text, 1500)),
                          {ui.theme.dim, size::small_text});
                ui.report(id, {column.x, top, column.width, column.y - top}, text);
                column.y += 6;
            }
        };
        if (list() && list()->readings.size() > 1) {
            column_choice(ui, column);
        }
        if (const auto ready = group(ui.language)) {
            note("ladder/read/results", words::results_are, summary_of(ready->results));
        }
        if (reading() != nullptr) {
            note("ladder/read/skipped", words::skipped,
                 fmt::format("{}", fmt::join(list()->skipped, " / ")));
            note("ladder/read/names", words::read_as,
                 fmt::format("{}", fmt::join(reading()->names, " · ")));
        }
        column.y += card_gap;
    });
}

void DrawForm::column_choice(Ui& ui, Column& column) {
    const std::vector<Reading>& readings = list()->readings;
    std::vector<Choice> offered;
    for (const Reading& one : readings) {
        offered.push_back({one.key, describe(ui.language, one)});
    }
    ui.paint.text(column.take(24), ui.say(words::which_column), TextStyle{ui.theme.text}.bold());
    const int chosen = reading() != nullptr ? static_cast<int>(reading() - readings.data()) : -1;
    if (const auto picked =
            radio_list(ui, "ladder/column", column.take(24 * static_cast<float>(offered.size()), 6),
                       offered, chosen)) {
        input_->column = readings[*picked].key;
        ui.screen.unfinished = true;
    }
}

Message DrawForm::message(const Ui& ui) {
    if (refused_text_) {
        return {Message::Tone::refusal, describe(ui.language, *refused_text_)};
    }
    const auto ready = group(ui.language);
    const bool worth_saying =
        tried_ || reading() == nullptr || std::ssize(reading()->names) > max_players;
    return !ready && worth_saying ? Message{Message::Tone::refusal, ready.error().sentence}
                                  : Message{};
}

void DrawForm::groups_card(Ui& ui, const Scene<Game>& scene, Column& column) {
    input(scene);
    card(ui, column, ui.say(words::groups), [&](Column& body) {
        for (const auto& [name, group] : scene.groups) {
            saved_group(ui, scene, body.take(28, 4), name);
        }
        Rect row = body.take(30);
        const Rect save = row.cut_right(66, 6);
        const bool entered = text_field(ui, "ladder/group-name", row, group_name_,
                                        {.placeholder = ui.say(words::group_name)});
        const std::string name = excerpt(tidy_line(group_name_), longest_label);
        const bool can_save = !looks_blank(name) && !trim(input_->names).empty();
        const Label& label = scene.groups.contains(name) ? words::replace_group : words::save_group;
        if (button(ui, "ladder/save-group", save, ui.say(label),
                   {.enabled = can_save, .text_size = size::small_text}) ||
            (entered && can_save)) {
            scene.save_group(name, SavedGroup{input_->names, input_->column});
            group_name_.clear();
        }
    });
}

void DrawForm::saved_group(Ui& ui, const Scene<Game>& scene, Rect row, const std::string& name) {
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
    } else {
        set_names(scene.groups.at(name).names, scene.groups.at(name).column);
        group_name_ = name;
        ui.screen.unfinished = true;
    }
    asking_to_delete_.clear();
}

}  // namespace noripan::ladder
