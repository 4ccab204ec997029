#include "games/tictactoe/code/kit.hpp"

#include "games/tictactoe/text/course.hpp"
#include "games/tictactoe/text/game.hpp"
#include "games/tictactoe/text/steps.hpp"
#include "table/typed_match.hpp"

namespace noripan::tictactoe {
namespace {
namespace for_code {

using coding::Json;
using coding::Sketch;
using Tone = Sketch::Tone;

using Rows = std::vector<std::string>;

/// A game's moves, of which the one at x, y is the last.
TranscriptOf<Game> game_in(const Json& arguments) {
    const Rows rows = arguments[0];
    const Cell last{arguments[1], arguments[2]};
    std::array<std::vector<Cell>, 2> marks;
    for (const Cell cell : AllCells({3, 3})) {
        if (const auto side = mark_names.find(rows[cell.y].substr(cell.x, 1));
            side && cell != last) {
            marks[number_of(*side)].push_back(cell);
        }
    }
    TranscriptOf<Game> game{Game::with_preset({}, "two-players")};
    for (std::size_t turn = 0; turn < marks[0].size() + marks[1].size(); ++turn) {
        game.moves.push_back({marks[turn % 2][turn / 2]});
    }
    game.moves.push_back({last});
    return game;
}

/// Many are whole games of nine moves, in which a win is easily taken for a draw.
Json move_case(int number, Random& random) {
    const std::size_t moves = number % 2 == 0 ? 3 + number / 2 % 6 : 9;
    for (;;) {
        Game::State state;
        Rows rows(3, "...");
        while (!state.position.over() && state.position.played().size() < moves) {
            const Cell cell = random.pick(state.position.free_cells());
            rows[cell.y][cell.x] = mark_names[state.position.to_move()].front();
            state.position.place(cell);
        }
        if (const Cell last = state.position.played().back();
            state.position.played().size() == moves || moves < 9) {
            return Json::array({rows, last.x, last.y, 3});
        }
    }
}

Json status_after(const Json& arguments) {
    Game::State state;
    for (const Cell cell : game_in(arguments).bare_moves()) {
        Game::apply(state, cell);
    }
    return status_names[Game::outcome(state).status];
}

/// With one mark of each side less.
std::vector<Json> shorter_games(const Json& arguments) {
    std::vector<Json> cases;
    for (const Json& without_one : coding::with_one_sign_less(arguments, "O", '.')) {
        std::ranges::copy_if(
            coding::with_one_sign_less(without_one, "X", '.'), std::back_inserter(cases),
            [](const Json& one) { return one[0].get<Rows>()[one[2]][one[1]] != '.'; });
    }
    return cases;
}

Sketch move_sketch(const Json& arguments, const Json& got) {
    const Rows rows = arguments[0];
    Sketch sketch{{3, 3}};
    for (const Cell cell : AllCells(sketch.size)) {
        const Tone of_last = got == status_after(arguments) ? Tone::marked : Tone::wrong;
        sketch.tiles.push_back({cell,
                                rows[cell.y][cell.x] == '.' ? "" : rows[cell.y].substr(cell.x, 1),
                                cell == Cell{arguments[1], arguments[2]} ? of_last : Tone::open});
    }
    return sketch;
}

constexpr std::array exercises{coding::RuleExercise{
    "tictactoe-line",
    {"Find a line", "한 줄 찾기"},
    {"rows has O, X and . for a free cell. The last move was on x, y.\nReturn \"won\" if it made "
     "`needed` in a row, \"drawn\" if not and the board is full, or else \"playing\".",
     "rows에는 O, X와 빈칸 .이 있어요. 마지막 수는 x, y예요.\nneeded개가 이어졌으면 \"won\", "
     "아닌데 판이 다 찼으면 \"drawn\", 그 밖에는 \"playing\"을 돌려주세요."},
    "afterMove(rows, x, y, needed)",
    move_case,
    status_after,
    nullptr,
    nullptr,
    shorter_games,
    move_sketch,
    [](const Json& arguments) { return as_any(game_in(arguments)); }}};

/// Each level in turn, with each mark in turn.
AnySetup setup_of(int number) {
    return Game::Setup{{},
                       {Game::Computer{.level = static_cast<Game::Level>(number / 2 % 3),
                                       .side = number % 2 == 0 ? Side::second : Side::first}}};
}

AnyMove best_move(const AnyMatch& match) {
    return Game::hint(match_in<Game>(match)->visible({})).cell;
}

std::optional<coding::Slip> slip_in(const AnyMatch& lost) {
    const Match<Game>& match = *match_in<Game>(lost);
    const Game::Review slip = Game::review(match.setup(), match.moves());
    return slip ? std::optional(coding::Slip{
                      static_cast<std::size_t>(slip->move - 1),
                      Label{"Lost by a move that it could avoid", "피할 수 있는 수로 졌어요"}})
                : std::nullopt;
}

}  // namespace for_code
}  // namespace

constexpr coding::Kit kit{.exercises = for_code::exercises,
                          .setup_of = for_code::setup_of,
                          .most_moves = 5,
                          .best_move = for_code::best_move,
                          .slip_in = for_code::slip_in,
                          .markable = {3, 3}};

}  // namespace noripan::tictactoe
