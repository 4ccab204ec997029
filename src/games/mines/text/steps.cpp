#include "games/mines/text/steps.hpp"

#include <array>
#include <variant>

#include "base/overloaded.hpp"
#include "base/parse.hpp"

namespace noripan::mines {
namespace {

using Doing = RuleStep::Kind;
using AboutCell = Phrase<std::string>;
using AboutCellAndNumber = Phrase<std::string, int>;

constexpr std::array laying_lines{
    Label{"wait for the first click", "첫 클릭을 기다린다"},
    Label{"draw the mines' cells at random", "지뢰가 놓일 칸들을 무작위로 뽑는다"},
    Label{"for each, from the top left", "뽑힌 칸마다, 왼쪽 위부터"},
    Label{"  put a mine there", "  그 칸에 지뢰를 놓는다"}};
constexpr std::array counting_lines{Label{"every number starts at 0", "모든 숫자는 0에서 시작한다"},
                                    Label{"for each mine", "지뢰마다"},
                                    Label{"  add 1 to each neighbour", "  이웃 칸마다 1을 더한다"}};
constexpr std::array chording_lines{
    Label{"if the flags around match the number", "주변 깃발 수가 숫자와 같으면"},
    Label{"  open each other neighbour", "  나머지 이웃 칸을 하나씩 연다"}};
constexpr std::array opening_lines{
    Label{"if the cell is a mine, explode", "지뢰이면 터진다"},
    Label{"queue the cell", "그 칸을 큐에 넣는다"},
    Label{"while the queue is not empty", "큐가 빌 때까지"},
    Label{"  open its first cell", "  맨 앞 칸을 꺼내 연다"},
    Label{"  if that cell is a 0", "  그 칸이 0이면"},
    Label{"    queue its unseen neighbours", "    처음 보는 이웃을 큐에 넣는다"}};
constexpr std::array judging_lines{
    Label{"if a mine went off: lost", "지뢰가 터졌으면: 패배"},
    Label{"if no safe cell is left: won", "안전한 칸이 남지 않았으면: 승리"},
    Label{"otherwise: play on", "아니면: 계속한다"}};

constexpr Pseudocode laying{{"Lay", "지뢰"}, laying_lines, "mines-lay"};
constexpr Pseudocode counting{{"Count", "숫자"}, counting_lines, "mines-count"};
constexpr Pseudocode chording{{"Chord", "주변"}, chording_lines, "mines-chord"};
constexpr Pseudocode opening{{"Open", "열기"}, opening_lines, "mines-spread"};
constexpr Pseudocode judging{{"Won?", "판정"}, judging_lines, "mines-judge"};

/// By Touch::Kind.
constexpr std::array touches{
    AboutCell{"Open {}", "{} 열기"}, AboutCell{"Flag or unflag {}", "{} 깃발 꽂기·뽑기"},
    AboutCell{"Chord at {}", "{} 주변 열기"}, AboutCell{"Question mark on {}", "{} 물음표"},
    AboutCell{"The pointer rests at {}", "{}에서 멈춤"}};

std::string describe_opening(Language in, const std::string& cell, int number) {
    if (number == 0) {
        return AboutCell{"{} leaves the queue and opens. No mine touches it: it is a 0.",
                         "{} 칸을 큐에서 꺼내 열어요. 주변에 지뢰가 없는 0이에요."}(in, cell);
    }
    return AboutCellAndNumber{
        "{} leaves the queue and opens. It shows {}, so it does not spread.",
        "{} 칸을 큐에서 꺼내 열어요. 주변에 지뢰가 {}개 있어서 더 퍼지지 않아요."}(in, cell,
                                                                                   number);
}

std::string describe_spreading(Language in, const std::string& cell, int joined) {
    if (joined == 0) {
        return AboutCell{
            "{} has no new neighbour, so nothing joins the queue. A cell joins only once.",
            "{} 칸에는 새 이웃이 없어요. 칸마다 한 번만 들어가니 큐는 언젠가 비어요."}(in, cell);
    }
    return AboutCellAndNumber{"Every neighbour of {} is safe. New in the queue: {}.",
                              "{} 칸의 이웃은 모두 안전해요. {}칸이 새로 큐에 들어가요."}(in, cell,
                                                                                          joined);
}

std::string describe_verdict(Language in, const State& state) {
    if (state.exploded) {
        return Label{"A mine went off, so the game is lost.", "지뢰가 터졌으니 졌어요."}(in);
    }
    if (state.safe_cells_left == 0) {
        return Label{"No safe cell is left covered, so the game is won.",
                     "안전한 칸을 모두 열었으니 이겼어요."}(in);
    }
    return Counted{"{} safe cell is still covered, so the game goes on.",
                   {"{} safe cells are still covered, so the game goes on.",
                    "안전한 칸이 {}개 남아서 게임은 계속돼요."}}(in, state.safe_cells_left);
}

Picture picture_of_queue(Language in, const RuleStep& step) {
    Picture picture{.data = {{Label{"queue", "큐"}(in)}}};
    for (int place = 0; const Cell cell : step.queue) {
        picture.highlights.push_back({cell, Highlight::Kind::waiting, std::to_string(++place)});
        picture.data.front().items.push_back(to_text(cell));
    }
    picture.highlights.push_back({step.cell});
    return picture;
}

}  // namespace

std::string describe_move(Language in, Game /*game*/, const Move& move) {
    return std::visit(
        Overloaded{
            [&](const Touch& touch) {
                return touches[static_cast<int>(touch.kind)](in, to_text(touch.cell));
            },
            [&](const Layout& layout) {
                return Counted{"Lay {} mine", {"Lay {} mines", "지뢰 {}개 놓기"}}(
                    in, static_cast<int>(layout.mines.size()));
            },
            [&](NoLayout) {
                return Label{"Find no board without guesses", "찍기 없는 판을 찾지 못함"}(in);
            },
            [&](const Position&) {
                return Label{"Set up the position", "장면 불러오기"}(in);
            }},
        move);
}

CodeLine code_of(const State& state, const RuleStep& step) {
    switch (step.kind) {
    case Doing::keep_click: return {&laying, 0};
    case Doing::lay: return {&laying, 3};
    case Doing::count: return {&counting, 2};
    case Doing::chord: return {&chording, 0};
    case Doing::explode: return {&opening, 0};
    case Doing::start: return {&opening, 1};
    case Doing::open: return {&opening, 3};
    case Doing::spread: return {&opening, 5};
    case Doing::judge: break;
    }
    return {&judging, state.exploded ? 0 : (state.safe_cells_left == 0 ? 1 : 2)};
}

std::string describe(Language in, const State& state, const RuleStep& step) {
    const std::string cell = to_text(step.cell);
    switch (step.kind) {
    case Doing::keep_click:
        return AboutCell{
            "There are no mines yet. The first click, on {}, is kept while they are laid.",
            "아직 지뢰가 없어요. 첫 클릭({})을 기억해 두고 지뢰부터 놓아요."}(in, cell);
    case Doing::lay:
        return Phrase<int, int, std::string>{"Mine {0} of {1} goes to {2}.",
                                             "지뢰 {1}개 중 {0}번째를 {2} 칸에 놓아요."}(
            in, step.number, state.setup.board.mines, cell);
    case Doing::count:
        return AboutCell{"The mine at {} adds 1 to each cell around it.",
                         "{} 칸의 지뢰가 주변 칸마다 1을 더해요."}(in, cell);
    case Doing::chord:
        return AboutCell{"{} has as many flags around it as it says, so its other neighbours open.",
                         "{} 칸 주변의 깃발 수가 숫자와 같아서 나머지 이웃을 열어요."}(in, cell);
    case Doing::explode:
        return AboutCell{"{} holds a mine. It goes off.", "{} 칸은 지뢰예요. 터졌어요."}(in, cell);
    case Doing::start:
        return AboutCell{"{} holds no mine, so it starts the queue.",
                         "{} 칸은 지뢰가 아니에요. 큐에 첫 번째로 넣어요."}(in, cell);
    case Doing::open: return describe_opening(in, cell, state.ground[step.cell].mines_around);
    case Doing::spread: return describe_spreading(in, cell, step.number);
    case Doing::judge: break;
    }
    return describe_verdict(in, state);
}

Picture picture_of(Language in, const State& state, const RuleStep& step) {
    Picture picture{.highlights = {{step.cell}}};
    switch (step.kind) {
    case Doing::start:
    case Doing::open:
    case Doing::spread: return picture_of_queue(in, step);
    case Doing::judge:
        return {.data = {{Label{"safe cells left", "남은 안전한 칸"}(in),
                          {std::to_string(state.safe_cells_left)}}}};
    case Doing::count:
        for (const Cell near : state.ground.around(step.cell)) {
            picture.highlights.push_back({near, Highlight::Kind::waiting, "+1"});
        }
        [[fallthrough]];
    case Doing::lay:
        picture.reveals = true;
        picture.data = {{Label{"mines to go", "남은 지뢰"}(in),
                         {std::to_string(state.setup.board.mines - step.number)}}};
        break;
    case Doing::keep_click:
    case Doing::chord:
    case Doing::explode: break;
    }
    return picture;
}

}  // namespace noripan::mines
