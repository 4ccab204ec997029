#pragma once

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "base/grid.hpp"

namespace noripan {

/// A named value in the description of a position, which the inspector shows as a tree and the
/// referee writes as JSON. Names are the code's own, so they are not translated.
struct Fact {
    /// What its parts are: named, numbered from 0, or the rows of a board with a sign for each
    /// cell.
    enum class Branch { record, list, rows };
    using Value = std::variant<std::string, int, bool, Branch>;

    std::string name;
    Value value;
    std::vector<Fact> parts;

    bool operator==(const Fact&) const = default;

    static Fact record(std::string name, std::vector<Fact> parts) {
        return {std::move(name), Branch::record, std::move(parts)};
    }

    /// `describe` gives an item's value, or the parts of its record.
    template <class Items, class Describe>
    static Fact list(std::string name, const Items& items, const Describe& describe) {
        Fact list{std::move(name), Branch::list};
        for (const auto& item : items) {
            list.add(describe(item));
        }
        return list;
    }

    template <class T, class SignOf>
    static Fact rows(std::string name, const Grid<T>& grid, const SignOf& sign_of) {
        Fact rows{std::move(name), Branch::rows};
        for (int y = 0; y < grid.size().height; ++y) {
            std::string row(grid.size().width, ' ');
            for (int x = 0; x < std::ssize(row); ++x) {
                row[x] = sign_of(grid[{x, y}]);
            }
            rows.add(std::move(row));
        }
        return rows;
    }

    /// The part of that name, if it has this type of value.
    template <class T>
    std::optional<T> get(std::string_view part) const {
        const T* found = std::get_if<T>(&(*this)[part].value);
        return found != nullptr ? std::optional(*found) : std::nullopt;
    }

    /// An empty list if it has no such part.
    const Fact& operator[](std::string_view part) const {
        static const Fact none{"", Branch::list};
        const auto found = std::ranges::find(parts, part, &Fact::name);
        return found != parts.end() ? *found : none;
    }

    /// Empty for any other type of value.
    std::string_view text() const {
        const auto* held = std::get_if<std::string>(&value);
        return held != nullptr ? *held : std::string_view();
    }

private:
    void add(Value item) { parts.push_back({std::to_string(parts.size()), std::move(item)}); }
    void add(std::vector<Fact> item) {
        parts.push_back(record(std::to_string(parts.size()), std::move(item)));
    }
};

using Facts = std::vector<Fact>;

}  // namespace noripan
