#include "games/inarow/view/move_speech.hpp"

#include <utility>

#include "games/inarow/text/duel.hpp"

namespace noripan::inarow {

void MoveSpeech::follow(ui::Ui& ui, std::span<const Cell> played, Cell cursor,
                        const std::function<std::string(Cell)>& name_of) {
    // As many as an opening places at once. A leap in a replay brings more.
    constexpr std::size_t most = 3;
    const std::size_t seen = std::exchange(seen_, played.size()).value_or(played.size());
    if (played.size() < seen) {
        // A replay steps back, and takes nothing back.
        ui.speak(ui.read_only && !played.empty()
                     ? ui.say(duel_words::last_move, name_of(played.back()))
                     : ui.say(duel_words::taken_back));
        return;
    }
    for (const Cell cell : played.last(std::min(played.size() - seen, most))) {
        if (cell != cursor || !ui.focus.on_board()) {
            ui.speak(name_of(cell));
        }
    }
}

}  // namespace noripan::inarow
