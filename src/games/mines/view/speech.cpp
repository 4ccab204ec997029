#include "games/mines/view/speech.hpp"

#include "games/mines/text/game.hpp"
#include "games/mines/text/solver.hpp"
#include "games/mines/text/speech.hpp"
#include "games/mines/view/advice.hpp"
#include "games/mines/view/odds.hpp"
#include "toolkit/widgets/board_speech.hpp"

namespace noripan::mines {
namespace {

/// Expert has 480. A reader is told of every cell that changes, and would fall behind.
constexpr int most_spoken_cells = 500;

std::string content_of(const ui::Ui& ui, const Scene<Game>& scene, Cell cell) {
    const bool reveals = scene.revealed != nullptr && !scene.visible.outcome.over();
    const Face face = reveals ? face_with_mines(*scene.revealed, cell) : scene.visible.faces[cell];
    const auto value = static_cast<int>(face);
    if (is_number(face)) {
        return value == 0 ? ui.say(spoken::blank) : std::to_string(value);
    }
    return ui.say(spoken::faces[value - static_cast<int>(Face::covered)]);
}

std::string place_of(const ui::Ui& ui, Cell cell) {
    return ui.say(spoken::place, cell.y + 1, cell.x + 1);
}

}  // namespace

std::string name_of_cell(const ui::Ui& ui, const Scene<Game>& scene, Cell cell, Cell cursor) {
    if (!ui.listening ||
        (scene.setup.board.size.count() > most_spoken_cells && steps_between(cell, cursor) > 1)) {
        return {};
    }
    std::vector parts{content_of(ui, scene, cell)};
    if (const bool closed = !is_number(scene.visible.faces[cell]);
        closed && shown_odds(scene) != nullptr) {
        parts.push_back(ui.say(spoken::risk, percent(shown_odds(scene)->risks[cell])));
    } else if (closed && scene.revealed != nullptr && scene.revealed->laid &&
               !scene.revealed->ground[cell].mine) {
        parts.push_back(ui.say(spoken::hides, scene.revealed->ground[cell].mines_around));
    }
    parts.push_back(ui::mark_in_words(ui, scene.highlights, cell));
    if (const Hint* hint = shown_hint(scene); hint != nullptr && hint->cell == cell) {
        parts.push_back(ui.say(ui::spoken_hint));
    }
    parts.push_back(place_of(ui, cell));
    return ui::spoken_list(parts);
}

void speak_of_opening(ui::Ui& ui, const Scene<Game>& scene, std::span<const Cell> opened,
                      Cell cursor) {
    if (!ui.listening || opened.empty() || scene.visible.outcome.over()) {
        return;
    }
    // The reader says the new name of the cursor's cell by itself.
    if (opened.size() > 1) {
        ui.speak(ui.say(spoken::opened, static_cast<int>(opened.size())));
    } else if (opened[0] != cursor) {
        ui.speak(ui.say(spoken::opened_one,
                        content_of(ui, scene, opened[0]) + ", " + place_of(ui, opened[0])));
    }
}

void answer_listener(ui::Ui& ui, const Scene<Game>& scene, Cell cursor) {
    const Grid<Face>& faces = scene.visible.faces;
    const auto content = [&](Cell cell) { return content_of(ui, scene, cell); };
    ui::answer_about_cells(ui, faces.size(), cursor, content);
    ui.tell("mines/size", ui.say(spoken::board, faces.size().width, faces.size().height));
    ui::tell_marks(ui, scene.highlights, [&](Cell cell) { return place_of(ui, cell); });
    ui.tell("keys", ui.say(spoken::keys), ui::News::Kind::advice);
    if (ui.asks(ui::Ask::state)) {
        const auto time = std::chrono::floor<std::chrono::seconds>(scene.clock.elapsed(ui.now));
        ui.speak(ui::spoken_list(
            {ui.say(words::mines_left, scene.visible.mines_left),
             ui.say(spoken::closed,
                    static_cast<int>(std::ranges::count(faces.values(), Face::covered))),
             scene.practising ? "" : ui.say(spoken::seconds, static_cast<int>(time.count()))}));
    }
}

}  // namespace noripan::mines
