#include "games/tictactoe/text/game.hpp"

namespace noripan::tictactoe {
namespace {

constexpr std::array rules{
    Label{"O and X take turns to mark a cell, and O goes first. Three in a row, a column or a "
          "diagonal wins. A full board is a draw.",
          "O와 X가 번갈아 한 칸씩 표시하며 O가 먼저 둬요. 가로, 세로, 대각선으로 세 칸을 먼저 "
          "이으면 이기고, 판이 다 차면 무승부예요."},
    Label{"Chick sees only its own wins. Cat also blocks yours, but falls for a double threat. Owl "
          "never loses.",
          "병아리는 자기가 이기는 수만 봐요. 고양이는 상대의 수도 막지만 양쪽을 노리는 수에는 "
          "당해요. 부엉이는 절대 지지 않아요."},
};

constexpr std::array keys{
    KeyHelp{{"Click", "클릭"}, {"Mark a cell", "칸에 표시하기"}},
    KeyHelp{{"Arrows, Enter", "방향키, Enter"},
            {"Choose a cell and mark it", "칸을 골라 표시하기"}},
};

constexpr std::array characters{
    Character{"tictactoe/level/easy",
              Portrait::chick,
              {"Chick", "병아리"},
              {"I only look at my own marks. Cheep!", "내 것만 보고 둬요. 삐약!"},
              {"I won? Cheep cheep!", "내가 이겼어요? 삐약삐약!"},
              {"Oh! I never saw that.", "앗, 그건 못 봤어요."}},
    Character{
        "tictactoe/level/normal",
        Portrait::cat,
        {"Cat", "고양이"},
        {"I block one line. Two at once is too many.", "한 줄은 꼭 막아요. 두 줄은 못 막지만요."},
        {"Purr. Caught you.", "야옹, 잡았다!"},
        {"Two lines at once? No fair!", "두 줄을 한꺼번에 노리다니!"}},
    Character{
        "tictactoe/level/perfect",
        Portrait::owl,
        {"Owl", "부엉이"},
        {"I have never lost. Can you make it a draw?", "한 번도 진 적이 없어요. 비길 수 있을까요?"},
        {"One slip is all I need.", "실수 한 번이면 충분해요."},
        {"How did you do that?", "어떻게 한 거예요?"}}};

constexpr std::array statistics{duel_words::wins_of<Side::first>({"O won", "O 승리"}),
                                duel_words::wins_of<Side::second>({"X won", "X 승리"})};

}  // namespace

constexpr About about{.name = {"Tic-tac-toe", "틱택토"},
                      .presets = duel_words::presets,
                      .reveal_switch = {"Answers", "정답"},
                      .rules = rules,
                      .keys = keys,
                      .analysis_switch = {"Threats", "노림수"},
                      .characters = characters,
                      .statistics = statistics};

std::string describe(Language in, const Slip& slip) {
    constexpr std::array cells{
        Label{"top left", "왼쪽 위"},        Label{"top middle", "가운데 위"},
        Label{"top right", "오른쪽 위"},     Label{"middle left", "왼쪽 가운데"},
        Label{"centre", "한가운데"},         Label{"middle right", "오른쪽 가운데"},
        Label{"bottom left", "왼쪽 아래"},   Label{"bottom middle", "가운데 아래"},
        Label{"bottom right", "오른쪽 아래"}};
    return Phrase<int, std::string>{"Move {} decided it. The {} would have saved you.",
                                    "{}수째가 승부처였어요. {}에 뒀다면 지지 않았어요."}(
        in, slip.move, cells[GridSize{3, 3}.index_of(slip.better)](in));
}

std::string describe(Language in, const Game::Setup& setup) {
    if (!setup.seats.computer) {
        return "";
    }
    return characters[static_cast<int>(setup.seats.computer->level)].name(in) + " · " +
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
    return Label{"That cell is taken.", "이미 표시한 칸이에요."}(in);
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
        return Phrase<std::string_view>{"{} wins!", "{}가 이겼어요!", "{}님의 승리!"}(
            in, mark_names[*winner]);
    }
    return duel_words::drawn(in);
}

}  // namespace noripan::tictactoe
