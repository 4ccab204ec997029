#include "games/mines/text/solver.hpp"

#include <algorithm>

#include "base/parse.hpp"

namespace noripan::mines {
namespace {

using Text = std::string;
using Reason = Hint::Reason;

Text describe_deduction(Language in, const Hint& hint, const Visible& game) {
    const auto number = [&](std::size_t place) {
        return static_cast<int>(game.faces[hint.numbers[place]]);
    };
    if (hint.reason == Reason::satisfied) {
        constexpr Phrase<int> zero{"The marked {} touches no mine, so this cell is safe.",
                                   "표시한 {} 주변에는 지뢰가 없으므로 이 칸은 안전해요.",
                                   "표시한 {} 주변에는 지뢰가 없으므로 이 칸은 안전합니다."};
        constexpr Phrase<int> flagged{
            "The marked {} has all its mines flagged, so this cell is safe.",
            "표시한 {}의 지뢰는 깃발로 모두 찾았으므로 이 칸은 안전해요.",
            "표시한 {}의 지뢰는 깃발로 모두 찾았으므로 이 칸은 안전합니다."};
        return (number(0) == 0 ? zero : flagged)(in, number(0));
    }
    if (hint.reason == Reason::completed) {
        return Phrase<int>{"The dotted cells must be mines. They fill the marked {} beside this "
                           "cell, so it is safe.",
                           "빨간 점이 있는 칸은 지뢰일 수밖에 없어요. 옆의 {} 주변은 지뢰가 다 "
                           "찼으므로 이 칸은 안전해요.",
                           "점 찍은 칸은 지뢰일 수밖에 없습니다. 옆의 {} 주변은 지뢰가 다 찼으므로 "
                           "이 칸은 안전합니다."}(in, number(0));
    }
    if (hint.reason == Reason::pair) {
        return Phrase<int, int>{"The marked {1} forces all the remaining mines of the {0} beside "
                                "this cell into the cells that they share. So it is safe.",
                                "표시한 {1} 때문에, 옆 {0}의 남은 지뢰는 두 숫자가 함께 닿는 "
                                "칸에만 있어요. 그래서 이 칸은 안전해요.",
                                "표시한 {1} 때문에, 옆 {0}의 남은 지뢰는 두 숫자가 함께 닿는 "
                                "칸에만 있습니다. 그래서 이 칸은 안전합니다."}(in, number(0),
                                                                               number(1));
    }
    if (hint.reason == Reason::several && hint.numbers.empty()) {
        return Label{"Many numbers together make this cell safe.",
                     "여러 숫자를 함께 따져 보면 이 칸은 안전해요.",
                     "여러 숫자를 함께 따져 보면 이 칸은 안전합니다."}(in);
    }
    if (hint.reason == Reason::several) {
        return Phrase<std::size_t>{
            "Every way to satisfy the {} marked numbers leaves this cell safe.",
            "표시한 숫자 {}개를 모두 만족하려면 이 칸은 지뢰일 수 없어요.",
            "표시한 숫자 {}개를 모두 만족하려면 이 칸은 지뢰일 수 없습니다."}(in,
                                                                              hint.numbers.size());
    }
    return Phrase<int>{"The mine count decides it: the numbers would allow a mine here, but then "
                       "the total could not be {}.",
                       "전체 지뢰 수로 알 수 있어요. 숫자만 보면 이 칸도 지뢰일 수 있지만, 그러면 "
                       "모두 {}개가 되지 않아요.",
                       "전체 지뢰 수로 알 수 있습니다. 숫자만 보면 이 칸도 지뢰일 수 있지만, "
                       "그러면 모두 {}개가 되지 않습니다."}(in, game.setup.board.mines);
}

Text describe_guess(Language in, const Hint& hint) {
    const Text risk = percent(hint.risk);
    if (!hint.exact) {
        return Phrase<Text>{
            "Too tangled to count, and no safe cell was found. Estimated chance of a mine here: "
            "{}.",
            "너무 복잡해서 안전한 칸을 찾지 못했어요. 이 칸이 지뢰일 확률은 약 {}로 추정돼요.",
            "너무 복잡해서 안전한 칸을 찾지 못했습니다. 이 칸이 지뢰일 확률은 약 {}로 추정됩니다."}(
            in, risk);
    }
    if (hint.reason == Reason::coin_flip) {
        return Phrase<Text>{"No cell is surely safe, and no number can tell this one from its "
                            "neighbour, so take it now: {} chance of a mine.",
                            "확실히 안전한 칸이 없어요. 이 칸과 옆 칸은 어떤 숫자로도 구별할 수 "
                            "없으니 지금 찍으세요. 지뢰일 확률은 {}예요.",
                            "확실히 안전한 칸이 없습니다. 이 칸과 옆 칸은 어떤 숫자로도 구별할 수 "
                            "없으니 지금 찍으세요. 지뢰일 확률은 {}입니다."}(in, risk);
    }
    if (hint.reason == Reason::ending) {
        return Phrase<Text, Text>{
            "No cell is surely safe. This guess ({} chance of a mine) gives the best chance of "
            "winning: {}.",
            "확실히 안전한 칸이 없어요. 이 칸(지뢰일 확률 {})을 열면 이길 확률이 {}로 가장 높아요.",
            "확실히 안전한 칸이 없습니다. 이 칸(지뢰일 확률 {})을 열면 이길 확률이 {}로 가장 "
            "높습니다."}(in, risk, percent(hint.win_chance));
    }
    if (risk != percent(hint.min_risk)) {
        return Phrase<Text, Text>{
            "No cell is surely safe. The best guess has a {} chance of a mine; "
            "the safest ({}) would reveal less.",
            "확실히 안전한 칸이 없어요. 이 칸(지뢰일 확률 {})이 가장 안전한 칸({})보다 다음 수에 "
            "유리해요.",
            "확실히 안전한 칸이 없습니다. 이 칸(지뢰일 확률 {})이 가장 안전한 칸({})보다 다음 수에 "
            "유리합니다."}(in, risk, percent(hint.min_risk));
    }
    return Phrase<Text>{"No cell is surely safe. The best guess has a {} chance of a mine.",
                        "확실히 안전한 칸이 없어요. 이 칸이 가장 낫고, 지뢰일 확률은 {}예요.",
                        "확실히 안전한 칸이 없습니다. 이 칸이 가장 낫고, 지뢰일 확률은 {}입니다."}(
        in, risk);
}

Text describe_move(Language in, const Hint& hint, const Visible& game) {
    if (hint.reason != Reason::first_click) {
        return hint.is_guess() ? describe_guess(in, hint) : describe_deduction(in, hint, game);
    }
    if (game.setup.promise() == FirstClick::opening) {
        return Label{"Start a little way in from a corner: the first click opens an area.",
                     "구석에서 조금 안쪽부터 시작하세요. 첫 클릭은 빈칸을 열어요.",
                     "구석에서 조금 안쪽부터 시작하세요. 첫 클릭은 빈칸을 엽니다."}(in);
    }
    return Label{"Start in a corner, which is the likeliest place for an opening.",
                 "구석부터 시작하세요. 빈칸이 나올 확률이 가장 높아요.",
                 "구석부터 시작하세요. 빈칸이 나올 확률이 가장 높습니다."}(in);
}

}  // namespace

std::string percent(double chance) {
    if (chance == 0 || chance == 1) {
        return fmt::format("{}%", static_cast<int>(chance) * 100);
    }
    return fmt::format("{:.1f}%", std::clamp(chance * 100, 0.1, 99.9));
}

std::string describe(Language in, const Hint& hint, const Visible& game) {
    if (hint.reason == Reason::none) {
        return Label{"No cell is left to open.", "더 열 칸이 없어요.", "더 열 칸이 없습니다."}(in);
    }
    Text move = describe_move(in, hint, game);
    if (game.faces[hint.cell] == Face::flag && !hint.safe.empty()) {
        return Phrase<Text>{"This flag is wrong. {}", "이 깃발은 틀렸어요. {}",
                            "이 깃발은 틀렸습니다. {}"}(in, move);
    }
    if (game.faces[hint.cell] == Face::flag) {
        return Phrase<Text>{"This flag may be wrong. {}", "이 깃발은 틀렸을 수도 있어요. {}",
                            "이 깃발은 틀렸을 수도 있습니다. {}"}(in, move);
    }
    if (hint.overflagged) {
        return Phrase<int, Text>{"A flag around the crossed {} is wrong. {}",
                                 "X 표시한 {} 주변에 틀린 깃발이 있어요. {}",
                                 "X 표시한 {} 주변에 틀린 깃발이 있습니다. {}"}(
            in, static_cast<int>(game.faces[*hint.overflagged]), move);
    }
    return move;
}

std::string explain(Language in, const Hint& hint, const Visible& game) {
    if (hint.reason != Reason::pair || hint.overflagged || game.faces[hint.cell] == Face::flag) {
        return describe(in, hint, game);
    }
    return Counted{
        "B needs {} mine in the shaded cells. That fills A, so the ticked cell is safe.",
        {"B needs {} mines in the shaded cells. That fills A, so the ticked cell is safe.",
         "B 때문에 색칠한 칸에 지뢰 {}개가 있어요. 그걸로 A가 다 차니 ✓ 칸은 안전해요."}}(
        in, hint.needs[0]);
}

Postmortem postmortem_of(Language in, const FatalMove& fatal) {
    constexpr Label safe_cell{"There was a safe cell", "안전한 칸이 있었어요"};
    constexpr Label better_guess{"There was a better guess", "더 나은 칸이 있었어요"};
    const Hint& instead = fatal.instead;
    if (instead.reason == Reason::first_click) {
        return {Label{"Plain bad luck", "운이 나빴어요"}(in),
                Label{"The very first click was a mine.", "첫 클릭이 지뢰였어요."}(in)};
    }
    if (fatal.certain_mine && !instead.is_guess()) {
        return {Label{"That cell had to be a mine", "그 칸은 지뢰가 확실했어요"}(in),
                (fatal.certain_mine->empty()
                     ? Label{"The count of mines proves it. The ticked cell was safe.",
                             "남은 지뢰 수로 알 수 있어요. ✓ 칸은 안전했어요."}
                     : Label{"The framed numbers prove it. The ticked cell was safe.",
                             "테두리가 있는 숫자를 보세요. ✓ 칸은 안전했어요."})(in)};
    }
    if (instead.reason == Reason::mine_count) {
        return {safe_cell(in), Label{"The count of mines proves the ticked one.",
                                     "전체 지뢰 수를 따져 보면 ✓ 칸이 안전해요."}(in)};
    }
    if (!instead.is_guess()) {
        return {safe_cell(in), Label{"It has a tick. Look at the framed numbers.",
                                     "✓ 칸은 안전했어요. 테두리가 있는 숫자를 보세요."}(in)};
    }
    if (!instead.exact) {
        return {Label{"That was a tangle", "아주 어려운 판이었어요"}(in),
                Label{"It is too hard to tell whether any cell was safe.",
                      "안전한 칸이 있었는지 알 수 없을 만큼 복잡했어요."}(in)};
    }
    if (fatal.risk == 1) {
        return {better_guess(in),
                Phrase<Text>{"That cell had to be a mine. The marked one had a risk of {}.",
                             "그 칸은 지뢰가 확실했어요. 표시한 칸은 지뢰일 확률이 {}였어요."}(
                    in, percent(instead.risk))};
    }
    if (fatal.was_sound()) {
        return {
            Label{"You had to guess, and chose well", "찍을 수밖에 없었고, 선택은 좋았어요"}(in),
            Phrase<Text>{"Its risk was {}.", "지뢰일 확률은 {}였어요."}(in, percent(fatal.risk))};
    }
    return {better_guess(in), Phrase<Text, Text>{"Risk: {}, and {} for the marked cell.",
                                                 "지뢰일 확률이 그 칸은 {}, 표시한 칸은 {}였어요."}(
                                  in, percent(fatal.risk), percent(instead.risk))};
}

std::string describe(Language in, const Contradiction& contradiction) {
    if (contradiction.cause == Contradiction::Cause::mine_count) {
        return Label{"The position is impossible: its numbers do not fit the count of mines.",
                     "불가능한 판입니다. 숫자가 전체 지뢰 수와 맞지 않습니다."}(in);
    }
    if (contradiction.number) {
        return Phrase<Text>{"The position is impossible: the number at {} cannot be satisfied.",
                            "불가능한 판입니다. {} 칸의 숫자를 만족할 수 없습니다."}(
            in, to_text(*contradiction.number));
    }
    return Label{"The position is impossible: its numbers contradict each other.",
                 "불가능한 판입니다. 숫자가 서로 맞지 않습니다."}(in);
}

}  // namespace noripan::mines
