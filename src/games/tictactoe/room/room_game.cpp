#include "games/tictactoe/room/room_game.hpp"

#include "games/inarow/rules/facts.hpp"
#include "games/tictactoe/text/course.hpp"
#include "games/tictactoe/text/game.hpp"
#include "games/tictactoe/text/steps.hpp"
#include "games/tictactoe/view/pieces.hpp"
#include "room/duel.hpp"
#include "table/typed_match.hpp"

namespace noripan::tictactoe {
namespace {

constexpr std::array room_variants{room::Variant{"two-players", {"", ""}}};

Result<room::Plan, Sentence> plan_game(std::string_view setup) {
    return room::plan_duel(find_game(Game::id), setup);
}

Facts board_for_page(Language /*in*/, const Table& table, Viewer viewer, Millis /*clock*/) {
    const Position& position = match_in<Game>(*table.match)->visible(viewer).position;
    return {{"to_move", number_of(position.to_move())},
            Fact::list("pieces", mark_names.words,
                       [](std::string_view mark) { return std::string(mark); }),
            rows_of(position.marks(), mark_names),
            winning_cells_of(position)};
}

std::string thumbnail_of(const Table& table) {
    return line_of_rows(match_in<Game>(*table.match)->visible({}).position.marks(), mark_names);
}

void draw_thumbnail(ui::Ui& ui, std::string_view thumbnail, Rect area) {
    const auto marks = parse_rows(thumbnail);
    const float side = std::min(area.width, area.height);
    for (const Cell cell : AllCells(marks ? marks->size() : GridSize{})) {
        const Rect square = area.centred(side, side).column(cell.x, 3, 3).row(cell.y, 3, 3);
        ui.paint.fill(square, ivory, square.width / 6);
        if (const auto owner = mark_names.find({&(*marks)[cell], 1})) {
            draw_mark(ui.paint, square, *owner, colour_of(*owner));
        }
    }
}

}  // namespace

constexpr room::RoomGame room_game{{"One against one", "1 대 1"},
                                   room_variants,
                                   plan_game,
                                   room::start_duel,
                                   board_for_page,
                                   thumbnail_of,
                                   draw_thumbnail};

}  // namespace noripan::tictactoe
