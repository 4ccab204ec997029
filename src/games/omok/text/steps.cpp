#include "games/omok/text/steps.hpp"

#include "games/inarow/text/line_steps.hpp"
#include "games/omok/text/game.hpp"

namespace noripan::omok {
namespace {

Naming naming_in(Language in, const Game::State& state) {
    return {colour_name(in, opponent(state.position.to_move())), point_name};
}

}  // namespace

std::string describe_move(Language in, Game /*game*/, Cell move) {
    return Phrase<std::string>{"Put a stone on {}", "{}에 두기"}(in, point_name(move));
}

CodeLine code_of(const Game::State& /*state*/, const LineStep& step) {
    return line_code(step);
}

std::string describe(Language in, const Game::State& state, const LineStep& step) {
    return line_sentence(in, state.position, step, naming_in(in, state));
}

Picture picture_of(Language in, const Game::State& state, const LineStep& step) {
    return line_picture(in, state.position, step, naming_in(in, state));
}

}  // namespace noripan::omok
