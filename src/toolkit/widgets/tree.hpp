#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "toolkit/ui.hpp"
#include "toolkit/widgets/panels.hpp"

// Dear ImGui's tables, trees and plots, in the theme's colours. ImGui lays them out, takes the
// pointer and remembers what is open. Their text is the Painter's, since ImGui shapes none.

namespace noripan::ui {

/// A heading that folds what follows it. True while it is open.
bool section(Ui& ui, Column& column, std::string_view id, std::string_view title,
             bool open_at_first);

struct TreeRow {
    /// In the UI map. ImGui remembers by it whether the row is open.
    std::string_view id;
    std::string_view name;
    std::string_view value;
    /// What the value was, if it has changed.
    std::string_view was;
    bool lit = false;
    bool open_at_first = false;
};

/// A table of names and values, whose rows can open. It ends when it goes out of scope.
class TreeTable {
public:
    /// `name_share` is the first column's part of the width.
    TreeTable(Ui& ui, Column& column, const char* id, float name_share);
    TreeTable(const TreeTable&) = delete;
    TreeTable& operator=(const TreeTable&) = delete;
    ~TreeTable();

    void leaf(const TreeRow& row);
    /// `parts` adds the rows under it, and is called only while it is open.
    void branch(const TreeRow& row, const std::function<void()>& parts);
    /// A row across both columns, which the caller draws.
    Rect blank_row();
    /// A row with a bar for each value, of which `most` is the full height.
    void histogram(const TreeRow& row, std::span<const float> values, float most, Colour colour);

private:
    Rect begin_row(float height, bool lit);
    /// Returns the value's cell.
    Rect fill_row(const TreeRow& row, Rect name);

    Ui& ui_;
    Column& column_;
    bool begun_;
};

}  // namespace noripan::ui
