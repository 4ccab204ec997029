#pragma once

#include "games/omok/view/goban.hpp"

namespace noripan::omok {

/// Numbered stones, ringed so that they cannot be taken for real ones.
void draw_best_line(ui::Ui& ui, const Goban& goban, const BestLine& line, Side to_move);

/// The heat map, and both sides' threats.
void draw_survey(ui::Ui& ui, const Goban& goban, const Survey& survey);

/// All that the survey says about a point; empty if nothing.
std::string survey_note(Language in, const Survey& survey, Cell point);

}  // namespace noripan::omok
