#include "games/inarow/view/score_card.hpp"

#include "games/inarow/text/duel.hpp"

namespace noripan::inarow {

using namespace ui;

void score_card(Ui& ui, Column& column, std::string_view game, const Tally& tally,
                const std::array<ScoredSide, 2>& sides, std::optional<Side> computer) {
    const auto heading_of = [&](Side side) {
        ScoredSide heading = sides[number_of(side)];
        if (computer) {
            heading.name = ui.say(computer == side ? duel_words::computer : duel_words::you);
        }
        return heading;
    };
    card(ui, column, ui.say(duel_words::score), [&](Column& body) {
        const Rect area = body.take(50);
        const auto score = [&](int place, const ScoredSide& heading, int count) {
            Rect rect = area.column(place, 3);
            ui.report(fmt::format("{}/score/{}", game, heading.id), rect, std::to_string(count));
            ui.paint.text(rect.cut_top(20).inset(-6, 0), heading.name,
                          TextStyle{heading.colour, size::small_text}.centred());
            ui.paint.text(rect, std::to_string(count),
                          TextStyle{ui.theme.text, size::title_text}.bold().centred());
        };
        score(0, heading_of(Side::first), tally.first_wins);
        score(1, {"draws", ui.say(duel_words::draws), ui.theme.dim}, tally.draws);
        score(2, heading_of(Side::second), tally.second_wins);
    });
}

}  // namespace noripan::inarow
