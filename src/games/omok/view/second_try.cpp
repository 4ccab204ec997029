#include "games/omok/view/second_try.hpp"

#include "games/omok/text/game.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::omok {

State whole_game(const Scene<Game>& scene) {
    State whole = scene.visible;
    if (scene.playback) {
        for (const Step<Game>& step : scene.playback->history.subspan(scene.playback->played)) {
            Game::apply(whole, step.move);
        }
    }
    return whole;
}

const Mistake* move_to_try_again(const Scene<Game>& scene) {
    const Mistake* turn =
        scene.game_review != nullptr ? scene.game_review->turning_point() : nullptr;
    if (turn == nullptr || scene.bound_to_room) {
        return nullptr;
    }
    const bool may_have_swapped = scene.setup.rules.opening != OpeningRule::none;
    const Side player =
        may_have_swapped ? whole_game(scene).opening.player_of(turn->side) : turn->side;
    return scene.setup.seats.is_computer(player) ? nullptr : turn;
}

void try_again_button(ui::Ui& ui, const Scene<Game>& scene, std::string_view id, Rect rect,
                      const Mistake& turn) {
    if (!ui::button(ui, id, rect, ui.say(words::try_again_from, turn.move),
                    {.stands_out = true, .text_size = ui::size::small_text})) {
        return;
    }
    const PlayedLine& line = scene.game_review->line;
    auto computer = scene.setup.seats.computer;
    if (computer) {
        computer->side = opponent(turn.side);
    }
    scene.try_again_from(for_playing_on(
        state_along({line.rule, line.size}, line.start, std::span(line.plies).first(turn.move - 1)),
        computer));
}

}  // namespace noripan::omok
