#pragma once

#include "contract/scene.hpp"
#include "games/omok/rules/game.hpp"
#include "games/omok/view/goban.hpp"
#include "toolkit/widgets/legend.hpp"

namespace noripan::omok {

/// The deepest search of this position, or null. Every aid shows a part of this one.
const Assessment* assessment_in(const Scene<Game>& scene);
/// Null unless a hint was asked for, and is known.
const Advice* hint_in(const Scene<Game>& scene);
/// Null unless the overlay is on, and has something to show.
const BestLine* best_line_in(const Scene<Game>& scene);
const Survey* survey_in(const Scene<Game>& scene);

void draw_best_line(ui::Ui& ui, const Goban& goban, const BestLine& line, Side to_move);
/// It leaves the points of the best line to that line's own numbers.
void draw_survey(ui::Ui& ui, const Goban& goban, const Survey& survey, const BestLine* line);
/// What the survey says about a point, or nothing.
std::string survey_note(Language in, const Survey& survey, Cell point);

ui::Legend legend_of(const ui::Ui& ui, const Scene<Game>& scene);

}  // namespace noripan::omok
