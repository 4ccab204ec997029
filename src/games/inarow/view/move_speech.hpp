#pragma once

#include <functional>
#include <optional>
#include <span>

#include "base/grid.hpp"
#include "toolkit/ui.hpp"

namespace noripan::inarow {

/// Tells a screen reader of each move once.
class MoveSpeech {
public:
    /// One at the `cursor` is left to the reader, which says that cell's new name by itself.
    void follow(ui::Ui& ui, std::span<const Cell> played, Cell cursor,
                const std::function<std::string(Cell)>& name_of);

private:
    std::optional<std::size_t> seen_;
};

}  // namespace noripan::inarow
