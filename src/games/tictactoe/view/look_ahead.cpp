#include "games/tictactoe/view/look_ahead.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/parse.hpp"
#include "games/tictactoe/text/game.hpp"
#include "games/tictactoe/text/steps.hpp"

namespace noripan::tictactoe {

void LookAhead::draw(ui::Ui& ui, const Position& position, ui::Column& column) {
    if (!section(ui, column, "tictactoe/look-ahead", ui.say(words::look_ahead), false)) {
        return;
    }
    if (std::exchange(root_, position.played()) != position.played()) {
        found_.clear();
    }
    paragraph(ui, column, ui.say(position.over() ? words::nothing_ahead : words::look_ahead_note),
              {ui.theme.dim, ui::size::small_text});
    ui::TreeTable table(ui, column, "look-ahead", 0.42F);
    rows(ui, table, position, "tictactoe/tree");
}

void LookAhead::rows(ui::Ui& ui, ui::TreeTable& table, const Position& position,
                     const std::string& id) {
    if (!found_.contains(id)) {
        found_[id] = value_moves(position);
    }
    const std::vector<Cell> best = best_among(found_[id]);
    for (const ValuedMove& move : found_[id]) {
        const std::string own_id = id + '/' + to_text(move.cell);
        const std::string name =
            fmt::format("{} {}{}", mark_names[position.to_move()], to_text(move.cell),
                        std::ranges::count(best, move.cell) > 0 ? " ★" : "");
        const std::string value = signed_score(move) + ": " + describe(ui.language, move);
        Position next = position;
        next.place(move.cell);
        if (next.over()) {
            table.leaf({own_id, name, value});
        } else {
            table.branch({own_id, name, value}, [&] { rows(ui, table, next, own_id); });
        }
    }
}

}  // namespace noripan::tictactoe
