// A tournament's table and bracket, to be read from the back of a room.
#pragma once

#include "toolkit/widgets/poster.hpp"
#include "tournament/tournament.hpp"

namespace noripan::ui {

/// In as many columns as give the largest letters. Unless it is `whole`, it has one, with the rows
/// that fit.
void write_table(Poster& poster, Language in, const tournament::Tournament& event, Rect area,
                 bool whole = true);
/// Unless it is `whole`, it leaves out past rounds that would make the names too small.
void write_bracket(Poster& poster, const tournament::Tournament& event, Rect area, bool whole);

/// The table or the bracket, for a chat.
Canvas picture_of(const Ui& ui, const tournament::Tournament& event);

}  // namespace noripan::ui
