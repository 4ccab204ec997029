#include "games/ladder/view/form/draft.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/rules/history.hpp"
#include "games/ladder/text/draw.hpp"
#include "games/ladder/text/form.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ladder {
namespace {

std::string form_key(std::string_view part) {
    return fmt::format("ladder/form/{}", part);
}

/// The share of a saved list's lines, or of its only line's items, that another text has too.
double share_kept(std::string_view saved, std::string_view text) {
    const char separator = has_several_lines(saved) ? '\n' : ',';
    std::set<std::string_view> items;
    while (!text.empty()) {
        items.insert(trim(take_until(text, separator)));
    }
    int kept = 0;
    int count = 0;
    while (!saved.empty()) {
        if (const std::string_view item = trim(take_until(saved, separator)); !item.empty()) {
            kept += items.contains(item) ? 1 : 0;
            ++count;
        }
    }
    return static_cast<double>(kept) / std::max(count, 1);
}

}  // namespace

Draft::Draft(const Scene<Game>& scene, Day today) : today_(today) {
    const auto kept = [&](std::string_view part) {
        return setting_in(scene.settings, form_key(part));
    };
    const auto count = [&](std::string_view part, int least, int usual) {
        return std::clamp(parse_count(kept(part)).value_or(usual), least, max_players);
    };
    people = {.text = kept("names"),
              .column = kept("column"),
              .corrections = read_corrections(kept("corrections")),
              .apart = read_pairs(kept("apart")),
              .balanced_on = parse_count(kept("balance")),
              .name = kept("group")};
    if (kept("absent-on") == to_text(today)) {
        const std::string absent = kept("absent");
        for (std::string_view rest = absent; !rest.empty();) {
            people.absent.emplace(take_until(rest, '\n'));
        }
    }
    recalled_ = people.name;
    title = kept("title");
    stakes = {.kind = Stakes::kind_names.find(kept("stakes")).value_or(stakes.kind),
              .chosen = count("chosen", 1, stakes.chosen),
              .teams = count("teams", 2, stakes.teams),
              .by_size = !kept("by-size").empty(),
              .team_size = count("team-size", 2, stakes.team_size),
              .total = kept("total"),
              .own_results = kept("results")};
    by_turns = !kept("by-turns").empty();
    shows_checks = !kept("checks").empty();
}

void Draft::remember(const Scene<Game>& scene) const {
    const auto keep = [&](std::string_view part, std::string_view text) {
        scene.set_setting(form_key(part), text);
    };
    const auto keep_switch = [&](std::string_view part, bool on) { keep(part, on ? "on" : ""); };
    keep("names", people.text);
    keep("column", people.column);
    keep("corrections", write_corrections(people.corrections));
    keep("apart", write_pairs(people.apart));
    keep("balance", people.balanced_on ? std::to_string(*people.balanced_on) : "");
    keep("group", people.name);
    keep("absent", fmt::format("{}", fmt::join(people.absent, "\n")));
    keep("absent-on", people.absent.empty() ? "" : to_text(today_));
    keep("title", title);
    keep("stakes", Stakes::kind_names[stakes.kind]);
    keep("chosen", std::to_string(stakes.chosen));
    keep("teams", std::to_string(stakes.teams));
    keep_switch("by-size", stakes.by_size);
    keep("team-size", std::to_string(stakes.team_size));
    keep("total", stakes.total);
    keep("results", stakes.own_results);
    keep_switch("by-turns", by_turns);
    keep_switch("checks", shows_checks);
}

bool Draft::take_text(std::string text) {
    refused.reset();
    if (text.find('\0') != std::string::npos) {
        refused = ListError::not_text;
    } else if (to_code_points(text).size() > ui::longest_text) {
        refused = ListError::too_long;
    } else {
        people = {.text = std::move(text)};
        source.reset();
        read_.reset();
        recalled_.clear();
        title.clear();
        shows_checks = !trim(people.text).empty();
    }
    return !refused;
}

void Draft::take_file(std::string file_name, std::string bytes, const std::string& encoding) {
    auto file = read_list_file(bytes, encoding);
    if (!file) {
        refused = file.error();
        return;
    }
    const std::size_t sheet = file->likely_sheet();
    if (take_text(file->sheets[sheet].text)) {
        source = {std::move(file_name), std::move(bytes), std::move(*file)};
        take_sheet(sheet);
    }
}

void Draft::take_sheet(std::size_t sheet) {
    Source kept = source.value();
    if (take_text(kept.file.sheets[sheet].text)) {
        kept.sheet = sheet;
        // A workbook of several sheets has a class on each.
        people.name = kept.file.sheets.size() > 1
                          ? kept.file.sheets[sheet].name
                          : kept.file_name.substr(0, kept.file_name.rfind('.'));
        source = std::move(kept);
        shows_checks = true;
    }
}

void Draft::take_group(const std::string& name, const SavedGroup& group) {
    if (take_text(group.names)) {
        take_details(name, group);
    }
}

void Draft::take_details(const std::string& name, const SavedGroup& group) {
    people.column = group.column;
    people.corrections = read_corrections(group.corrections);
    people.apart = read_pairs(group.kept_apart);
    people.balanced_on = parse_count(group.balanced_on);
    people.name = recalled_ = name;
}

void Draft::recall(const SavedGroups& groups) {
    const auto* saved = among(groups);
    if (saved != nullptr && std::exchange(recalled_, saved->first) != saved->first &&
        people.corrections.empty() && people.apart.empty()) {
        take_details(saved->first, saved->second);
    }
}

bool Draft::has_all_of(const SavedGroup& group) const {
    return share_kept(group.names, people.text) == 1;
}

const Result<NameList, ListError>& Draft::list() {
    if (!read_ || read_->first != people.text) {
        auto now = read_name_list(people.text);
        // A chosen column holds while the table is corrected, and not for another table.
        if (read_ && read_->second && now &&
            !std::ranges::equal(read_->second->readings, now->readings, {}, &Reading::heading,
                                &Reading::heading)) {
            people.column.clear();
            people.balanced_on.reset();
        }
        read_.emplace(people.text, std::move(now));
        roster_.reset();
    }
    return read_->second;
}

const Reading* Draft::reading() {
    if (!list()) {
        return nullptr;
    }
    const Reading* chosen = list()->find(people.column);
    return chosen != nullptr ? chosen : list()->find("");
}

const Roster& Draft::roster() {
    const Reading* read_as = reading();
    if (!roster_ || roster_->column != people.column ||
        roster_->corrections != people.corrections) {
        roster_ = {people.column, people.corrections,
                   read_as != nullptr
                       ? corrected(roster_of(list()->table, *read_as), people.corrections)
                       : Roster{}};
    }
    return roster_->roster;
}

bool Draft::is_present(const Entry& entry) const {
    return entry.is_person() && !people.absent.contains(entry.key);
}

int Draft::present() {
    return static_cast<int>(std::ranges::count_if(
        roster().entries, [&](const Entry& entry) { return is_present(entry); }));
}

bool Draft::needs_checking() {
    return !roster().columns.empty() ||
           std::ranges::any_of(roster().entries,
                               [](const Entry& entry) { return entry.finding != Finding::name; });
}

std::optional<std::size_t> Draft::balanced_column() {
    const std::vector<RosterColumn>& columns = roster().columns;
    const auto found =
        std::ranges::find(columns, people.balanced_on.value_or(0), &RosterColumn::number);
    return found == columns.end() ? std::nullopt
                                  : std::optional<std::size_t>(found - columns.begin());
}

SavedGroup Draft::as_saved() const {
    return {people.text, people.column, write_corrections(people.corrections),
            write_pairs(people.apart),
            people.balanced_on ? std::to_string(*people.balanced_on) : ""};
}

const SavedGroups::value_type* Draft::among(const SavedGroups& groups) const {
    const auto same = [&](const auto& saved) { return saved.second.names == people.text; };
    auto found = groups.find(people.name);
    if (found == groups.end() || share_kept(found->second.names, people.text) < 0.75) {
        found = std::ranges::find_if(groups, same);
    }
    return found == groups.end() ? nullptr : &*found;
}

Result<Group, StakesError> Draft::group(Language in, const SavedGroups& groups) {
    if (reading() == nullptr) {
        return unexpected(
            StakesError{list() ? words::choose_column(in) : describe(in, list().error())});
    }
    Attendance attendance{.absent = people.absent};
    if (stakes.kind == Stakes::Kind::teams) {
        attendance.balanced_column = balanced_column();
        attendance.apart = people.apart;
    }
    Group group = gather(roster(), attendance);
    if (takes_turns()) {
        const auto* saved = among(groups);
        group = ladder::by_turns(std::move(group), saved != nullptr ? std::span(saved->second.draws)
                                                                    : std::span<const PastDraw>());
    }
    group.occasion.title = tidy_line(title);
    return with_results(in, std::move(group), stakes);
}

}  // namespace noripan::ladder
