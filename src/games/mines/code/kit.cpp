#include "games/mines/code/kit.hpp"

#include <set>

#include "coding/words.hpp"
#include "games/mines/text/course.hpp"
#include "games/mines/text/game.hpp"
#include "games/mines/text/steps.hpp"
#include "table/typed_match.hpp"

namespace noripan::mines {
namespace {
namespace for_code {

using coding::Json;
using coding::Sketch;
using Tone = Sketch::Tone;

using Rows = std::vector<std::string>;

GridSize size_of(const Rows& rows) {
    return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
}

/// The mines of a case, and then a click.
Game::Transcript game_in(const Rows& rows, Cell click) {
    Layout layout;
    for (int index = 0; const Cell cell : AllCells(size_of(rows))) {
        if (rows[cell.y][cell.x] == '*') {
            layout.mines.push_back(index);
        }
        ++index;
    }
    const Setup setup{{size_of(rows), static_cast<int>(layout.mines.size())},
                      FirstClick::unprotected};
    return {setup, {{Touch{Touch::Kind::open, click}}, {layout}}};
}

State state_after(const Game::Transcript& game) {
    State state = Game::start(game.setup).value();
    for (const Move& move : game.bare_moves()) {
        Game::apply(state, move);
    }
    return state;
}

Cell first_safe_cell(const Rows& rows) {
    for (const Cell cell : AllCells(size_of(rows))) {
        if (rows[cell.y][cell.x] != '*') {
            return cell;
        }
    }
    return {};
}

Json field_case(int number, Random& random) {
    const GridSize size{3 + number / 40 + random.below(2), 3 + number / 50};
    Rows rows(size.height, std::string(size.width, '.'));
    for (int mines = 1 + random.below(size.count() / 6 + 1); mines > 0; --mines) {
        rows[random.below(size.height)][random.below(size.width)] = '*';
    }
    return Json::array({rows});
}

/// A game needs one mine.
std::vector<Json> with_a_mine_less(const Json& arguments) {
    std::vector cases = coding::with_one_sign_less(arguments, "*", '.');
    return cases.size() > 1 ? cases : std::vector<Json>();
}

// ---- Laying

Json laying_case(int number, Random& random) {
    const GridSize size =
        number % 2 == 0 ? GridSize{4, 3} : GridSize{3 + number / 30, 3 + random.below(3)};
    return {size.width, size.height, size.count() / 2, random.below(size.width),
            random.below(size.height)};
}

Game::Transcript laying_game(const Json& arguments) {
    Game::Transcript game{{{{arguments[0], arguments[1]}, arguments[2]}, FirstClick::safe},
                          {{Touch{Touch::Kind::open, {arguments[3], arguments[4]}}}}};
    Random random("example");
    game.moves.push_back({Game::deal(state_after(game), random)});
    return game;
}

Json some_mines(const Json& arguments) {
    const State state = state_after(laying_game(arguments));
    std::vector<Cell> laid;
    for (const Cell cell : state.ground.cells()) {
        if (state.ground[cell].mine) {
            laid.push_back(cell);
        }
    }
    return coding::json_of(laid);
}

Sentence fault_in_mines(const Json& arguments, const Json& got) {
    using At = Phrase<std::string>;
    const auto laid = coding::cells_in(got);
    if (!laid) {
        return coding::words::needs_cells;
    }
    if (laid->size() != arguments[2]) {
        return Phrase<int, int>{"There are {} mines, and not {}.",
                                "지뢰가 {1}개여야 하는데 {0}개예요."}
            .with(static_cast<int>(laid->size()), arguments[2]);
    }
    for (const Cell cell : *laid) {
        if (!GridSize{arguments[0], arguments[1]}.contains(cell)) {
            return At{"{} is off the board.", "{} 칸은 판 밖이에요."}.with(to_text(cell));
        }
        if (std::ranges::count(*laid, cell) > 1) {
            return At{"A mine was laid twice on {}.", "{} 칸에 지뢰를 두 번 놓았어요."}.with(
                to_text(cell));
        }
        if (cell == Cell{arguments[3], arguments[4]}) {
            return At{"A mine lies under the first click, on {}.",
                      "첫 클릭인 {} 칸에 지뢰가 있어요."}
                .with(to_text(cell));
        }
    }
    return {};
}

Sentence cell_never_mined(const std::vector<std::pair<Json, Json>>& all) {
    const GridSize size{all.front().first[0], all.front().first[1]};
    Grid<int> times(size);
    std::set<Json> fields;
    for (const auto& [arguments, got] : all) {
        if (GridSize{arguments[0], arguments[1]} == size) {
            fields.insert(got);
            std::ranges::for_each(coding::cells_in(got).value(), [&](Cell cell) { ++times[cell]; });
        }
    }
    for (const Cell cell : times.cells()) {
        if (times[cell] == 0) {
            return Phrase<std::string>{"On a hundred small boards, {} never had a mine.",
                                       "작은 판 백 개에서 {} 칸에는 지뢰가 한 번도 없었어요."}
                .with(to_text(cell));
        }
    }
    return std::ssize(fields) <= size.count() ? Label{"The same click always gives the same mines.",
                                                      "같은 칸을 누르면 늘 같은 판이 나와요."}
                                              : Sentence();
}

Sketch mines_sketch(const Json& arguments, const Json& got) {
    Sketch sketch{{arguments[0], arguments[1]}};
    const std::vector laid = coding::cells_in(got).value_or(std::vector<Cell>());
    for (const Cell cell : AllCells(sketch.size)) {
        const auto count = std::ranges::count(laid, cell);
        const bool is_click = cell == Cell{arguments[3], arguments[4]};
        const Tone plain = is_click ? Tone::marked : Tone::covered;
        sketch.tiles.push_back({cell,
                                count > 1 ? fmt::format("●{}", count) : (count > 0 ? "●" : ""),
                                count > (is_click ? 0 : 1) ? Tone::wrong : plain});
    }
    return sketch;
}

// ---- Counting

Json numbers_of(const Json& arguments) {
    const Rows rows = arguments[0];
    const State state = state_after(game_in(rows, first_safe_cell(rows)));
    Json numbers;
    for (const Cell cell : state.ground.cells()) {
        numbers[cell.y][cell.x] = state.ground[cell].mines_around;
    }
    return numbers;
}

Json number_at(const Json& numbers, Cell cell) {
    const Json::json_pointer place(fmt::format("/{}/{}", cell.y, cell.x));
    return numbers.is_array() && numbers.contains(place) && numbers[place].is_number()
               ? numbers[place]
               : Json("?");
}

Sentence fault_in_numbers(const Json& arguments, const Json& got) {
    const Rows rows = arguments[0];
    const Json right = numbers_of(arguments);
    for (const Cell cell : AllCells(size_of(rows))) {
        if (rows[cell.y][cell.x] != '*' && number_at(got, cell) != number_at(right, cell)) {
            return Phrase<std::string, int>{"The number at {} should be {}.",
                                            "{} 칸의 숫자는 {}이어야 해요."}
                .with(to_text(cell), number_at(right, cell));
        }
    }
    return {};
}

Sketch numbers_sketch(const Json& arguments, const Json& got) {
    const Rows rows = arguments[0];
    const Json right = numbers_of(arguments);
    Sketch sketch{size_of(rows)};
    for (const Cell cell : AllCells(sketch.size)) {
        const Json number = number_at(got, cell);
        sketch.tiles.push_back(
            rows[cell.y][cell.x] == '*'
                ? Sketch::Tile{cell, "●"}
                : Sketch::Tile{cell, number.is_number() ? number.dump() : "?",
                               number == number_at(right, cell) ? Tone::open : Tone::wrong});
    }
    return sketch;
}

// ---- Spreading

/// Writes its numbers into the field of a case.
Json numbered(Json arguments) {
    const Json numbers = numbers_of(arguments);
    Rows rows = arguments[0];
    for (const Cell cell : AllCells(size_of(rows))) {
        char& sign = rows[cell.y][cell.x];
        sign = sign == '*' ? sign : static_cast<char>('0' + numbers[cell.y][cell.x].get<int>());
    }
    arguments[0] = rows;
    return arguments;
}

Json click_case(int number, Random& random) {
    const Rows rows = numbered(field_case(number, random))[0];
    Cell click = first_safe_cell(rows);
    // Most are on a zero, since only that spreads.
    for (int tries = number % 5 == 0 ? 1 : 8; tries > 0 && rows[click.y][click.x] != '0'; --tries) {
        const Cell other{random.below(size_of(rows).width), random.below(size_of(rows).height)};
        click = rows[other.y][other.x] != '*' ? other : click;
    }
    return Json::array({rows, click.x, click.y});
}

Game::Transcript click_game(const Json& arguments) {
    return game_in(arguments[0], {arguments[1], arguments[2]});
}

Json opened_by(const Json& arguments) {
    const State state = state_after(click_game(arguments));
    std::vector<Cell> opened;
    for (const Cell cell : state.covers.cells()) {
        if (state.covers[cell] == Cover::open) {
            opened.push_back(cell);
        }
    }
    return coding::json_of(opened);
}

Sketch opened_sketch(const Json& arguments, const Json& got) {
    const Rows rows = arguments[0];
    const std::vector opened = coding::cells_in(got).value_or(std::vector<Cell>());
    const std::vector right = coding::cells_in(opened_by(arguments)).value();
    Sketch sketch{size_of(rows)};
    for (const Cell cell : AllCells(sketch.size)) {
        const bool is_open = std::ranges::count(opened, cell) > 0;
        const char sign = rows[cell.y][cell.x];
        const Tone plain = cell == Cell{arguments[1], arguments[2]}
                               ? Tone::marked
                               : (is_open ? Tone::open : Tone::covered);
        sketch.tiles.push_back(
            {cell, sign == '*' ? "●" : std::string(is_open ? 1 : 0, sign),
             is_open == (std::ranges::count(right, cell) > 0) ? plain : Tone::wrong});
    }
    return sketch;
}

Sentence fault_in_opened(const Json& arguments, const Json& got) {
    using At = Phrase<std::string>;
    const auto opened = coding::cells_in(got);
    if (!opened) {
        return coding::words::needs_cells;
    }
    const std::vector right = coding::cells_in(opened_by(arguments)).value();
    for (const Cell cell : right) {
        if (std::ranges::count(*opened, cell) == 0) {
            return At{"{} should open too.", "{} 칸도 열려야 해요."}.with(to_text(cell));
        }
    }
    for (const Cell cell : *opened) {
        if (std::ranges::count(right, cell) == 0) {
            return At{"{} should not open.", "{} 칸은 열리면 안 돼요."}.with(to_text(cell));
        }
    }
    return {};
}

std::vector<Json> simpler_clicks(const Json& arguments) {
    std::vector cases = with_a_mine_less(arguments);
    std::ranges::transform(cases, cases.begin(), numbered);
    return cases;
}

constexpr std::array exercises{
    coding::RuleExercise{"mines-lay",
                         {"Lay the mines", "지뢰 놓기"},
                         {"Return a list of `count` different cells [x, y], drawn at random.\nThe "
                          "first click was on x, y, and that cell gets no mine.",
                          "서로 다른 칸 [x, y]를 count개 무작위로 뽑아 목록으로 돌려주세요.\n첫 "
                          "클릭인 x, y 칸에는 지뢰를 놓지 않아요."},
                         "layMines(width, height, count, x, y)",
                         laying_case,
                         some_mines,
                         fault_in_mines,
                         cell_never_mined,
                         nullptr,
                         mines_sketch,
                         [](const Json& arguments) { return as_any(laying_game(arguments)); }},
    coding::RuleExercise{
        "mines-count",
        {"Count the neighbours", "주변 지뢰 세기"},
        {"In rows, \"*\" is a mine. Return a list of numbers for each row:\nhow many of a cell's "
         "eight neighbours are mines. A mine's own number does not matter.",
         "rows에서 \"*\"가 지뢰예요. 줄마다 숫자 목록을 돌려주세요.\n숫자는 이웃 여덟 칸의 지뢰 "
         "수예요. 지뢰 칸의 숫자는 아무래도 좋아요."},
        "countMines(rows)",
        field_case,
        numbers_of,
        fault_in_numbers,
        nullptr,
        with_a_mine_less,
        numbers_sketch,
        [](const Json& arguments) {
            return as_any(game_in(arguments[0], first_safe_cell(arguments[0])));
        }},
    coding::RuleExercise{"mines-spread",
                         {"Spread a zero", "0에서 퍼지기"},
                         {"rows has each cell's number, or \"*\". Return the cells [x, y] that a "
                          "click on x, y opens.\nA 0 opens all its neighbours, and so on.",
                          "rows에는 칸마다 숫자나 \"*\"가 있어요. x, y를 누르면 열리는 칸 [x, "
                          "y]들을 돌려주세요.\n0은 이웃을 모두 열고, 그 이웃이 0이면 또 퍼져요."},
                         "openCell(rows, x, y)",
                         click_case,
                         opened_by,
                         fault_in_opened,
                         nullptr,
                         simpler_clicks,
                         opened_sketch,
                         [](const Json& arguments) { return as_any(click_game(arguments)); }}};

// ---- Bots

AnySetup setup_of(int /*number*/) {
    return Game::with_preset({}, "beginner");
}

AnyMove best_move(const AnyMatch& match) {
    return Move(Touch{Touch::Kind::open, Game::hint(match_in<Game>(match)->visible({}), {}).cell});
}

std::optional<coding::Slip> slip_in(const AnyMatch& lost) {
    const std::size_t steps = lost.size() - 1;
    const Cloned<AnyMatch> before = lost.position_after(steps);
    const bool had_safe_cell =
        Game::hint(match_in<Game>(*before)->visible({}), {}).reason < Hint::Reason::guess;
    return coding::Slip{steps, had_safe_cell ? Label{"Guessed, with a safe cell left",
                                                     "안전한 칸이 있는데 찍었어요"}
                                             : Label{"Had to guess", "찍을 수밖에 없었어요"}};
}

}  // namespace for_code
}  // namespace

constexpr coding::Kit kit{.exercises = for_code::exercises,
                          .setup_of = for_code::setup_of,
                          .most_moves = 300,
                          .best_move = for_code::best_move,
                          .slip_in = for_code::slip_in,
                          .markable = {9, 9}};

}  // namespace noripan::mines
