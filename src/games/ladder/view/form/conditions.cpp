#include "games/ladder/view/form/conditions.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/groups/tasks.hpp"
#include "games/ladder/text/draw.hpp"
#include "games/ladder/text/form.hpp"
#include "games/ladder/view/form/rota_controls.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

/// How many of those present have each value of a column.
std::map<std::string, int> count_values(Draft& draft, std::size_t column) {
    std::map<std::string, int> counts;
    for (const Entry& entry : draft.roster().entries) {
        if (draft.is_present(entry)) {
            ++counts[ascii_lower(cell_at(entry.details, column))];
        }
    }
    return counts;
}

void balance_switches(Ui& ui, Draft& draft, Column& column) {
    const std::vector<RosterColumn>& columns = draft.roster().columns;
    for (std::size_t place = 0; place < columns.size(); ++place) {
        const int number = columns[place].number;
        const bool on = draft.balanced_column() == place;
        const std::map<std::string, int> counts = count_values(draft, place);
        // A column in which all are alike, or nearly all differ, has nothing to mix.
        if (!on && (counts.size() < 2 || std::ssize(counts) * 3 > draft.present() * 2 ||
                    draft.roster().is_mostly_empty(place))) {
            continue;
        }
        if (toggle(ui, fmt::format("ladder/balance/{}", number), column.take(28),
                   ui.say(words::mix_evenly, describe(ui.language, columns[place])), on)) {
            draft.people.balanced_on = on ? "" : columns[place].label();
            ui.screen.unfinished = true;
        }
        if (on) {
            std::string tally;
            for (const auto& [value, count] : counts) {
                tally += fmt::format("{}{} {}", tally.empty() ? "" : " · ",
                                     value.empty() ? ui.say(words::no_value) : value, count);
            }
            paragraph(ui, column, excerpt(tally, 200), {ui.theme.dim, size::small_text});
        }
    }
}

void teammate_switches(Ui& ui, const SavedGroups& groups, Draft& draft, Column& column) {
    const PastDraw* avoided = draft.teams_to(draft.avoid, groups);
    const PastDraw* offered = nullptr;
    for (const auto& [id, which] : {std::pair("ladder/new-teammates", Draft::Avoid::last),
                                    {"ladder/new-teammates/earlier", Draft::Avoid::before_today}}) {
        const PastDraw* teams = draft.teams_to(which, groups);
        if (teams != nullptr && std::exchange(offered, teams) != teams &&
            toggle(ui, id, column.take(28),
                   ui.say(words::new_teammates, describe(ui.language, teams->day)),
                   teams == avoided)) {
            draft.avoid = teams == avoided ? Draft::Avoid::none : which;
            ui.screen.unfinished = true;
        }
    }
}

const Entry* person_with(const Roster& roster, const std::string& key) {
    const auto found = std::ranges::find(roster.entries, key, &Entry::key);
    return found != roster.entries.end() && found->is_person() ? &*found : nullptr;
}

Pairs pairs_on_the_roster(Draft& draft) {
    Pairs pairs = draft.people.apart;
    std::erase_if(pairs, [&](const auto& pair) {
        return !person_with(draft.roster(), pair.first) ||
               !person_with(draft.roster(), pair.second);
    });
    return pairs;
}

}  // namespace

bool condition_controls(Ui& ui, const Scene<Game>& scene, Draft& draft, Column& column) {
    if (draft.present() < min_players) {
        return false;
    }
    if (draft.stakes.picks()) {
        if (toggle(ui, "ladder/turns", column.take(28, 6), ui.say(words::take_turns),
                   draft.by_turns)) {
            draft.by_turns = !draft.by_turns;
            draft.shows_checks |= draft.by_turns && draft.among(groups_in(scene)) != nullptr;
            ui.screen.unfinished = true;
        }
        if (draft.by_turns) {
            rota_controls(ui, scene, draft, column);
        }
    }
    if (draft.stakes.kind != Stakes::Kind::teams) {
        return false;
    }
    balance_switches(ui, draft, column);
    teammate_switches(ui, groups_in(scene), draft, column);
    const auto pairs = static_cast<int>(pairs_on_the_roster(draft).size());
    const std::string label =
        pairs > 0 ? ui.say(words::kept_apart, pairs) : ui.say(words::keep_apart);
    column.y += 4;
    Rect row = column.take(28, size::gap);
    return button(ui, "ladder/apart",
                  row.cut_left(std::min(button_width(ui, label, size::small_text), row.width)),
                  label, {.selected = pairs > 0, .text_size = size::small_text});
}

bool PairsPage::draw(Ui& ui, Draft& draft, Rect area) {
    Pairs& pairs = draft.people.apart;
    pairs = pairs_on_the_roster(draft);
    const std::vector labels = draft.roster().labels();
    const auto label_of = [&](const std::string& key) {
        return labels[person_with(draft.roster(), key) - draft.roster().entries.data()];
    };
    area.width -= Scroll::bar_room;
    const Rect foot = area.cut_bottom(size::control, 6);
    scroll_.column(ui, "scroll/pairs", area, [&](Column& column) {
        const bool full = std::ssize(pairs) >= max_pairs_apart;
        paragraph(ui, column,
                  full ? ui.say(words::no_more_pairs, max_pairs_apart) : ui.say(words::pairs_note),
                  {ui.theme.text});
        column.y += size::gap;
        people(ui, draft, column);
        column.y += size::gap;
        const int across = std::max(static_cast<int>(column.width / 240), 1);
        Rect row;
        for (int place = 0; place < std::ssize(pairs); ++place) {
            row = place % across == 0 ? column.take(28, 4) : row;
            Rect cell = row.column(place % across, across, size::padding);
            const Rect remove = cell.cut_left(28, 6);
            const std::string both =
                fmt::format("{} ↔ {}", label_of(pairs[place].first), label_of(pairs[place].second));
            ui.paint.text(cell, both, {ui.theme.text});
            ui.report(fmt::format("ladder/apart/pair/{}", place), cell, both);
            if (button(ui, fmt::format("ladder/apart/remove/{}", place), remove,
                       ui.say(words::delete_group), {.icon = icon::close})) {
                pairs.erase(pairs.begin() + place);
                ui.screen.unfinished = true;
            }
        }
    });
    const bool done = button(ui, "ladder/apart/done", foot.centred(160, foot.height),
                             ui.say(words::done), {.primary = true}) ||
                      ui.pressed(Key::escape);
    if (done) {
        picked_.clear();
    }
    return done;
}

void PairsPage::people(Ui& ui, Draft& draft, Column& column) {
    Pairs& pairs = draft.people.apart;
    const int across = std::max(static_cast<int>(column.width / 120), 1);
    Rect row;
    const std::vector labels = draft.roster().labels();
    for (int place = 0; const Entry& entry : draft.roster().entries) {
        if (!entry.is_person()) {
            continue;
        }
        row = place % across == 0 ? column.take(30, 4) : row;
        if (button(ui, fmt::format("ladder/apart/person/{}", place),
                   row.column(place % across, across, 4),
                   labels[&entry - draft.roster().entries.data()],
                   {.selected = picked_ == entry.key,
                    .enabled = std::ssize(pairs) < max_pairs_apart})) {
            const std::string first = std::exchange(picked_, picked_.empty() ? entry.key : "");
            const Pairs::value_type pair = std::minmax(first, entry.key);
            if (!first.empty() && first != entry.key && std::ranges::count(pairs, pair) == 0) {
                pairs.push_back(pair);
            }
            ui.screen.unfinished = true;
        }
        ++place;
    }
}

}  // namespace noripan::ladder
