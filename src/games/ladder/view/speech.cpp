#include "games/ladder/view/speech.hpp"

#include "games/ladder/text/speech.hpp"
#include "toolkit/widgets/board_speech.hpp"

namespace noripan::ladder {
namespace {

std::string rung_in_words(const ui::Ui& ui, Cell gap, Rung rung) {
    return ui.say(spoken::rungs[static_cast<int>(rung)]) + ' ' +
           ui.say(spoken::between, gap.x + 1, gap.x + 2);
}

}  // namespace

std::string name_of_gap(const ui::Ui& ui, Cell gap, Rung rung) {
    return rung_in_words(ui, gap, rung) + ", " + ui.say(spoken::row, gap.y + 1);
}

std::string name_of_end(const ui::Ui& ui, const std::string& label, int rail) {
    return ui.say(spoken::on_rail, label.empty() ? ui.say(spoken::hidden_result) : label, rail + 1);
}

void answer_about_rungs(ui::Ui& ui, const Ladder& ladder) {
    for (int row = 0; ui.asks(ui::Ask::board) && row < ladder.size().height; ++row) {
        std::vector<std::string> rungs;
        for (Cell gap{0, row}; gap.x < ladder.size().width; ++gap.x) {
            rungs.push_back(ladder[gap] == Rung::none ? "" : rung_in_words(ui, gap, ladder[gap]));
        }
        const std::string all = ui::spoken_list(rungs);
        ui.speak(ui.say(spoken::row, row + 1) + ": " +
                 (all.empty() ? ui.say(spoken::rungs[0]) : all));
    }
}

}  // namespace noripan::ladder
