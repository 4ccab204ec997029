// Reads lists of names as people really have them. docs/ladder.md gives the rules.
#pragma once

#include "games/ladder/formats/list_table.hpp"
#include "games/ladder/formats/roster.hpp"

namespace noripan::ladder {

/// A column of names, and the columns from `first` to before `end` that belong to it.
struct Block {
    std::size_t names = 0;
    std::optional<std::size_t> surnames;
    std::size_t first = 0;
    std::size_t end = 0;
};

/// One way to take names from a table.
struct Reading {
    /// What chooses it: a column's number from 1, several as in `2+4`, or one of the words below.
    std::string key;
    /// The column's heading, if the table has them.
    std::string heading;
    /// None if it does not go by columns.
    std::vector<Block> blocks;
    /// The first few names, to know it by.
    std::vector<std::string> sample;
    /// What lets a person choose it. The sample is shown only where it is likely to be of names.
    enum class KnownBy { label, heading_and_key, sample };
    KnownBy known_by = KnownBy::label;
};

inline constexpr std::string_view every_cell = "all";
inline constexpr std::string_view whole_rows = "rows";
inline constexpr std::string_view every_word = "words";

struct NameList {
    ListTable table;
    std::vector<Reading> readings;
    /// The reading that is clearly meant, if one is.
    std::optional<std::size_t> evident;

    /// By key or by heading; with an empty choice, the evident one. Null if there is none.
    const Reading* find(std::string_view choice) const;
};

/// The text is UTF-8 with "\n" line ends.
Result<NameList, ListError> read_name_list(std::string_view text);

Roster roster_of(const ListTable& table, const Reading& reading);
/// Takes each for a person.
Roster roster_of(const std::vector<std::string>& names);

}  // namespace noripan::ladder
