#pragma once

#include <array>
#include <optional>
#include <string>

#include "games/mines/rules/setup.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::mines {

/// Minesweeper's part of the start card.
class Options {
public:
    /// The answer says what is wrong with a typed number, if anything is.
    std::string draw(ui::Ui& ui, Setup& draft, bool custom, ui::Column& column);

private:
    bool custom_board(ui::Ui& ui, Board& board, Rect row);

    /// A custom board's width, height and mines, as typed.
    std::optional<std::array<std::string, 3>> typed_;
};

}  // namespace noripan::mines
