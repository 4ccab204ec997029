#include "games/ladder/code/kit.hpp"

#include "games/ladder/rules/game.hpp"

namespace noripan::ladder {
namespace {
namespace for_code {

using coding::Json;
using coding::Sketch;
using Tone = Sketch::Tone;

constexpr std::string_view signs = ".-\\/";

Ladder ladder_in(const Json& arguments) {
    Ladder ladder(classic_gaps);
    for (const Cell gap : ladder.cells()) {
        ladder[gap] = static_cast<Rung>(signs.find(arguments[0][gap.y].get<std::string>()[gap.x]));
    }
    return ladder;
}

Json rows_case(int number, Random& random, bool must_be_valid) {
    Ladder ladder(classic_gaps);
    std::vector rows(classic_gaps.height, std::string(classic_gaps.width, '.'));
    for (int rungs = 2 + number / 8; rungs > 0; --rungs) {
        const Cell gap{random.below(classic_gaps.width), random.below(classic_gaps.height)};
        if (const int kind = 1 + random.below(rung_kinds - 1);
            !must_be_valid || fits(ladder, gap, static_cast<Rung>(kind))) {
            ladder[gap] = static_cast<Rung>(kind);
            rows[gap.y][gap.x] = signs[kind];
        }
    }
    return Json::array({rows});
}

std::vector<Json> with_a_rung_less(const Json& arguments) {
    return coding::with_one_sign_less(arguments, signs.substr(1), '.');
}

/// Rails are in the middle of their cells, and the last row of those is for the answer.
Point point_of(Joint joint) {
    return {static_cast<float>(joint.rail) + 0.5F,
            std::clamp((static_cast<float>(joint.depth) + 0.5F) / points_per_row, 0.0F,
                       1.0F * classic_gaps.height)};
}

Sketch ladder_sketch(const Ladder& ladder) {
    Sketch sketch{{rail_count(ladder), classic_gaps.height + 1}};
    for (int rail = 0; rail < rail_count(ladder); ++rail) {
        sketch.strokes.push_back(
            {point_of({rail, -1}), point_of({rail, classic_gaps.height * points_per_row})});
    }
    for (const Cell gap : ladder.cells()) {
        if (const auto ends = ends_at(ladder, gap)) {
            sketch.strokes.push_back({point_of(ends->left), point_of(ends->right)});
        }
    }
    return sketch;
}

Json is_valid(const Json& arguments) {
    return find_clashes(ladder_in(arguments)).empty();
}

Sketch validity_sketch(const Json& arguments, const Json& got) {
    const Ladder ladder = ladder_in(arguments);
    Sketch sketch = ladder_sketch(ladder);
    for (const Cell left : got == false ? find_clashes(ladder) : std::vector<Cell>()) {
        for (const Cell gap : {left, left + Cell{1, 0}}) {
            const RungEnds ends = ends_of(ladder[gap], gap);
            sketch.strokes.push_back({point_of(ends.left), point_of(ends.right), Tone::marked});
        }
    }
    sketch.tiles.push_back({{2, classic_gaps.height},
                            got.is_boolean() ? (got == true ? "O" : "X") : "?",
                            got == is_valid(arguments) ? Tone::marked : Tone::wrong});
    return sketch;
}

Json start_case(int number, Random& random) {
    Json arguments = rows_case(number, random, true);
    arguments.push_back(random.below(classic_gaps.width + 1));
    return arguments;
}

Json end_of(const Json& arguments) {
    return trace(ladder_in(arguments), arguments[1]).back().rail;
}

Sketch path_sketch(const Json& arguments, const Json& got) {
    Sketch sketch = ladder_sketch(ladder_in(arguments));
    const bool is_right = got == end_of(arguments);
    const std::vector path = trace(ladder_in(arguments), arguments[1]);
    for (std::size_t corner = 1; corner < (is_right ? path.size() : 2); ++corner) {
        sketch.strokes.push_back({point_of(path[corner - 1]),
                                  point_of(is_right ? path[corner] : Joint{path[0].rail, 0}),
                                  Tone::marked});
    }
    for (int rail = 0; rail < sketch.size.width; ++rail) {
        sketch.tiles.push_back(
            {{rail, classic_gaps.height},
             std::to_string(rail),
             got != rail ? Tone::open : (is_right ? Tone::marked : Tone::wrong)});
    }
    return sketch;
}

AnyTranscript steps_of(const Json& arguments) {
    TranscriptOf<Game> game{Game::with_preset({}, "classic"),
                            {{RandomFill{}}, {Fill{ladder_in(arguments)}}}};
    if (arguments.size() > 1) {
        game.moves.push_back({Trace{arguments[1].get<int>()}});
    }
    return as_any(game);
}

constexpr std::array exercises{
    coding::RuleExercise{
        "ladder-check",
        {"Check a ladder", "사다리 검사하기"},
        {"A row has a sign for each gap between two rails, and three heights: top, middle and "
         "bottom.\n. is no rung, and - joins middle to middle. \\ goes from top left to bottom "
         "right, and / from bottom left to top right.\nReturn true unless two rungs meet a rail at "
         "the same height.",
         "한 줄에는 세로줄 사이마다 기호가 하나씩 있고, 높이는 위, 가운데, 아래 셋이에요.\n.은 "
         "빈칸이고 -는 가운데끼리 이어요. \\는 왼쪽 위에서 오른쪽 아래로, /는 왼쪽 아래에서 오른쪽 "
         "위로 가요.\n두 가로줄이 세로줄의 같은 높이에서 만나는 곳이 없으면 참을 돌려주세요."},
        "isValid(rows)",
        [](int number, Random& random) { return rows_case(number, random, number % 3 == 0); },
        is_valid,
        nullptr,
        nullptr,
        with_a_rung_less,
        validity_sketch,
        steps_of},
    coding::RuleExercise{
        "ladder-trace",
        {"Trace a ladder", "사다리 타기"},
        {"A row has a sign for each gap between two rails, and three heights: top, middle and "
         "bottom.\n. is no rung, and - joins middle to middle. \\ goes from top left to bottom "
         "right, and / from bottom left to top right.\nGo down a rail, and cross each rung that "
         "you meet, even upwards. Return the rail where you arrive, from 0.",
         "한 줄에는 세로줄 사이마다 기호가 하나씩 있고, 높이는 위, 가운데, 아래 셋이에요.\n.은 "
         "빈칸이고 -는 가운데끼리 이어요. \\는 왼쪽 위에서 오른쪽 아래로, /는 왼쪽 아래에서 오른쪽 "
         "위로 가요.\nrail에서 내려가며 가로줄을 만나면 오르막이어도 건너요. 도착한 세로줄을 0부터 "
         "세어 돌려주세요."},
        "trace(rows, rail)",
        start_case,
        end_of,
        nullptr,
        nullptr,
        with_a_rung_less,
        path_sketch,
        steps_of}};

}  // namespace for_code
}  // namespace

constexpr coding::Kit kit{.exercises = for_code::exercises};

}  // namespace noripan::ladder
