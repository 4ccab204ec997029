#include "games/ladder/view/form/draw_form.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/groups/tasks.hpp"
#include "games/ladder/text/draw.hpp"
#include "games/ladder/text/form.hpp"
#include "games/ladder/view/drawing.hpp"
#include "games/ladder/view/form/sketch.hpp"
#include "games/ladder/view/form/stakes_controls.hpp"
#include "games/ladder/view/shown_draw.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

/// The names of the last draw that the form started.
Setting<std::string> last_drawn() {
    return {"ladder/form/drawn"};
}

std::string as_lines(const std::vector<std::string>& lines) {
    return fmt::format("{}", fmt::join(lines, "\n"));
}

/// A name for a group that is saved unasked, which takes no other group's place.
std::string unused_name(Language in, const std::string& wanted, const SavedGroups& groups) {
    const std::string stem = excerpt(tidy_line(wanted), longest_label - 10);
    for (int number = 1;; ++number) {
        std::string name = number == 1 ? stem : fmt::format("{} ({})", stem, number);
        name = looks_blank(stem) ? words::numbered_group(in, number) : name;
        if (!groups.contains(name)) {
            return name;
        }
    }
}

/// What the reader is not sure of, the gravest first.
std::string doubt_about(const Ui& ui, Draft& draft) {
    const Source* source = draft.source ? &*draft.source : nullptr;
    if (source != nullptr && !source->file.whole) {
        return ui.say(words::encoding_does_not_fit, source->file.encoding);
    }
    if (source != nullptr && source->awaits_encoding()) {
        return ui.say(words::choose_encoding);
    }
    if (const auto column = draft.balanced_column(); column &&
                                                     draft.stakes.kind == Stakes::Kind::teams &&
                                                     draft.roster().is_mostly_empty(*column)) {
        return ui.say(words::mostly_empty, describe(ui.language, draft.roster().columns[*column]));
    }
    std::vector<std::string> doubted;
    for (const Entry& entry : draft.roster().entries) {
        if (entry.is_doubtful()) {
            doubted.push_back(entry.name);
        }
    }
    if (!doubted.empty()) {
        return ui.say(words::doubts, excerpt(fmt::format("{}", fmt::join(doubted, ", ")), 30));
    }
    if (std::ranges::count(draft.roster().entries, Finding::remarked, &Entry::finding) > 0) {
        return ui.say(words::some_remarked);
    }
    if (source != nullptr && source->file.sheets[source->sheet].hidden_rows > 0) {
        return ui.say(words::hidden_rows, source->file.sheets[source->sheet].hidden_rows);
    }
    if (source != nullptr && source->file.basis == DecodedText::Basis::guessed) {
        return ui.say(words::encoding_is_a_guess, source->file.encoding);
    }
    if (draft.roster().parted_at_spaces) {
        return ui.say(words::parted_at_spaces);
    }
    return draft.roster().had_contacts ? ui.say(words::contacts_came_off) : "";
}

}  // namespace

Draft& DrawForm::draft(const Ui& ui, const Scene<Game>& scene) {
    // A window that is left open overnight forgets yesterday's absences too.
    if (const Day today = day_in(ui); !draft_ || draft_->today() != today) {
        draft_.emplace(scene, today);
    }
    return *draft_;
}

bool DrawForm::take_pasted_text(const Ui& ui, const Scene<Game>& scene) {
    const PastedText& pasted = scene.pasted_text;
    if (std::exchange(pasted_, pasted.revision) == pasted.revision || pasted.to_check) {
        return false;
    }
    if (!pasted.file_name.empty()) {
        draft(ui, scene).take_file(pasted.file_name, pasted.bytes);
    } else if (!trim(pasted.bytes).empty()) {
        draft(ui, scene).take_text(with_plain_line_ends(pasted.bytes));
    } else {
        return false;
    }
    shows_pairs_ = asks_column_ = false;
    return true;
}

void DrawForm::show(const Ui& ui, const Scene<Game>& scene) {
    const Group& drawn = scene.setup.group.value();
    Draft& entered = draft(ui, scene);
    if (scene.settings[last_drawn()] != as_lines(drawn.names)) {
        entered.take_text(as_lines(drawn.names));
        entered.people.brought = false;
        entered.shows_checks = false;
        entered.title = drawn.occasion.title;
        entered.stakes.kind = Stakes::Kind::own;
        entered.stakes.own_results = as_lines(drawn.results);
        scene.set(last_drawn(), as_lines(drawn.names));
    }
}

bool DrawForm::board(Ui& ui, const Scene<Game>& scene, Rect area) {
    Draft& entered = draft(ui, scene);
    entered.recall(groups_in(scene));
    area = area.centred(std::min(area.width, 980.0F), area.height);
    if (shows_pairs_) {
        on_paper(ui, area, [&](Rect sheet) { shows_pairs_ = !pairs_.draw(ui, entered, sheet); });
        ui.screen.unfinished |= !shows_pairs_;
        entered.remember(scene);
        return false;
    }
    Rect actions = area.cut_bottom(area.height > 450 ? 44 : size::control, 4);
    const Rect said = area.cut_bottom(size::message, 4);
    on_paper(ui, area, [&](Rect sheet) {
        names_.draw(
            ui, scene, entered,
            sheet.cut_left(sheet.width * (sheet.width < 420 ? 0.42F : 0.48F), size::padding));
        stakes_side(ui, scene, sheet);
    });

    const bool has_draw = !scene.visible.names.empty();
    // Start keeps clear of where Reveal all will be, so that a double click reveals nothing.
    actions = actions.centred(has_draw ? 420 : 220, actions.height);
    const bool left = has_draw && button(ui, "ladder/back", actions.cut_right(190, size::gap),
                                         ui.say(words::back_to_draw));
    if (button(ui, "ladder/start", actions, ui.say(words::start), {.primary = true}) ||
        ui.pressed(Key::enter, {.ctrl = true})) {
        try_to_start(ui, scene);
    } else if (ui.focus.on_board() && ui.pressed(Key::enter)) {
        entered.shows_checks = false;
        ui.focus.move_to(names_field_id);
    }
    go_on_searching(ui, scene);
    ui::message(ui, said, message(ui, scene));
    entered.remember(scene);
    return left;
}

void DrawForm::stakes_side(Ui& ui, const Scene<Game>& scene, Rect area) {
    Draft& entered = *draft_;
    ui.paint.text(area.cut_top(28, 4), ui.say(words::stakes),
                  TextStyle{ui.theme.text, size::heading_text}.bold());
    // One thing at a time: the stakes come once there are names.
    if (trim(entered.people.text).empty()) {
        ui.paint.text(area.cut_top(22, size::padding), ui.say(words::names_first),
                      {ui.theme.dim, size::small_text});
        draw_sketch(ui, area.centred(area.width, std::min(area.height, 360.0F)), {});
        return;
    }
    Rect rest = stakes_controls(ui, entered.stakes, results_scroll_, area);
    if (rest.height > 340 && !entered.needs_checking() && entered.reading() != nullptr) {
        draw_sketch(ui, rest.cut_bottom(200, size::gap), entered.roster().names());
    }
    rest.width -= Scroll::bar_room;
    preview_scroll_.column(ui, "scroll/preview", rest,
                           [&](Column& column) { preview(ui, scene, column); });
}

void DrawForm::preview(Ui& ui, const Scene<Game>& scene, Column& column) {
    Draft& entered = *draft_;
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
    shows_pairs_ = condition_controls(ui, scene, entered, column);
    ui.screen.unfinished |= shows_pairs_;
    if (entered.present() > 0) {
        text_field(ui, "ladder/title", column.take(30, size::gap), ui.say(words::title_placeholder),
                   entered.title);
    }
    if (const auto ready = entered.group(ui.language, groups_in(scene))) {
        note("ladder/read/results", words::results_are, summary_of(ready->results));
    }
    if (entered.list() && entered.list()->readings.size() > 1) {
        column_choice(ui, entered, column, asks_column_);
    }
    if (!entered.shows_checks) {
        note("ladder/read/skipped", words::skipped, left_out_of(entered.roster()));
        note(names_read_id, words::read_as, joined(entered.roster().names(), " · "));
    }
    column.y += card_gap;
}

void DrawForm::try_to_start(const Ui& ui, const Scene<Game>& scene) {
    tried_ = true;
    draft_->refused.reset();
    auto ready = draft_->group(ui.language, groups_in(scene));
    if (ready && ready->conditions.shape_teams()) {
        attempt_.emplace(Attempt{*ready, TeamSearch(*ready)});
    } else if (ready) {
        start(ui, scene, std::move(*ready));
    }
}

void DrawForm::go_on_searching(Ui& ui, const Scene<Game>& scene) {
    if (!attempt_) {
        return;
    }
    if (const auto now = draft_->group(ui.language, groups_in(scene));
        !now || *now != attempt_->group) {
        attempt_.reset();
    } else if (!attempt_->verdict) {
        attempt_->verdict = attempt_->search.go_on();
        ui.redraw_at(ui.now);
        if (attempt_->verdict == TeamSearch::Verdict::possible) {
            attempt_->group.conditions.old_pairs = attempt_->search.old_pairs();
            start(ui, scene, std::exchange(attempt_, std::nullopt)->group);
        }
    }
}

void DrawForm::start(const Ui& ui, const Scene<Game>& scene, Group group) {
    Draft& entered = *draft_;
    // A roster from a file is kept for next time, and turns need a history to go by.
    const auto* saved = entered.among(groups_in(scene));
    if (saved != nullptr) {
        group.occasion.group_name = saved->first;
    } else if (!entered.people.name.empty() || entered.takes_turns()) {
        group.occasion.group_name = unused_name(ui.language, entered.people.name, groups_in(scene));
    }
    if (!group.occasion.group_name.empty()) {
        entered.people.name = group.occasion.group_name;
        // A draw takes neither names nor columns out of a group.
        if (saved == nullptr || saved->second.names == entered.people.text ||
            (entered.has_all_of(saved->second) && !entered.holds_more(saved->second))) {
            save_group(scene, entered.people.name,
                       entered.as_saved(groups_in(scene), entered.people.name));
        }
    }
    // The day is part of the seal, and a seed has to give the same seal on any day.
    if (!scene.seeded || group.occasion != Occasion{}) {
        group.occasion.day = entered.today();
    }
    scene.set(last_drawn(), as_lines(group.names));
    entered.remember(scene);
    scene.start({std::move(group)}, scene.visible.names.empty());
}

Message DrawForm::message(const Ui& ui, const Scene<Game>& scene) {
    using Tone = Message::Tone;
    Draft& entered = *draft_;
    if (entered.refused) {
        return {Tone::refusal, describe(ui.language, *entered.refused)};
    }
    if (attempt_) {
        return attempt_->verdict ? Message{Tone::refusal, describe(ui.language, *attempt_->verdict)}
                                 : Message{Tone::turn, ui.say(words::searching)};
    }
    const auto ready = entered.group(ui.language, groups_in(scene));
    if (!ready && (tried_ || entered.reading() == nullptr || entered.present() > max_players)) {
        return {Tone::refusal, ready.error().sentence};
    }
    const std::string doubt = doubt_about(ui, entered);
    return doubt.empty() ? Message{} : Message{Tone::news, doubt};
}

void DrawForm::cards(Ui& ui, const Scene<Game>& scene, Column& column) {
    groups_.draw(ui, scene, draft(ui, scene), column);
    if (draft_->among(groups_in(scene)) != nullptr) {
        history_card(ui, scene, draft_->past_draws(groups_in(scene)), column);
    }
}

}  // namespace noripan::ladder
