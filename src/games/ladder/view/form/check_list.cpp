#include "games/ladder/view/form/check_list.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/groups/tasks.hpp"
#include "games/ladder/rules/rota.hpp"
#include "games/ladder/text/form.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

constexpr std::string_view correction_id = "ladder/correction";

bool was_left_out(const Entry& entry) {
    return entry.finding != Finding::name && entry.finding < Finding::maybe_heading;
}

/// Unticking a person is for today. Any other tick is a lasting word on what the entry is.
void flip(Draft& draft, const Entry& entry) {
    Draft::People& people = draft.people;
    if (!entry.is_person() || entry.is_doubtful() || was_left_out(entry)) {
        people.corrections[entry.key].is_person = !entry.is_person();
        people.absent.erase(entry.key);
    } else if (people.absent.erase(entry.key) == 0) {
        people.absent.insert(entry.key);
    }
}

/// For each entry, its value in the balanced column or where it stands in the rota.
std::vector<std::string> remarks_on(const Ui& ui, Draft& draft, std::span<const PastDraw> draws) {
    const Roster& roster = draft.roster();
    const auto column =
        draft.stakes.kind == Stakes::Kind::teams ? draft.balanced_column() : std::nullopt;
    const std::vector due = draft.takes_turns()
                                ? turns_due(regulars_of(roster, {}), draft.rota_name(), draws)
                                : std::vector<int>();
    std::vector<std::string> remarks;
    for (std::size_t person = 0; const Entry& entry : roster.entries) {
        std::string& remark = remarks.emplace_back(column ? cell_at(entry.details, *column) : "");
        if (const int turns = entry.is_person() && !due.empty() ? due[person++] : 1; turns != 1) {
            remark = ui.say(turns == 0 ? words::had_a_turn : words::turn_kept);
        }
    }
    return remarks;
}

/// A saved group hears of it at once, and not only at its next draw.
void remove_for_good(const Scene<Game>& scene, Draft& draft, const Entry& entry) {
    const auto* saved = draft.among(groups_in(scene));
    const bool has_namesake =
        std::ranges::count(draft.roster().entries, entry.name, &Entry::name) > 1;
    const auto remove_from = [&](Corrections& corrections) {
        corrections.erase(entry.key);
        corrections[has_namesake && !entry.number.empty() ? entry.numbered_key() : entry.key]
            .is_person = false;
    };
    remove_from(draft.people.corrections);
    draft.people.absent.erase(entry.key);
    if (saved != nullptr) {
        SavedGroup group = saved->second;
        Corrections corrections = read_corrections(group.corrections);
        remove_from(corrections);
        group.corrections = write_corrections(corrections);
        group.draws.clear();
        save_group(scene, saved->first, group);
    }
}

}  // namespace

void CheckList::draw(Ui& ui, const Scene<Game>& scene, Draft& draft, Rect area) {
    // A copy, since a tick has the draft read its roster again.
    const std::vector<Entry> entries = draft.roster().entries;
    const std::vector<std::string> remarks =
        remarks_on(ui, draft, draft.past_draws(groups_in(scene)));
    const std::vector<std::string> labels = draft.roster().labels();
    std::vector<std::size_t> taken;
    std::vector<std::size_t> left_out;
    for (std::size_t place = 0; place < entries.size(); ++place) {
        (was_left_out(entries[place]) ? left_out : taken).push_back(place);
    }

    area.width -= Scroll::bar_room;
    scroll_.column(ui, "scroll/checks", area, [&](Column& column) {
        const auto rows = [&](const std::vector<std::size_t>& places, int across) {
            const int down = (static_cast<int>(places.size()) + across - 1) / across;
            const Rect block = column.take(26 * static_cast<float>(down), size::gap);
            for (int i = 0; const std::size_t place : places) {
                row(ui, scene, draft, place, entries[place],
                    entries[place].is_person() ? labels[place] : entries[place].shown(),
                    remarks[place], block.column(i / down, across, size::gap).row(i % down, down));
                ++i;
            }
        };
        constexpr std::size_t few = 8;
        rows(taken, taken.size() > few && column.width > 340 ? 2 : 1);
        if (!left_out.empty()) {
            paragraph(ui, column, ui.say(words::rows_left_out, static_cast<int>(left_out.size())),
                      {ui.theme.dim, size::small_text});
            rows(left_out, 1);
        }
    });
}

void CheckList::row(Ui& ui, const Scene<Game>& scene, Draft& draft, std::size_t place,
                    const Entry& entry, const std::string& label, std::string remark, Rect area) {
    if (correcting_ == entry.key) {
        correction_field(ui, draft, entry, area);
        return;
    }
    if (entry.is_doubtful()) {
        ui.paint.fill(area.inset(0, 1), ui.theme.tint(ui.theme.warning), 6);
    }
    const bool pointed_at = area.contains(ui.pointer());
    const Rect pencil = area.cut_right(24);
    const bool present = draft.is_present(entry);
    if (entry.is_person() && !present &&
        (!draft.people.name.empty() || draft.among(groups_in(scene)) != nullptr)) {
        const std::string left = ui.say(words::has_left);
        const Rect rect =
            area.cut_right(button_width(ui, left, size::tiny_text) - 4, 4).inset(0, 2);
        ui.explain(rect, ui.say(words::has_left_note));
        if (button(ui, fmt::format("ladder/remove/{}", place), rect, left,
                   {.text_size = size::tiny_text})) {
            remove_for_good(scene, draft, entry);
            ui.screen.unfinished = true;
        }
    }
    if (check_box(ui, fmt::format("ladder/check/{}", place), area, label, present)) {
        flip(draft, entry);
        ui.screen.unfinished = true;
    }

    if (entry.is_person() && !present) {
        remark = ui.say(words::absent);
    } else if ((entry.is_doubtful() && (remark.empty() || !draft.takes_turns())) ||
               (!entry.is_person() && was_left_out(entry))) {
        remark = describe(ui.language, entry.finding);
    } else if (!entry.is_person()) {
        remark = ui.say(words::taken_out);
    }
    area.cut_left(check_box_room);
    const TextStyle aside{entry.is_doubtful() ? ui.theme.warning : ui.theme.dim, size::small_text};
    const Rect remark_place =
        area.cut_right(std::min(ui.paint.width_of(remark, aside), area.width * 0.6F), 4);
    ui.paint.text(remark_place, remark, aside);
    ui.report(fmt::format("ladder/remark/{}", place), remark_place, remark);
    const TextStyle style{present ? ui.theme.text : ui.theme.dim};
    ui.paint.text(area, label, style);
    if (ui.paint.width_of(label, style) > area.width) {
        ui.explain(area, excerpt(label, 200));
    }

    if (list_row(ui, fmt::format("ladder/correct/{}", place), pencil, ui.say(words::correct))) {
        correcting_ = entry.key;
        typed_ = entry.name;
        ui.focus.move_to(correction_id);
        ui.screen.unfinished = true;
    }
    icon::pencil(ui.paint, pencil.centred(12, 12), pointed_at ? ui.theme.text : ui.theme.line);
    ui.explain(pencil, ui.say(words::correct));
}

void CheckList::correction_field(Ui& ui, Draft& draft, const Entry& entry, Rect area) {
    const Rect done = area.cut_right(26, 2);
    const std::string before = typed_;
    const bool entered = text_field(ui, correction_id, area, ui.say(words::correct), typed_);
    const bool finished =
        button(ui, "ladder/corrected", done, ui.say(words::done), {.icon = icon::tick}) || entered;
    // Each letter counts at once, so that a correction which is left open is not lost.
    if (finished || typed_ != before) {
        const std::string name = tidy_line(typed_);
        draft.people.corrections[entry.key] =
            looks_blank(name) ? Correction{"", false} : Correction{name, true};
        ui.screen.unfinished = true;
    }
    if (finished) {
        correcting_.clear();
    }
}

}  // namespace noripan::ladder
