#include "games/omok/room/room_game.hpp"

#include "games/inarow/rules/facts.hpp"
#include "games/omok/text/course.hpp"
#include "games/omok/text/game.hpp"
#include "games/omok/text/match.hpp"
#include "games/omok/text/steps.hpp"
#include "games/omok/view/goban.hpp"
#include "room/duel.hpp"
#include "table/typed_match.hpp"

namespace noripan::omok {
namespace {

constexpr std::array room_variants{room::Variant{"freestyle 15 two-players", words::rules[0]},
                                   room::Variant{"korean 15 two-players", words::rules[2]},
                                   room::Variant{"renju 15 two-players", words::rules[3]}};

Result<room::Plan, Sentence> plan_game(std::string_view setup) {
    return room::plan_duel(find_game(Game::id), setup);
}

std::string prompt_for_page(Language in, const Table& table, const State& state, Viewer viewer) {
    if (state.over()) {
        return state.early_end ? describe(in, *state.early_end) : "";
    }
    if (viewer != Game::to_move(state)) {
        return "";
    }
    if (state.draw_offered) {
        return words::draw_question(in, table.info.source.players[number_of(*viewer)]);
    }
    if (state.opening.duty() != Duty::play) {
        return opening_prompt(in, state);
    }
    return state.draw_declined ? words::draw_declined(in) : "";
}

Facts board_for_page(Language in, const Table& table, Viewer viewer, Millis clock) {
    const State& state = match_in<Game>(*table.match)->visible(viewer);
    const Position& position = state.position;
    const std::array players{Side::first, Side::second};
    const std::vector questions = questions_for(state);
    // The page has a way to give up any duel.
    std::vector others = ways_out(state);
    std::erase_if(others, [](const Answer& answer) { return answer.act == Act::resign; });
    const bool offers = state.opening.duty() == Duty::offer_fifth;
    const auto cell_text = [](Cell cell) { return to_text(cell); };
    Facts board{
        {"prompt", prompt_for_page(in, table, state, viewer)},
        {"to_move", number_of(Game::to_move(state))},
        Fact::list(
            "pieces", players,
            [&](Side player) { return std::string(stone_names[state.opening.colour_of(player)]); }),
        rows_of(position.marks(), stone_names),
        winning_cells_of(position),
        {"last", position.played().empty() ? "" : to_text(position.played().back())},
        {"stone", std::string(stone_names[position.to_move()])},
        {"verb", questions.empty() ? (offers ? "offer" : "stone") : ""},
        Fact::list("offers", state.opening.offers(), cell_text),
        Fact::list("banned",
                   state.over() ? std::vector<Ban>()
                                : bans_of(position.marks(), position.to_move(), state.rules.rule),
                   [](const Ban& ban) { return to_text(ban.point); }),
        Fact::list("buttons", questions.empty() ? others : questions, [&](const Answer& answer) {
            return room::page_button(answer.label(in), Game::write_move(answer.act),
                                     questions.empty());
        })};
    if (const auto reach = state.opening.reach(position)) {
        board.push_back({"reach", *reach});
    }
    if (state.rules.time) {
        board.push_back(Fact::list("clocks", players, [&](Side player) {
            return describe(state.clocks.reading(player, clock));
        }));
    }
    return board;
}

std::string thumbnail_of(const Table& table) {
    return line_of_rows(match_in<Game>(*table.match)->visible({}).position.marks(), stone_names);
}

void draw_thumbnail(ui::Ui& ui, std::string_view thumbnail, Rect area) {
    const auto marks = parse_rows(thumbnail);
    const int lines = marks ? marks->size().width : 0;
    const float side = std::min(area.width, area.height);
    const Rect board = area.centred(side, side);
    const auto centre = [&](int x, int y) {
        return board.column(x, lines).row(lines - 1 - y, lines).centre();
    };
    ui.paint.fill(board, Goban::wood, 4);
    const Colour faint = mix(Goban::wood, Goban::ink, 0.45F);
    for (int line = 0; line < lines; ++line) {
        ui.paint.fill(Rect::between(centre(line, 0), centre(line, lines - 1) + Point{1, 0}), faint);
        ui.paint.fill(Rect::between(centre(0, line), centre(lines - 1, line) + Point{0, 1}), faint);
    }
    for (const Cell point : AllCells(marks ? marks->size() : GridSize{})) {
        if (const auto stone = stone_names.find({&(*marks)[point], 1})) {
            ui.paint.disc(centre(point.x, point.y), side / static_cast<float>(2 * lines),
                          Goban::colour_of(*stone));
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

}  // namespace noripan::omok
