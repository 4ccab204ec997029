#pragma once

#include "games/ladder/rules/fairness.hpp"
#include "toolkit/ui.hpp"

namespace noripan::ladder {

/// The analysis overlay: a table for the classic fill beside one for a fair draw.
class ChanceTables {
public:
    void draw(ui::Ui& ui, const ClassicChances& chances, Rect area);

private:
    /// The entry that the arrows have led to, while the table has the keyboard.
    std::optional<Cell> chosen_by_keys(ui::Ui& ui, Rect table, GridSize size);

    Cell cursor_;
};

}  // namespace noripan::ladder
