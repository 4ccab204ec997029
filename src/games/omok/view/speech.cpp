#include "games/omok/view/speech.hpp"

#include "games/inarow/text/duel.hpp"
#include "games/omok/text/analysis.hpp"
#include "games/omok/text/game.hpp"
#include "games/omok/text/speech.hpp"
#include "games/omok/view/overlays.hpp"
#include "toolkit/widgets/board_speech.hpp"

namespace noripan::omok {
namespace {

/// In the order given, with the colour only where it changes: "Black G8 H8, White J8".
std::string stones_in_words(const ui::Ui& ui, const Marks& marks, const std::vector<Cell>& points) {
    std::vector<std::string> runs;
    std::optional<Side> last;
    for (const Cell point : points) {
        if (const auto side = marks.size().contains(point) ? marks[point] : std::nullopt) {
            if (std::exchange(last, side) != side) {
                runs.push_back(colour_name(ui.language, *side));
            }
            runs.back() += ' ' + in_capitals(point);
        }
    }
    return ui::spoken_list(runs);
}

std::vector<Cell> points_along(Cell from, Cell step, int count) {
    std::vector<Cell> points(count);
    for (int index = 0; index < count; ++index) {
        points[index] = from + step * index;
    }
    return points;
}

/// As far as a five through the point could reach.
std::string lines_through(const ui::Ui& ui, const Marks& marks, Cell point) {
    constexpr std::array<Cell, 4> steps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
    std::vector<std::string> lines;
    for (std::size_t line = 0; line < steps.size(); ++line) {
        const std::string stones =
            stones_in_words(ui, marks, points_along(point + steps[line] * -4, steps[line], 9));
        if (stones != stones_in_words(ui, marks, {point})) {
            lines.push_back(ui.say(spoken::lines[line]) + ": " + stones);
        }
    }
    return lines.empty() ? ui.say(spoken::no_stones_near) : ui::spoken_list(lines, ". ");
}

}  // namespace

std::string name_of_point(const ui::Ui& ui, const Scene<Game>& scene, Cell point,
                          const std::string& remark) {
    const auto stone = scene.visible.position.marks()[point];
    std::vector parts{stone ? colour_name(ui.language, *stone) : ui.say(duel_words::empty), remark,
                      ui::mark_in_words(ui, scene.highlights, point)};
    if (std::ranges::count(scene.visible.opening.offers(), point) > 0) {
        parts.push_back(ui.say(spoken::offered));
    }
    if (const auto& board = scene.visible.analysis) {
        for (const Marker& marker : board->markers()) {
            parts.push_back(marker.point == point ? name_of(ui.language, marker) : "");
        }
    }
    if (const Survey* survey = survey_in(scene)) {
        parts.push_back(survey_note(ui.language, *survey, point));
    }
    if (const BestLine* line = best_line_in(scene)) {
        if (const auto move = std::ranges::find(line->moves, point); move != line->moves.end()) {
            parts.push_back(ui.say(spoken::in_best_line, move - line->moves.begin() + 1));
        }
    }
    parts.push_back(in_capitals(point));
    return ui::spoken_list(parts);
}

void answer_listener(ui::Ui& ui, const Scene<Game>& scene, Cell cursor) {
    const Position& position = scene.visible.position;
    const Marks& marks = position.marks();
    const auto speak_of = [&](const std::vector<Cell>& points) {
        const std::string stones = stones_in_words(ui, marks, points);
        ui.speak(stones.empty() ? ui.say(spoken::no_stones) : stones);
    };
    ui::tell_marks(ui, scene.highlights, in_capitals);
    ui.tell("keys", ui.say(spoken::keys), ui::News::Kind::advice);
    if (ui.asks(ui::Ask::neighbours)) {
        ui.speak(lines_through(ui, marks, cursor));
    } else if (ui.asks(ui::Ask::line)) {
        speak_of(points_along({0, cursor.y}, {1, 0}, marks.size().width));
    } else if (ui.asks(ui::Ask::board)) {
        std::vector<Cell> stones(position.played().begin(), position.played().end());
        std::ranges::sort(stones, {}, [&](Cell at) { return std::tuple(marks[at], at.y, at.x); });
        speak_of(stones);
    } else if (ui.asks(ui::Ask::state) && !position.played().empty()) {
        ui.speak(
            ui.say(duel_words::last_move, stones_in_words(ui, marks, {position.played().back()})));
    }
}

}  // namespace noripan::omok
