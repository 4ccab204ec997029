#include "games/ladder/view/form/draft.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/rules/history.hpp"
#include "games/ladder/rules/rota.hpp"
#include "games/ladder/text/draw.hpp"
#include "games/ladder/text/form.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ladder {
namespace {

template <class Value = std::string>
Setting<Value> form_part(std::string_view part, Value usual = {}) {
    return {fmt::format("ladder/form/{}", part), usual};
}

}  // namespace

Draft::Draft(const Scene<Game>& scene, Day today) : today_(today) {
    const auto stored = [&](std::string_view part) { return scene.settings[form_part(part)]; };
    const auto is_on = [&](std::string_view part) { return scene.settings[form_part<bool>(part)]; };
    const auto count = [&](std::string_view part, int least, int usual) {
        return std::clamp(scene.settings[form_part(part, usual)], least, max_players);
    };
    people = {.text = stored("names"),
              .column = stored("column"),
              .corrections = read_corrections(stored("corrections")),
              .apart = read_pairs(stored("apart")),
              .balanced_on = stored("balance"),
              .name = stored("group")};
    if (stored("absent-on") == to_text(today)) {
        const std::string absent = stored("absent");
        for (std::string_view rest = absent; !rest.empty();) {
            people.absent.emplace(take_until(rest, '\n'));
        }
    }
    // Version 4 of the database kept the form's text whole, and did not set `trimmed`.
    people.brought = !is_on("trimmed") && !people.text.empty() && list();
    recalled_ = people.name;
    title = stored("title");
    stakes = {.kind = Stakes::kind_names.find(stored("stakes")).value_or(stakes.kind),
              .chosen = count("chosen", 1, stakes.chosen),
              .teams = count("teams", 2, stakes.teams),
              .by_size = is_on("by-size"),
              .team_size = count("team-size", 2, stakes.team_size),
              .as_groups = stored("team-word") == "group",
              .total = stored("total"),
              .own_results = stored("results")};
    by_turns = is_on("by-turns");
    rota = stored("rota");
    avoid = is_on("new-teammates") ? Avoid::last : Avoid::none;
    avoid = stored("redrawn-on") == to_text(today) ? Avoid::before_today : avoid;
    shows_checks = is_on("checks");
}

void Draft::remember(const Scene<Game>& scene) {
    const auto keep = [&](std::string_view part, std::string_view text) {
        scene.set(form_part(part), std::string(text));
    };
    const auto keep_switch = [&](std::string_view part, bool on) {
        scene.set(form_part<bool>(part), on);
    };
    const auto keep_count = [&](std::string_view part, int count) {
        scene.set(form_part<int>(part), count);
    };
    const People stored = kept();
    keep("names", stored.text);
    keep_switch("trimmed", !stored.text.empty());
    keep("column", stored.column);
    keep("corrections", write_corrections(stored.corrections));
    keep("apart", write_pairs(stored.apart));
    keep("balance", stored.balanced_on);
    keep("group", people.name);
    keep("absent", fmt::format("{}", fmt::join(people.absent, "\n")));
    keep("absent-on", people.absent.empty() ? "" : to_text(today_));
    keep("title", title);
    keep("stakes", Stakes::kind_names[stakes.kind]);
    keep_count("chosen", stakes.chosen);
    keep_count("teams", stakes.teams);
    keep_switch("by-size", stakes.by_size);
    keep_count("team-size", stakes.team_size);
    keep("team-word", stakes.as_groups ? "group" : "");
    keep("total", stakes.total);
    keep("results", stakes.own_results);
    keep_switch("by-turns", by_turns);
    keep("rota", rota);
    keep_switch("new-teammates", avoid != Avoid::none);
    keep("redrawn-on", avoid == Avoid::before_today ? to_text(today_) : "");
    keep_switch("checks", shows_checks);
}

bool Draft::take_text(std::string text) {
    refused.reset();
    if (text.find('\0') != std::string::npos) {
        refused = ListError::has_nul;
    } else if (to_code_points(text).size() > ui::longest_text) {
        refused = ListError::too_long;
    } else {
        people = {.text = std::move(text), .brought = true};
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
    Source from = source.value();
    if (const auto error = from.file.sheets[sheet].error) {
        refused = error;
    } else if (take_text(from.file.sheets[sheet].text)) {
        from.sheet = sheet;
        // A workbook of several sheets has a class on each.
        people.name = from.file.sheets.size() > 1
                          ? from.file.sheets[sheet].name
                          : from.file_name.substr(0, from.file_name.rfind('.'));
        source = std::move(from);
        shows_checks = true;
    }
}

void Draft::take_class(const SchoolClass& chosen) {
    const std::string name = joined({people.name, chosen.name}, " ");
    const std::size_t names_column = roster().columns.size() + 1;
    if (take_text(list_of(roster(), chosen))) {
        people.column = std::to_string(names_column);
        people.name = name;
    }
}

void Draft::take_group(const std::string& name, const SavedGroup& group) {
    if (take_text(group.names)) {
        // A list that cannot be read at all has to be shown, to be mended.
        people.brought = group.extent != SavedGroup::Extent::trimmed && list();
        take_details(name, group);
    }
}

void Draft::take_details(const std::string& name, const SavedGroup& group) {
    if (people.text == group.names) {
        people.column = group.column;
    }
    people.corrections = read_corrections(as_shown(group).corrections);
    people.apart = read_pairs(as_shown(group).kept_apart);
    people.balanced_on = group.balanced_on;
    people.name = recalled_ = name;
}

/// A table that was asked about once is read the same way when its file is opened again.
void Draft::recall_column(const SavedGroups& groups) {
    const auto saved = groups.find(people.name);
    if (saved == groups.end() || !list() || !people.column.empty()) {
        return;
    }
    const auto fits = [&](const Reading& one) {
        return !one.sample.empty() && std::ranges::all_of(one.sample, [&](const std::string& name) {
            return read(saved->second).keys.contains(name + "#1");
        });
    };
    if (const auto found = std::ranges::find_if(list()->readings, fits);
        found != list()->readings.end() && (reading() == nullptr || !fits(*reading()))) {
        people.column = found->key;
    }
}

void Draft::recall(const SavedGroups& groups) {
    if (source && recalled_.empty()) {
        recall_column(groups);
    }
    const auto* saved = among(groups);
    if (std::exchange(just_restored_, false) && saved != nullptr &&
        saved->second.extent != SavedGroup::Extent::trimmed && has_all_of(saved->second) &&
        read(saved->second).keys.size() == roster().names().size()) {
        // The form kept only the names, and its next draw would trim the group unasked.
        people.text = saved->second.names;
        people.column = saved->second.column;
        people.brought = true;
        read_.reset();
    }
    if (saved != nullptr && std::exchange(recalled_, saved->first) != saved->first &&
        people.corrections.empty() && people.apart.empty()) {
        take_details(saved->first, saved->second);
    }
}

const Draft::ReadGroup& Draft::read(const SavedGroup& group) {
    const auto [found, is_new] = read_groups_.try_emplace({group.column, group.names});
    ReadGroup& known = found->second;
    const auto list = is_new ? read_name_list(group.names) : unexpected(ListError::not_text);
    if (!list) {
        return known;
    }
    if (const Reading* way = list->find(list->find(group.column) != nullptr ? group.column : "")) {
        const Roster roster = roster_of(list->table, *way);
        for (const Entry& entry : roster.entries) {
            if (entry.is_person()) {
                known.keys.insert(entry.key);
            }
        }
        known.holds_more = trimmed(roster, {}, roster.find_column(group.balanced_on)).has_value();
        known.had_contacts = roster.had_contacts;
    }
    return known;
}

const SavedGroup& Draft::as_shown(const SavedGroup& group) {
    if (group.extent == SavedGroup::Extent::trimmed || !read(group).had_contacts) {
        return group;
    }
    if (!shown_group_ || shown_group_->first != group) {
        shown_group_.emplace(group, with_plain_names(group));
    }
    return shown_group_->second;
}

std::span<const PastDraw> Draft::past_draws(const SavedGroups& groups) {
    const auto* saved = among(groups);
    return saved != nullptr ? std::span(as_shown(saved->second).draws)
                            : std::span<const PastDraw>();
}

double Draft::share_kept(const SavedGroup& group) {
    const std::set<std::string>& saved = read(group).keys;
    const auto here = std::ranges::count_if(
        roster().entries, [&](const Entry& entry) { return saved.contains(entry.key); });
    return saved.empty() ? static_cast<double>(group.names == people.text)
                         : static_cast<double>(here) / static_cast<double>(saved.size());
}

const Result<NameList, ListError>& Draft::list() {
    if (!read_ || read_->first != people.text) {
        auto now = read_name_list(people.text);
        // A chosen column holds while the table is corrected, and not for another table.
        if (read_ && read_->second && now &&
            !std::ranges::equal(read_->second->readings, now->readings, {}, &Reading::heading,
                                &Reading::heading)) {
            people.column.clear();
            people.balanced_on.clear();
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
        const Roster as_read = read_as != nullptr ? roster_of(list()->table, *read_as) : Roster{};
        roster_ = {people.column, people.corrections, as_read,
                   corrected(as_read, people.corrections)};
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
    return roster().find_column(people.balanced_on);
}

const std::vector<SchoolClass>& Draft::classes() {
    roster();
    return roster_->classes;
}

std::string Draft::rota_name() const {
    return looks_blank(rota) ? "" : excerpt(tidy_line(rota), longest_label - 1);
}

const PastDraw* Draft::teams_to(Avoid which, const SavedGroups& groups) {
    std::span draws = which != Avoid::none ? past_draws(groups) : std::span<const PastDraw>();
    while (which == Avoid::before_today && !draws.empty() && draws.back().day >= today_) {
        draws = draws.first(draws.size() - 1);
    }
    return last_teams_in(draws);
}

const std::optional<TrimmedList>& Draft::trimmed_list() {
    const auto used = balanced_column();
    if (!roster_->trimmed || roster_->trimmed->first != used) {
        roster_->trimmed.emplace(used, trimmed(roster_->as_read, people.corrections, used));
    }
    return roster_->trimmed->second;
}

Draft::People Draft::kept() {
    if (people.brought && reading() == nullptr) {
        return {};
    }
    People rest = people;
    rest.brought = false;
    if (holds_more()) {
        const auto used = balanced_column();
        rest.text = trimmed_list()->text;
        rest.column = trimmed_list()->column;
        rest.corrections = trimmed_list()->corrections;
        rest.balanced_on = used ? roster().columns[*used].label() : "";
    }
    return rest;
}

void Draft::drop_the_rest() {
    people = kept();
    read_.reset();
    source.reset();
}

SavedGroup Draft::as_saved(const SavedGroups& groups, const std::string& name) {
    const auto old = groups.find(name);
    const auto extent = old != groups.end() && old->second.names == people.text
                            ? old->second.extent
                            : SavedGroup::Extent::trimmed;
    const People saved = extent == SavedGroup::Extent::trimmed ? kept() : people;
    return {saved.text,
            saved.column,
            write_corrections(saved.corrections),
            write_pairs(saved.apart),
            saved.balanced_on,
            {},
            extent};
}

const SavedGroups::value_type* Draft::among(const SavedGroups& groups) {
    const auto same = [&](const auto& saved) {
        return saved.second.names == people.text ||
               (has_all_of(saved.second) &&
                read(saved.second).keys.size() == roster().names().size());
    };
    auto found = groups.find(people.name);
    if (found == groups.end() || share_kept(found->second) < 0.75) {
        found = std::ranges::find_if(groups, same);
    }
    return found == groups.end() ? nullptr : &*found;
}

Result<Group, StakesError> Draft::group(Language in, const SavedGroups& groups) {
    if (source && source->awaits_encoding()) {
        return unexpected(StakesError{words::choose_encoding(in)});
    }
    if (reading() == nullptr) {
        return unexpected(
            StakesError{list() ? words::choose_column(in) : describe(in, list().error())});
    }
    if (awaits_class()) {
        return unexpected(StakesError{words::choose_class(in)});
    }
    Attendance attendance{.absent = people.absent};
    if (stakes.kind == Stakes::Kind::teams) {
        attendance.balanced_column = balanced_column();
        attendance.apart = people.apart;
    }
    Group group = gather(roster(), attendance);
    const std::vector regulars = regulars_of(roster(), people.absent);
    group.occasion.title = tidy_line(title);
    if (takes_turns()) {
        group = ladder::by_turns(std::move(group), stakes.chosen, regulars, rota_name(),
                                 past_draws(groups));
        group.occasion.title = group.occasion.title.empty() ? rota_name() : group.occasion.title;
    }
    auto ready = with_results(in, std::move(group), stakes);
    if (ready && takes_turns() && !rota_name().empty() && rota_name() != words::free(in)) {
        std::ranges::fill(ready->results, words::free(in));
        std::fill_n(ready->results.begin(), stakes.chosen, rota_name());
    }
    const PastDraw* last = stakes.kind == Stakes::Kind::teams ? teams_to(avoid, groups) : nullptr;
    return ready && last != nullptr ? with_new_teammates(std::move(*ready), regulars, *last)
                                    : ready;
}

}  // namespace noripan::ladder
