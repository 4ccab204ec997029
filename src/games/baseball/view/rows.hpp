#pragma once

#include "games/baseball/rules/game.hpp"
#include "toolkit/ui.hpp"

// The lines of a scoreboard. They share their columns: a label, the digits, the score.

namespace noripan::baseball {

inline constexpr std::string_view entry_id = "baseball/entry";

/// The green of a scoreboard, on which the rows are drawn in every theme.
ui::Theme ballpark(const ui::Theme& around);

/// A try that is still to come.
void empty_row(ui::Ui& ui, Rect row, const Rules& rules);

/// Question marks, or the secret while it is shown. Returns the room left of the row.
Rect secret_row(ui::Ui& ui, std::string_view id, Rect row, const Rules& rules, Outcome outcome,
                const std::string& secret);
/// One that is still being scored has its lamps, but no words yet. At most `lit` lamps shine.
void try_row(ui::Ui& ui, std::string_view id, Rect row, const Rules& rules, int number,
             const Try& attempt, bool scored = true, int lit = max_digits);
/// Without a number it is a secret being set, and shows only dots.
void entry_row(ui::Ui& ui, Rect row, const Rules& rules, std::optional<int> number,
               std::u32string_view entry);

/// Where a row has a digit.
Rect digit_box(Rect row, const Rules& rules, int place);

/// The room that `call_lines` needs above a try.
inline constexpr float call_lines_height = 36;
/// Repeats the secret above a try, with a line to it from each of the first `places` digits that
/// scores.
void call_lines(ui::Ui& ui, std::string_view id, Rect row, const Rules& rules,
                std::string_view secret, const Try& attempt, int places);

}  // namespace noripan::baseball
