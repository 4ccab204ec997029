#include "games/baseball/view/speech.hpp"

#include <utility>

#include "games/baseball/text/game.hpp"
#include "games/baseball/text/speech.hpp"
#include "toolkit/widgets/board_speech.hpp"

namespace noripan::baseball {

std::string digit_by_digit(std::string_view digits) {
    std::string apart;
    for (const char digit : digits) {
        apart += apart.empty() ? std::string{digit} : std::string{' ', digit};
    }
    return apart;
}

std::string try_in_words(const ui::Ui& ui, const Try& attempt) {
    const auto [strikes, balls] = attempt.score;
    return digit_by_digit(attempt.guess) + ": " +
           ui::spoken_list({strikes > 0 ? ui.say(spoken::strikes, strikes) : "",
                            balls > 0 ? ui.say(spoken::balls, balls) : "",
                            strikes + balls == 0 ? ui.say(spoken::nothing) : ""});
}

void TrySpeech::follow(ui::Ui& ui, const Scene<Game>& scene, Side side) {
    const std::vector<Try>& tries = scene.visible.sheets[side].tries;
    // An exercise's clues are its question.
    const std::size_t seen =
        std::exchange(seen_, tries.size()).value_or(scene.practising ? 0 : tries.size());
    if (!ui.listening) {
        return;
    }
    const bool is_named = scene.setup.rules.mode == Mode::duel && scene.viewer != side;
    const std::string whose = is_named ? scene.seats[number_of(side)].name + ", " : "";
    const bool all = ui.asks(ui::Ask::board);
    const bool last = ui.asks(ui::Ask::line);
    const std::size_t first = all ? 0 : (last && !tries.empty() ? tries.size() - 1 : seen);
    for (std::size_t index = first; index < tries.size(); ++index) {
        ui.speak((index == first ? whose : "") + try_in_words(ui, tries[index]));
    }
    if ((all || last) && tries.empty()) {
        ui.speak(whose + ui.say(spoken::no_tries));
    } else if (const auto limit = scene.setup.rules.max_tries; ui.asks(ui::Ask::state)) {
        const auto count = static_cast<int>(tries.size());
        ui.speak(whose + (limit ? ui.say(words::tries_left, *limit - count)
                                : ui.say(spoken::tries, count)));
    }
    if (scene.revealed != nullptr && !scene.outcome.over() &&
        !scene.revealed->sheets[side].secret.empty()) {
        ui.tell(side == Side::first ? "secret" : "second-secret",
                whose + ui.say(words::secret) + ": " +
                    digit_by_digit(scene.revealed->sheets[side].secret));
    }
}

}  // namespace noripan::baseball
