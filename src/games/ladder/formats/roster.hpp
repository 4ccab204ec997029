// What a list of names comes to: everything in it, and which of it are people.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "games/ladder/rules/group.hpp"
#include "games/ladder/rules/saved_group.hpp"

namespace noripan::ladder {

/// What the reader made of an entry.
enum class Finding {
    name,
    // Left out.
    heading,
    unnumbered,
    total,
    figure,
    no_name,
    note,
    // Taken, but doubtful.
    maybe_heading,
    lacks_number,
    unlike,
    twice,
    several,
    // Taken, and not singled out on screen: the remark may be about the pupil's health.
    remarked,
};

struct Entry {
    std::string name;
    Finding finding = Finding::name;
    /// By the roster's columns. There may be fewer.
    std::vector<std::string> details;
    /// The name as it was read and a count, "김민수#2", which a correction leaves as it is.
    std::string key;
    /// What the user has said of it, which overrules the finding.
    std::optional<bool> confirmed;
    /// In the class or the school, which tells namesakes apart.
    std::string number;

    bool is_person() const {
        return confirmed.value_or(finding == Finding::name || finding >= Finding::maybe_heading);
    }
    bool is_doubtful() const {
        return !confirmed && finding >= Finding::maybe_heading && finding != Finding::remarked;
    }
    /// A key that still means this person when a namesake's row has gone from the list.
    std::string numbered_key() const { return key.substr(0, key.rfind('#')) + "#(" + number + ')'; }
    /// The name, or only the first word of a note.
    std::string shown() const {
        return finding == Finding::note && !is_person() ? name.substr(0, name.find(' ')) + " …"
                                                        : name;
    }
};

/// One of a table's other columns.
struct RosterColumn {
    /// From 1.
    int number = 0;
    std::string heading;

    /// Its heading or, without one, such as "#3".
    std::string label() const { return heading.empty() ? '#' + std::to_string(number) : heading; }
};

struct Roster {
    std::vector<Entry> entries;
    std::vector<RosterColumn> columns;
    /// Spaces were taken to part names, which could be wrong.
    bool parted_at_spaces = false;
    /// Something such as a telephone number or a pupil's id came off an entry.
    bool had_contacts = false;

    /// Of the people.
    std::vector<std::string> names() const;
    /// For each entry: its name, with its number if it has a namesake, as in "김민수 (7)".
    std::vector<std::string> labels() const;
    /// The place among the columns, by label or by number.
    std::optional<std::size_t> find_column(std::string_view choice) const;
    /// Then it is no basis for mixing teams.
    bool is_mostly_empty(std::size_t column) const;
};

struct Correction {
    /// Empty keeps the name.
    std::string name;
    bool is_person = true;

    bool operator==(const Correction&) const = default;
};
/// By the entry's key.
using Corrections = std::map<std::string, Correction>;
/// Of entries' keys.
using Pairs = std::vector<std::pair<std::string, std::string>>;

Roster corrected(Roster roster, const Corrections& corrections);

// As a saved group keeps them: a line each, and tabs between the fields, which no name has.
std::string write_corrections(const Corrections& corrections);
Corrections read_corrections(std::string_view text);
std::string write_pairs(const Pairs& pairs);
Pairs read_pairs(std::string_view text);

/// Who of a roster takes part today, and on what terms.
struct Attendance {
    /// Entries' keys.
    std::set<std::string> absent;
    std::optional<std::size_t> balanced_column;
    /// A pair of whom one is absent is no condition.
    Pairs apart;
};

std::vector<Regular> regulars_of(const Roster& roster, const std::set<std::string>& absent);

/// The group of those present, as yet without results.
Group gather(const Roster& roster, const Attendance& attendance);

}  // namespace noripan::ladder
