#include "games/ladder/view/form/names_side.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/groups/tasks.hpp"
#include "games/ladder/text/form.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/encoding_choice.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

constexpr ButtonLook small_button{.text_size = size::small_text};

std::string numbered_players(Language in, int count) {
    std::string text;
    for (int number = 1; number <= count; ++number) {
        text += (number > 1 ? "\n" : "") + words::numbered_player(in, number);
    }
    return text;
}

Rect room_at_right(const Ui& ui, Rect& row, std::string_view label) {
    return row.cut_right(std::min(button_width(ui, label, size::small_text), row.width * 0.7F), 6);
}

std::optional<int> question(Ui& ui, Column& column, std::string_view id, const Label& asked,
                            std::span<const Choice> answers, int chosen) {
    ui.paint.text(column.take(24), ui.say(asked), TextStyle{ui.theme.text}.bold());
    const auto picked = radio_list(ui, id, column.take(24 * static_cast<float>(answers.size()), 6),
                                   answers, chosen);
    ui.screen.unfinished |= picked.has_value();
    return picked;
}

void class_choice(Ui& ui, Draft& draft, Column& column) {
    const std::vector<SchoolClass> classes = draft.classes();
    std::vector<Choice> offered;
    for (const auto& [name, people] : classes) {
        offered.push_back({name, excerpt(name) + " · " +
                                     ui.say(words::name_count, static_cast<int>(people.size()))});
    }
    if (const auto picked = question(ui, column, "ladder/class", words::which_class, offered, -1)) {
        draft.take_class(classes[*picked]);
    }
}

/// Saved groups are at hand while the form is empty, and afterwards in the panel.
void group_shortcuts(Ui& ui, const SavedGroups& groups, Draft& draft, Rect& area) {
    constexpr int most = 6;
    const int across = area.width > 300 ? 3 : 2;
    Rect row;
    for (int place = 0; const auto& [name, group] : groups) {
        if (place == most || area.height < 160) {
            break;
        }
        row = place % across == 0 ? area.cut_top(28, 6) : row;
        if (button(ui, "ladder/shortcut/" + name, row.column(place++ % across, across, 6), name,
                   small_button)) {
            draft.take_group(name, group);
            ui.screen.unfinished = true;
        }
    }
}

/// Asked once of a group that was stored with all of its roster.
void offer_to_forget(Ui& ui, const Scene<Game>& scene, Draft& draft, const std::string& name,
                     Rect& area) {
    Column column{area.x, area.y, area.width};
    paragraph(ui, column, ui.say(words::holds_more), {ui.theme.warning, size::small_text});
    area.cut_top(column.y - area.y, 4);
    const Rect row = area.cut_top(28, size::gap);
    const bool forgets = button(ui, "ladder/forget-rest", row.column(0, 2, 6),
                                ui.say(words::forget_rest), small_button);
    const bool keeps =
        button(ui, "ladder/keep-rest", row.column(1, 2, 6), ui.say(words::keep_rest), small_button);
    if (forgets) {
        draft.drop_the_rest();
    }
    if (forgets || keeps) {
        SavedGroup answered = draft.as_saved(groups_in(scene), name);
        answered.extent =
            forgets ? SavedGroup::Extent::trimmed : SavedGroup::Extent::whole_by_choice;
        if (forgets) {
            answered.draws = draft.as_shown(groups_in(scene).at(name)).draws;
        }
        save_group(scene, name, answered);
        ui.screen.unfinished = true;
    }
}

}  // namespace

void column_choice(Ui& ui, Draft& draft, Column& column, bool& open) {
    open |= draft.reading() == nullptr;
    if (!open) {
        Rect row = column.take(28, 6);
        const std::string label = ui.say(words::other_column);
        open = button(ui, "ladder/other-column",
                      row.cut_left(std::min(button_width(ui, label, size::small_text), row.width)),
                      label, small_button);
        ui.screen.unfinished |= open;
        return;
    }
    const std::vector<Reading>& readings = draft.list()->readings;
    std::vector<Choice> offered;
    for (const Reading& one : readings) {
        offered.push_back({one.key, describe(ui.language, one)});
    }
    const Reading* now = draft.reading();
    if (const auto picked =
            question(ui, column, "ladder/column", words::which_column, offered,
                     now != nullptr ? static_cast<int>(now - readings.data()) : -1)) {
        draft.people.column = readings[*picked].key;
    }
}

void NamesSide::draw(Ui& ui, const Scene<Game>& scene, Draft& draft, Rect area) {
    Rect head = area.cut_top(28, 4);
    const bool empty = trim(draft.people.text).empty();
    if (!empty) {
        const std::array views{Choice{"checks", ui.say(words::as_checks)},
                               Choice{"text", ui.say(words::as_typed)}};
        const Rect tabs = area.width > 330 ? head.cut_right(176, 6) : area.cut_top(28, 4);
        if (const auto picked =
                segmented(ui, "ladder/show", tabs, views, draft.shows_checks ? 0 : 1)) {
            draft.shows_checks = picked == 0;
        }
    }
    const auto* saved = draft.among(groups_in(scene));
    ui.paint.text(head, saved != nullptr ? saved->first : ui.say(words::names),
                  TextStyle{ui.theme.text, size::heading_text}.bold());
    foot(ui, scene, draft, area.cut_bottom(28, 6));
    if (saved != nullptr && saved->second.extent == SavedGroup::Extent::whole &&
        saved->second.names == draft.people.text && draft.holds_more()) {
        offer_to_forget(ui, scene, draft, saved->first, area);
    }
    if (draft.source) {
        source_row(ui, *draft.source, area.cut_top(26, 6));
    } else {
        choosing_ = Choosing::nothing;
    }

    asks_class_ &= !draft.classes().empty();
    if (!draft.classes().empty() && !draft.awaits_class() &&
        button(ui, "ladder/class", area.cut_top(26, 6), ui.say(words::one_class),
               {.selected = asks_class_, .text_size = size::small_text})) {
        asks_class_ = !asks_class_;
    }

    if (choosing_ != Choosing::nothing || (draft.source && draft.source->awaits_encoding())) {
        area.width -= Scroll::bar_room;
        choice_scroll_.column(ui, "scroll/source", area,
                              [&](Column& column) { source_choice(ui, draft, column); });
    } else if (asks_class_ || draft.awaits_class()) {
        area.width -= Scroll::bar_room;
        choice_scroll_.column(ui, "scroll/source", area,
                              [&](Column& column) { class_choice(ui, draft, column); });
    } else if (draft.shows_checks && !draft.roster().entries.empty()) {
        ui.report(names_field_id, area, draft.kept().text);
        ui.report(names_read_id, area, joined(draft.roster().names(), " · "));
        checks_.draw(ui, scene, draft, area);
    } else if (Column column{area.x, area.y, area.width};
               draft.people.brought && draft.list() && draft.reading() == nullptr) {
        paragraph(ui, column, ui.say(words::choose_column), {ui.theme.dim});
    } else {
        text(ui, scene, draft, area);
    }
}

void NamesSide::text(Ui& ui, const Scene<Game>& scene, Draft& draft, Rect area) {
    if (draft.people.text.empty()) {
        group_shortcuts(ui, groups_in(scene), draft, area);
    }
    std::string names = draft.kept().text;
    const std::string before = names;
    // Only while the list holds nothing that the player wrote.
    if (const auto count = static_cast<int>(draft.roster().entries.size());
        names == numbered_players(ui.language, count) &&
        button(ui, "ladder/add-player", area.cut_bottom(28, 6), ui.say(words::add_player),
               {.enabled = count < max_players, .text_size = size::small_text})) {
        names = numbered_players(ui.language, count + 1);
    }
    if (text_area(ui, names_field_id, area, ui.say(words::names_placeholder), names,
                  text_scroll_)) {
        draft.refused = ListError::too_long;
    } else if (names != before) {
        draft.refused.reset();
        draft.source.reset();
        if (draft.people.brought) {
            draft.drop_the_rest();
        }
        if (names.empty()) {
            draft.people = {};
        }
        const auto* key = ui.field_event_as<KeyPressed>();
        draft.people.text = names;
        draft.people.brought = key != nullptr && key->key == Key{'v'} && key->modifiers.ctrl;
        draft.shows_checks = draft.people.brought && draft.needs_checking();
        ui.screen.unfinished = true;
    }
}

void NamesSide::source_row(Ui& ui, const Source& source, Rect row) {
    const auto offer = [&](std::string_view id, const std::string& label, Choosing what) {
        if (button(ui, id, room_at_right(ui, row, label), label,
                   {.selected = choosing_ == what, .text_size = size::small_text})) {
            choosing_ = choosing_ == what ? Choosing::nothing : what;
        }
    };
    if (source.file.sheets.size() > 1) {
        offer("ladder/sheet", ui.say(words::sheet_is, source.file.sheets[source.sheet].name),
              Choosing::sheet);
    } else if (!source.file.encoding.empty() && !source.awaits_encoding()) {
        offer("ladder/encoding", source.file.encoding, Choosing::encoding);
    }
    ui.paint.text(row, source.file_name, {ui.theme.dim, size::small_text});
}

void NamesSide::source_choice(Ui& ui, Draft& draft, Column& column) {
    const Source& source = *draft.source;
    std::vector<Choice> offered;
    if (choosing_ == Choosing::sheet && source.file.sheets.size() > 1) {
        for (const Sheet& sheet : source.file.sheets) {
            offered.push_back({sheet.name, sheet.name});
        }
        if (const auto picked = question(ui, column, "ladder/sheet", words::which_sheet, offered,
                                         static_cast<int>(source.sheet))) {
            draft.take_sheet(*picked);
            choosing_ = Choosing::nothing;
        }
        return;
    }
    if (const auto picked = encoding_choice(ui, "ladder/encoding", column, source.bytes,
                                            source.awaits_encoding() ? "" : source.file.encoding)) {
        draft.take_file(source.file_name, source.bytes, *picked);
        choosing_ = Choosing::nothing;
    }
}

void NamesSide::foot(Ui& ui, const Scene<Game>& scene, Draft& draft, Rect row) {
    float wanted = 80;
    for (const Label& label : {words::clear, words::paste, words::open_list}) {
        wanted += button_width(ui, ui.say(label), size::small_text) + 6;
    }
    const bool roomy = row.width > wanted;
    const auto offer = [&](std::string_view id, const Label& label, Icon icon) {
        const std::string said = ui.say(label);
        return button(ui, id, roomy ? room_at_right(ui, row, said) : row.cut_right(28, 4), said,
                      {.icon = roomy ? nullptr : icon, .text_size = size::small_text});
    };
    const bool restores = draft.people.text.empty() && cleared_;
    if ((restores || !draft.people.text.empty()) &&
        offer("ladder/clear", restores ? words::bring_back : words::clear,
              restores ? icon::plus : icon::close)) {
        const auto earlier = std::exchange(
            cleared_, draft.people.text.empty() ? std::nullopt : std::optional(draft.people));
        draft.take_text(restores ? earlier->text : "");
        draft.people = restores ? *earlier : Draft::People{};
    }
    if (offer("ladder/paste", words::paste, icon::copy)) {
        if (const std::string pasted = ui.host.clipboard(); !trim(pasted).empty()) {
            draft.take_text(with_plain_line_ends(pasted));
        }
    }
    if (offer("ladder/open", words::open_list, icon::folder)) {
        scene.ask(AskForFile{words::open_a_list});
    }
    if (draft.reading() != nullptr) {
        const TextStyle style = TextStyle{ui.theme.accent}.bold();
        const std::string figure = std::to_string(draft.present());
        const std::string count = ui.say(words::name_count, draft.present());
        ui.paint.text(row, ui.paint.width_of(count, style) <= row.width ? count : figure, style);
        ui.report("ladder/count", row, figure);
    }
}

}  // namespace noripan::ladder
