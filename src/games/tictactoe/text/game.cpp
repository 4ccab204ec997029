#include "games/tictactoe/text/game.hpp"

namespace noripan::tictactoe {
namespace {

constexpr std::array rules{
    Label{"O and X take turns to mark a cell, and O goes first. Three in a row, a column or a "
          "diagonal wins. A full board is a draw.",
          "O와 X가 번갈아 한 칸씩 표시하며 O가 먼저 둡니다. 가로, 세로, 대각선으로 세 칸을 먼저 "
          "이으면 이기고, 판이 다 차면 무승부입니다."},
    Label{"The easy computer sees only its own wins. The normal one also blocks yours, but falls "
          "for a double threat. The perfect one never loses.",
          "쉬움 난이도는 자기가 이기는 수만 봅니다. 보통 난이도는 상대의 수도 막지만 양쪽을 노리는 "
          "수에는 당합니다. 완벽 난이도는 절대 지지 않습니다."},
};

constexpr std::array keys{
    KeyHelp{{"Click", "클릭"}, {"Mark a cell", "칸에 표시하기"}},
    KeyHelp{{"Arrows, Enter", "방향키, Enter"},
            {"Choose a cell and mark it", "칸을 골라 표시하기"}},
};

}  // namespace

constexpr About about{
    {"Tic-tac-toe", "틱택토"}, duel_words::presets, {"Show answers", "정답 보기"}, rules, keys};

std::string describe(Language in, const Game::Setup& setup) {
    if (!setup.seats.computer) {
        return "";
    }
    return words::levels[static_cast<int>(setup.seats.computer->level)](in) + " · " +
           words::sides[number_of(opponent(setup.seats.computer->side))](in);
}

std::string describe_figures(Language in, Game /*game*/, const NamedFigures& figures) {
    const auto [moves, winner] = DuelFigures::from_names(figures);
    return winner ? duel_words::won_in(in, mark_names[*winner], moves)
                  : text::move_count(in, moves);
}

std::string describe(Language in, Game::Refusal refusal) {
    switch (refusal) {
    case Game::Refusal::game_over: return text::game_over(in);
    case Game::Refusal::outside: return text::off_the_board(in);
    case Game::Refusal::taken: break;
    }
    return Label{"That cell is taken.", "이미 표시한 칸입니다."}(in);
}

std::string describe(Language in, const DiagramError& error) {
    using Reason = DiagramError::Reason;
    switch (error.reason) {
    case Reason::unknown_sign:
        return Phrase<std::string>{
            "\"{}\" is not a cell. Use O, X, or a dot for a free one.",
            "알 수 없는 글자입니다: \"{}\". O, X, 빈칸은 점으로 적어 주세요."}(in, error.sign);
    case Reason::wrong_length:
        return Phrase<int>{"A position has nine cells, not {}.",
                           "아홉 칸이어야 하는데 {}칸입니다."}(in, error.cells);
    case Reason::mark_counts:
        return Phrase<int, int>{"O moves first, so O cannot have {} while X has {}.",
                                "O가 먼저 두므로 O가 {}개, X가 {}개일 수는 없습니다."}(
            in, error.first_marks, error.second_marks);
    case Reason::played_after_win: break;
    }
    return Label{"This position cannot arise: a move was made after a win.",
                 "승부가 난 뒤에 둔 수가 있어 나올 수 없는 판입니다."}(in);
}

std::string describe_end(Language in, const Position& position) {
    if (const auto winner = position.winner()) {
        return Phrase<std::string_view>{"{} wins!", "{}님의 승리!"}(in, mark_names[*winner]);
    }
    return duel_words::drawn(in);
}

}  // namespace noripan::tictactoe
