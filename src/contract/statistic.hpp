#pragma once

#include <charconv>
#include <optional>
#include <string_view>

#include "base/phrase.hpp"
#include "contract/seats.hpp"

namespace noripan {

/// An unassisted game in the records, as a Statistic sees it.
struct CountedGame {
    Status status = Status::done;
    /// "bbbv=127 left=126 ". It is not unpacked, since every record passes through here.
    std::string_view figures;

    std::optional<double> figure(std::string_view name) const {
        for (std::size_t at = figures.find(name); at != std::string_view::npos;
             at = figures.find(name, at + 1)) {
            const std::string_view rest = figures.substr(at + name.size());
            if (rest.starts_with('=') && (at == 0 || figures[at - 1] == ' ')) {
                std::int64_t value = 0;
                std::from_chars(rest.data() + 1, rest.data() + rest.size(), value);
                return static_cast<double>(value);
            }
        }
        return std::nullopt;
    }
};

/// A figure of a game's own for the Records page.
struct Statistic {
    /// What is made of the games' values. For the last two, each is 0 or 1. A pattern needs no
    /// `value_of`: it is the figures "wait-ID" over "seen-ID". Its id is that of its lesson, and
    /// `puzzle` makes its drill.
    enum class Kind { highest_ratio, shortest_millis, pattern_millis, share, count };

    std::string_view id;
    Label name;
    Label meaning;
    Kind kind = Kind::count;
    /// None for a game that has no bearing on it.
    std::optional<double> (*value_of)(const CountedGame&) = nullptr;
    Players among = Players::one;
};

}  // namespace noripan
