#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/grid.hpp"
#include "contract/illustration.hpp"
#include "toolkit/ui.hpp"

// What every board says to a screen reader.

namespace noripan::ui {

/// Draws a board as a group. Its cells have names, so the text on them is not read.
void spoken_board(Ui& ui, std::string_view id, Rect rect, std::string_view name,
                  const std::function<void()>& body);

/// Those that are not empty, with commas between.
std::string spoken_list(const std::vector<std::string>& parts, std::string_view between = ", ");

/// What a cell holds, in a word or two. Its y counts down the screen.
using ContentOf = std::function<std::string(Cell)>;

/// Answers the keys for the cursor's neighbours, its row and the whole board.
void answer_about_cells(Ui& ui, GridSize board, Cell cursor, const ContentOf& content);

inline constexpr Label spoken_hint{"hint", "힌트"};

/// Says where the marks are that a lesson's words point at.
void tell_marks(Ui& ui, std::span<const Highlight> highlights, const ContentOf& place_of);

/// How a lesson or the inspector has marked a cell, if it has.
std::string mark_in_words(const Ui& ui, std::span<const Highlight> highlights, Cell cell);

}  // namespace noripan::ui
