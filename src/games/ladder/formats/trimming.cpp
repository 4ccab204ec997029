#include "games/ladder/formats/trimming.hpp"

#include <algorithm>

#include "games/ladder/formats/list_words.hpp"
#include "games/ladder/formats/name_list.hpp"

namespace noripan::ladder {
namespace {

bool holds_more(const Roster& roster, std::optional<std::size_t> used_column) {
    return roster.had_contacts || std::ranges::any_of(roster.entries, [&](const Entry& entry) {
               const bool has_used = used_column && !cell_at(entry.details, *used_column).empty();
               return entry.finding == Finding::note ||
                      filled_cells(entry.details).size() > (has_used ? 1 : 0);
           });
}

/// Confirms anyone whom the reader would leave out of the shorter list.
void keep_everyone(TrimmedList& list, const std::vector<Entry>& people) {
    const auto read = read_name_list(list.text);
    const Reading* reading = read ? read->find(list.column) : nullptr;
    for (const Entry& entry :
         reading != nullptr ? roster_of(read->table, *reading).entries : std::vector<Entry>()) {
        if (!entry.is_person() && std::ranges::count(people, entry.key, &Entry::key) > 0) {
            list.corrections.try_emplace(entry.key);
        }
    }
}

}  // namespace

std::optional<TrimmedList> trimmed(const Roster& roster, const Corrections& corrections,
                                   std::optional<std::size_t> used_column) {
    if (!holds_more(roster, used_column)) {
        return std::nullopt;
    }
    TrimmedList list;
    std::vector<Entry> people;
    std::set<std::string> names;
    bool numbered = false;
    for (const Entry& entry : roster.entries) {
        const auto correction = corrections.find(entry.key);
        const bool is_corrected = correction != corrections.end();
        if (entry.is_person() || (is_corrected && correction->second.is_person)) {
            people.push_back(entry);
            numbered |= !names.insert(entry.name).second && !entry.number.empty();
            if (is_corrected) {
                list.corrections.insert(*correction);
            }
            if (const auto gone = corrections.find(entry.numbered_key());
                gone != corrections.end()) {
                list.corrections.insert(*gone);
            }
        }
    }
    const auto add_line = [&](const std::string& number, const std::string& name,
                              const std::string& value) {
        list.text += (numbered ? number + '\t' : "") + quoted_if_needed(name) +
                     (used_column ? '\t' + quoted_if_needed(value) : "") + '\n';
    };
    if (numbered || used_column) {
        const bool korean = !people.empty() && is_korean(people.front().name);
        add_line(korean ? "번호" : "No.", korean ? "이름" : "Name",
                 used_column ? roster.columns[*used_column].label() : "");
    }
    for (const Entry& entry : people) {
        add_line(entry.number, entry.name, used_column ? cell_at(entry.details, *used_column) : "");
    }
    list.column = numbered ? "2" : "1";
    keep_everyone(list, people);
    return list;
}

SavedGroup with_plain_names(SavedGroup group) {
    const auto make_plain = [](std::string& name) { name = split_id(without_contacts(name)).name; };
    const auto plain_key = [&](const std::string& key) {
        const std::size_t count = std::min(key.rfind('#'), key.size());
        std::string name = key.substr(0, count);
        make_plain(name);
        return name + key.substr(count);
    };
    for (PastDraw& draw : group.draws) {
        std::ranges::for_each(draw.picked, make_plain);
        for (PastDraw::Share& share : draw.shares) {
            std::ranges::for_each(share.names, make_plain);
        }
    }
    Corrections corrections;
    for (const auto& [key, correction] : read_corrections(group.corrections)) {
        corrections[plain_key(key)] = correction;
    }
    Pairs apart;
    for (const auto& [one, other] : read_pairs(group.kept_apart)) {
        apart.emplace_back(plain_key(one), plain_key(other));
    }
    group.corrections = write_corrections(corrections);
    group.kept_apart = write_pairs(apart);
    return group;
}

}  // namespace noripan::ladder
