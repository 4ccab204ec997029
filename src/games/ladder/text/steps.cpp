#include "games/ladder/text/steps.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <variant>

#include "base/overloaded.hpp"
#include "base/parse.hpp"
#include "games/ladder/text/game.hpp"

namespace noripan::ladder {
namespace {

using Doing = RuleStep::Kind;
using AboutGap = Phrase<std::string>;

constexpr std::array filling_lines{
    Label{"for each gap, row by row", "윗줄부터 칸마다"},
    Label{"  toss a coin; tails: no rung", "  동전을 던져 뒷면이면: 비워 둔다"},
    Label{"  heads: one of the three rungs", "  앞면이면: 가로줄 셋 중 하나를 놓는다"}};
constexpr std::array checking_lines{
    Label{"for each two rungs side by side", "나란히 놓인 두 가로줄마다"},
    Label{"  if they share a point: a clash", "  한 점에서 만나면: 충돌"},
    Label{"valid if there is no clash", "충돌이 없으면 탈 수 있다"}};
constexpr std::array tracing_lines{
    Label{"start at the top of a rail", "세로줄 맨 위에서 출발한다"},
    Label{"until the bottom", "바닥에 닿을 때까지"},
    Label{"  go down to the next rung", "  다음 가로줄까지 내려간다"},
    Label{"  cross it", "  가로줄을 건넌다"},
    Label{"the result is under this rail", "이 줄 아래가 결과다"}};

constexpr Pseudocode filling{{"Fill", "채우기"}, filling_lines, "ladder-fill"};
constexpr Pseudocode checking{{"Check", "검사"}, checking_lines, "ladder-check"};
constexpr Pseudocode tracing{{"Trace", "타기"}, tracing_lines, "ladder-trace"};

/// By Rung.
constexpr std::array fillings{
    AboutGap{"Gap {}: tails, so it stays empty.", "{} 칸: 뒷면이라 비워 둬요."},
    AboutGap{"Gap {}: heads, and the rung is level.", "{} 칸: 앞면이에요. 평평한 가로줄을 놓아요."},
    AboutGap{"Gap {}: heads, and the rung falls to the right.",
             "{} 칸: 앞면이에요. 오른쪽으로 내려가는 가로줄을 놓아요."},
    AboutGap{"Gap {}: heads, and the rung falls to the left.",
             "{} 칸: 앞면이에요. 왼쪽으로 내려가는 가로줄을 놓아요."}};

char letter_of(int rail) {
    return static_cast<char>('A' + rail);
}

bool has_clashed(const RuleStep& step) {
    return std::ranges::count(step.clashes, step.gap) > 0;
}

std::string describe_pair(Language in, const RuleStep& step) {
    using AboutGaps = Phrase<std::string, std::string>;
    constexpr AboutGaps clash{"The rungs in {} and {} share a point. That is a clash.",
                              "{} 칸과 {} 칸의 가로줄이 한 점에서 만나요. 충돌이에요."};
    constexpr AboutGaps apart{
        "The rungs in {} and {} meet the rail at different heights. That is fine.",
        "{} 칸과 {} 칸의 가로줄은 높이가 달라요. 괜찮아요."};
    return (has_clashed(step) ? clash : apart)(in, to_text(step.gap),
                                               to_text(step.gap + Cell{1, 0}));
}

Picture picture_of_check(Language in, const RuleStep& step) {
    Picture picture{.data = {{Label{"clashes", "충돌"}(in)}}};
    const auto mark_pair = [&](Cell left, Highlight::Kind kind) {
        picture.highlights.insert(picture.highlights.end(),
                                  {{left, kind}, {left + Cell{1, 0}, kind}});
    };
    for (const Cell left : step.clashes) {
        mark_pair(left, Highlight::Kind::bad);
        picture.data.front().items.push_back(to_text(left) + " · " + to_text(left + Cell{1, 0}));
    }
    if (step.kind == Doing::compare) {
        mark_pair(step.gap, Highlight::Kind::current);
    }
    return picture;
}

Picture picture_of_trace(Language in, const RuleStep& step) {
    Picture picture{.data = {{Label{"rails so far", "지나온 줄"}(in)}}};
    for (int last = -1; const auto [rail, depth] : step.corners) {
        picture.highlights.push_back({{rail, depth}, Highlight::Kind::trail});
        if (std::exchange(last, rail) != rail) {
            picture.data.front().items.emplace_back(1, letter_of(rail));
        }
    }
    if (step.at != step.corners.back()) {
        picture.highlights.push_back({{step.at.rail, step.at.depth}, Highlight::Kind::trail});
    }
    return picture;
}

}  // namespace

std::string describe_move(Language in, Game /*game*/, const Move& move) {
    return std::visit(
        Overloaded{
            [&](SetRung set) {
                return (set.rung == Rung::none
                            ? AboutGap{"Empty gap {}", "{} 칸 비우기"}
                            : AboutGap{"Put a rung in gap {}", "{} 칸에 가로줄 놓기"})(
                    in, to_text(set.gap));
            },
            [&](Reset) { return words::reset(in); },
            [&](RandomFill) { return words::random_fill(in); },
            [&](const Fill&) {
                return Label{"Deal the rungs", "가로줄 뽑기"}(in);
            },
            [&](const Hidden&) {
                return Label{"Draw and seal the ladder", "사다리 뽑고 봉인하기"}(in);
            },
            [&](Swap swap) {
                return Phrase<int, int>{"Swap rails {} and {}", "{}번째 줄과 {}번째 줄 바꾸기"}(
                    in, swap.rail + 1, swap.other + 1);
            },
            [&](Trace trace) {
                return trace.rail ? Phrase<int>{"Trace rail {} from the left",
                                                "왼쪽에서 {}번째 줄 타기"}(in, *trace.rail + 1)
                                  : words::trace_all(in);
            }},
        move);
}

CodeLine code_of(const State& state, const RuleStep& step) {
    switch (step.kind) {
    case Doing::fill: return {&filling, state.ladder[step.gap] == Rung::none ? 1 : 2};
    case Doing::compare: return {&checking, 1};
    case Doing::verdict: return {&checking, 2};
    case Doing::set_off: return {&tracing, 0};
    case Doing::descend: return {&tracing, 2};
    case Doing::cross: return {&tracing, 3};
    case Doing::arrive: break;
    }
    return {&tracing, 4};
}

std::string describe(Language in, const State& state, const RuleStep& step) {
    const char rail = letter_of(step.at.rail);
    switch (step.kind) {
    case Doing::fill:
        return fillings[static_cast<int>(state.ladder[step.gap])](in, to_text(step.gap));
    case Doing::compare: return describe_pair(in, step);
    case Doing::verdict:
        return step.clashes.empty()
                   ? Label{"No two rungs share a point, so the ladder can be traced.",
                           "맞닿은 가로줄이 없으니 탈 수 있는 사다리예요."}(in)
                   : Counted{"There is {} clash, so the ladder cannot be traced.",
                             {"There are {} clashes, so the ladder cannot be traced.",
                              "충돌이 {}곳 있어서 탈 수 없는 사다리예요."}}(
                         in, static_cast<int>(step.clashes.size()));
    case Doing::set_off:
        return Phrase<char>{"{0} starts at the top of rail {0}.", "{0} 줄 맨 위에서 출발해요."}(
            in, rail);
    case Doing::descend:
        return Phrase<char>{"Go down rail {} until a rung touches it.",
                            "가로줄을 만날 때까지 {} 줄을 내려가요."}(in, rail);
    case Doing::cross:
        return Phrase<char>{"A rung must be crossed. This one leads to rail {}.",
                            "가로줄은 꼭 건너야 해요. {} 줄로 가요."}(in, rail);
    case Doing::arrive: break;
    }
    return Phrase<char, int>{"No rung is left below, so {} arrives at {}.",
                             "남은 가로줄이 없어요. {}는 {}번에 도착해요."}(
        in, letter_of(step.corners.front().rail), step.at.rail + 1);
}

Picture picture_of(Language in, const State& /*state*/, const RuleStep& step) {
    if (step.kind == Doing::fill) {
        return {{{step.gap}}};
    }
    return step.corners.empty() ? picture_of_check(in, step) : picture_of_trace(in, step);
}

}  // namespace noripan::ladder
