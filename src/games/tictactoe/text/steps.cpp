#include "games/tictactoe/text/steps.hpp"

#include <algorithm>
#include <array>
#include <variant>

#include <fmt/format.h>

#include "base/parse.hpp"
#include "games/inarow/text/line_steps.hpp"

namespace noripan::tictactoe {
namespace {

constexpr std::array searching_lines{
    Label{"score each free cell", "빈칸마다 점수를 매긴다"},
    Label{"  if it wins: 1 + the cells left free", "  두어서 이기면: 1 + 남은 빈칸 수"},
    Label{"  if it fills the board: 0", "  판이 다 차면: 0"},
    Label{"  else: -(the best answer's score)", "  아니면: -(상대의 최고 점수)"},
    Label{"choose the highest score", "점수가 가장 높은 칸을 고른다"}};
constexpr Pseudocode searching{{"Look ahead", "수읽기"}, searching_lines, "tictactoe-search"};

Naming naming_in(const Game::State& state) {
    return {std::string(mark_names[opponent(state.position.to_move())]), to_text};
}

}  // namespace

std::string describe_move(Language in, Game /*game*/, Cell move) {
    return Phrase<std::string>{"Mark {}", "{}에 표시"}(in, to_text(move));
}

std::string describe(Language in, const ValuedMove& move) {
    constexpr std::array<Counted, 3> results{{
        {"loses in {} move", {"loses in {} moves", "{}수 만에 져요"}},
        {"draws in {} move", {"draws in {} moves", "{}수 만에 비겨요"}},
        {"wins in {} move", {"wins in {} moves", "{}수 만에 이겨요"}},
    }};
    return results[static_cast<int>(move.value)](in, move.moves);
}

std::string signed_score(const ValuedMove& move) {
    return move.score == 0 ? "0" : fmt::format("{:+}", move.score);
}

CodeLine code_of(const Game::State& /*state*/, const Game::RuleStep& step) {
    const auto* search = std::get_if<SearchStep>(&step);
    if (search == nullptr) {
        return line_code(std::get<LineStep>(step));
    }
    const ValuedMove& last = search->valued.back();
    const int line = last.moves > 1 ? 3 : (last.value == Value::win ? 1 : 2);
    return {&searching, search->chooses ? 4 : line};
}

std::string describe(Language in, const Game::State& state, const Game::RuleStep& step) {
    const auto* search = std::get_if<SearchStep>(&step);
    if (search == nullptr) {
        return line_sentence(in, state.position, std::get<LineStep>(step), naming_in(state));
    }
    using AboutMove = Phrase<std::string_view, std::string, std::string, std::string>;
    constexpr AboutMove tried{"If {0} marks {1} and both play their best, {0} {2}. Score: {3}.",
                              "{0}가 {1}에 두고 서로 최선을 다하면 {2}. 점수: {3}"};
    constexpr AboutMove chosen{"No cell scores more than {1}, with {3}. There {0} {2}.",
                               "{1} 칸의 점수가 가장 높아요({3}점). 거기 두면 {0}는 {2}."};
    const ValuedMove move = search->chooses
                                ? std::ranges::max(search->valued, {}, &ValuedMove::score)
                                : search->valued.back();
    return (search->chooses ? chosen : tried)(in, mark_names[state.position.to_move()],
                                              to_text(move.cell), describe(in, move),
                                              signed_score(move));
}

Picture picture_of(Language in, const Game::State& state, const Game::RuleStep& step) {
    const auto* search = std::get_if<SearchStep>(&step);
    if (search == nullptr) {
        return line_picture(in, state.position, std::get<LineStep>(step), naming_in(state));
    }
    const std::vector<Cell> marked =
        search->chooses ? best_among(search->valued) : std::vector{search->valued.back().cell};
    const auto kind = search->chooses ? Highlight::Kind::good : Highlight::Kind::current;
    Picture picture{.data = {{Label{"scores", "점수"}(in)}}};
    for (const ValuedMove& move : search->valued) {
        picture.highlights.push_back(
            {move.cell, std::ranges::count(marked, move.cell) > 0 ? kind : Highlight::Kind::waiting,
             signed_score(move)});
        picture.data.front().items.push_back(to_text(move.cell) + ": " + signed_score(move));
    }
    return picture;
}

}  // namespace noripan::tictactoe
