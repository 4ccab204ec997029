#include "games/omok/view/overlays.hpp"

#include <cmath>

#include "games/omok/text/game.hpp"

namespace noripan::omok {
namespace {

using namespace ui;

void draw_heat(Ui& ui, const Goban& goban, const Survey& survey, const BestLine* line) {
    constexpr float room_for_tag_and_number = 30;
    const auto& moves = survey.moves;
    // A move that gives up this much of the best one's chances is as cold as can be.
    constexpr float coldest_lag = 0.35F;
    for (const auto [point, chance] : moves) {
        const float heat =
            chance == 0 ? 0 : std::max(0.0F, 1 - (moves.front().chance - chance) / coldest_lag);
        const Rect square = goban.square_of(point).inset(1);
        const std::string percent = std::to_string(std::lround(100 * chance));
        const bool dark = heat > 0.6F;
        ui.paint.fill(square,
                      dark ? mix(rgb(0x1f8650), rgb(0x04512b), (heat - 0.6F) / 0.4F)
                           : mix(rgb(0xf1e3c4), rgb(0x8fd19e), heat / 0.6F),
                      goban.spacing() / 6);
        const bool has_tag =
            std::ranges::count(survey.threats, point, &Survey::ThreatPoint::point) > 0;
        const bool has_stone = line != nullptr && std::ranges::count(line->moves, point) > 0;
        if (!has_stone && (!has_tag || goban.spacing() >= room_for_tag_and_number)) {
            goban.draw_label(ui, point, percent, dark ? Goban::colour_of(white) : Goban::ink);
        }
        ui.report("omok/heat/" + to_text(point), square, percent);
    }
}

/// Black's tag is at the top of the point and White's at the bottom, as both may want it.
void draw_threat(Ui& ui, const Goban& goban, const Survey::ThreatPoint& threat) {
    const std::string_view sign = words::threat_signs[static_cast<int>(threat.threat)];
    const TextStyle style = TextStyle{Goban::colour_of(opponent(threat.side)),
                                      std::max(8.0F, std::floor(goban.spacing() * 0.3F))}
                                .bold()
                                .centred();
    const Point place =
        goban.square_of(threat.point).at(0.5F, threat.side == black ? 0.12F : 0.88F);
    const Rect tag = Rect::around(place, ui.paint.width_of(sign, style) + 6, style.size + 1);
    const bool decisive = threat.threat != Survey::Threat::four;
    ui.paint.fill(tag.inset(decisive ? -2 : -1), decisive ? Goban::red : Goban::ink, 4);
    ui.paint.fill(tag, Goban::colour_of(threat.side), 3);
    ui.paint.text(tag, sign, style);
    ui.report(fmt::format("omok/threat/{}/{}", stone_names[threat.side], to_text(threat.point)),
              tag, sign);
}

}  // namespace

const Assessment* assessment_in(const Scene<Game>& scene) {
    // Writing a comment makes a new revision, but no new position.
    const auto* pondered = std::any_cast<Assessment>(&scene.findings[JobKind::ponder].value);
    const Assessment* deepest =
        pondered != nullptr && pondered->about == line_of(scene.visible) ? pondered : nullptr;
    for (const JobKind kind : {JobKind::solution, JobKind::analysis, JobKind::hint}) {
        const auto* one = scene.findings[kind].about<Assessment>(scene.position);
        deepest =
            one != nullptr && (deepest == nullptr || one->effort > deepest->effort) ? one : deepest;
    }
    return deepest;
}

const Advice* hint_in(const Scene<Game>& scene) {
    const Assessment* found = scene.hint() != nullptr ? assessment_in(scene) : nullptr;
    return found != nullptr && found->advice ? &*found->advice : nullptr;
}

const BestLine* best_line_in(const Scene<Game>& scene) {
    const Assessment* found = scene.revealed != nullptr ? assessment_in(scene) : nullptr;
    return found != nullptr && !found->lines.empty() ? &found->lines.front() : nullptr;
}

const Survey* survey_in(const Scene<Game>& scene) {
    const Assessment* found = scene.analysing ? assessment_in(scene) : nullptr;
    return found != nullptr ? &found->survey : nullptr;
}

void draw_best_line(Ui& ui, const Goban& goban, const BestLine& line, Side to_move) {
    Side side = to_move;
    int number = 0;
    for (const Cell point : line.moves) {
        const std::string label = std::to_string(++number);
        goban.draw_ghost(ui, point, side, 0.85F);
        goban.draw_ring(ui, point, line.winner ? Goban::red : Goban::blue);
        side = opponent(side);
        goban.draw_label(ui, point, label, Goban::colour_of(side));
        ui.report("omok/line/" + to_text(point), goban.square_of(point), label);
    }
}

void draw_survey(Ui& ui, const Goban& goban, const Survey& survey, const BestLine* line) {
    draw_heat(ui, goban, survey, line);
    for (const auto& threat : survey.threats) {
        draw_threat(ui, goban, threat);
    }
}

std::string survey_note(Language in, const Survey& survey, Cell point) {
    std::string note;
    const auto add = [&](const auto& findings) {
        for (const auto& finding : findings) {
            if (finding.point == point) {
                note += (note.empty() ? "" : " · ") + describe(in, finding);
            }
        }
    };
    add(survey.moves);
    add(survey.threats);
    return note;
}

Legend legend_of(const Ui& ui, const Scene<Game>& scene) {
    const Colour white_stone = Goban::colour_of(white);
    Legend legend;
    if (scene.revealing) {
        const auto numbered_stone = [=](Ui& on, Rect square) {
            Goban::draw_sample(on.paint, square.inset(-1), black);
            on.paint.text(square, "1", TextStyle{white_stone, size::tiny_text}.bold().centred());
        };
        legend.push_back({numbered_stone, ui.say(words::line_key)});
    }
    if (scene.analysing) {
        legend.push_back({swatch(rgb(0x04512b), white_stone, "60"), ui.say(words::chance_key)});
        for (std::size_t threat = 0; threat < words::threat_signs.size(); ++threat) {
            legend.push_back(
                {swatch(white_stone, Goban::ink, std::string(words::threat_signs[threat])),
                 ui.say(words::threat_keys[threat])});
        }
    }
    return legend;
}

}  // namespace noripan::omok
