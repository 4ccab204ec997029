#include "games/inarow/text/line_steps.hpp"

#include <algorithm>
#include <array>

namespace noripan::inarow {
namespace {

/// In the order of LineStep::Kind, but for the second.
constexpr std::array checking_lines{
    Label{"make the move", "수를 둔다"},
    Label{"for each of the four directions", "네 방향마다"},
    Label{"  go both ways over your own", "  양쪽으로 내 것을 따라간다"},
    Label{"  stop at anything else", "  내 것이 아니면 멈춘다"},
    Label{"  if the row is long enough: a line", "  길이가 맞으면: 한 줄 완성"},
    Label{"a line wins; a full board draws", "한 줄이면 승리, 판이 차면 무승부"}};
constexpr Pseudocode checking{{"A line?", "줄 확인"}, checking_lines, "tictactoe-line"};

std::string name_of_direction(Language in, Cell direction, const Naming& naming) {
    direction.y *= naming.rows_go_up && direction.x != 0 ? -1 : 1;
    constexpr std::array names{Label{"Across", "가로"}, Label{"Up and down", "세로"},
                               Label{"Falling diagonal", "내려가는 대각선"},
                               Label{"Rising diagonal", "올라가는 대각선"}};
    return names[std::ranges::find(directions, direction) - directions.begin()](in);
}

bool makes_line(const Position& position, const Line& row) {
    return position.goal().met_by(row.length(), opponent(position.to_move()));
}

std::string about_row(Language in, const Position& position, const LineStep& step,
                      const Naming& naming) {
    using AboutCell = Phrase<std::string>;
    const int length = step.row.length();
    if (step.kind == LineStep::Kind::measure) {
        using AboutLength = Phrase<int, int>;
        constexpr AboutLength met{"{0} in a row. That is a line.",
                                  "{0}개가 이어졌어요. 한 줄 완성이에요."};
        constexpr AboutLength missed{"{} in a row, but a line needs {}.",
                                     "{}개가 이어졌지만 {}개여야 해요."};
        constexpr AboutLength over{"{} in a row, but a line is exactly {}.",
                                   "{}개가 이어졌지만 정확히 {}개여야 해요."};
        const AboutLength& otherwise = length > position.goal().length ? over : missed;
        return (makes_line(position, step.row) ? met : otherwise)(in, length,
                                                                  position.goal().length);
    }
    if (!position.marks().size().contains(step.cell)) {
        return Label{"the board ends here, and so does the row.", "판의 끝이라 여기서 멈춰요."}(in);
    }
    if (step.kind == LineStep::Kind::extend) {
        return Phrase<std::string, std::string, int>{"{} is {} too, which makes {}.",
                                                     "{} 자리도 {}, 이제 {}개예요."}(
            in, naming.cell(step.cell), naming.mover, length);
    }
    return (position.marks()[step.cell]
                ? AboutCell{"{} is the other side's, so the row stops.",
                            "{} 자리는 상대 것이라 멈춰요."}
                : AboutCell{"{} is empty, so the row stops.", "{} 자리는 비어 있어서 멈춰요."})(
        in, naming.cell(step.cell));
}

}  // namespace

CodeLine line_code(const LineStep& step) {
    return {&checking, step.kind == LineStep::Kind::place ? 0 : static_cast<int>(step.kind) + 1};
}

std::string line_sentence(Language in, const Position& position, const LineStep& step,
                          const Naming& naming) {
    if (step.kind == LineStep::Kind::place) {
        return Phrase<std::string, std::string>{
            "{} plays {}. Only a line through the new move can be new.",
            "{}의 수: {}. 새로 생기는 줄은 반드시 이 자리를 지나요."}(in, naming.mover,
                                                                      naming.cell(step.cell));
    }
    if (step.kind != LineStep::Kind::judge) {
        return name_of_direction(in, step.direction, naming) + ": " +
               about_row(in, position, step, naming);
    }
    if (position.winner()) {
        return Phrase<std::string>{"There is a line, so {} wins.",
                                   "한 줄을 만들었으니 {}의 승리예요."}(in, naming.mover);
    }
    return (position.over() ? Label{"There is no line and the board is full: a draw.",
                                    "줄이 없고 판이 다 차서 비겼어요."}
                            : Label{"There is no line, so the other side moves.",
                                    "완성된 줄이 없으니 상대 차례예요."})(in);
}

Picture line_picture(Language in, const Position& position, const LineStep& step,
                     const Naming& naming) {
    using Kind = Highlight::Kind;
    if (step.kind == LineStep::Kind::place || step.kind == LineStep::Kind::judge) {
        return {{{step.cell}}};
    }
    const bool measured = step.kind == LineStep::Kind::measure;
    Picture picture{.data = {{Label{"row", "이어진 자리"}(in)}}};
    for (int place = 0; place < step.row.length(); ++place) {
        const Cell cell = step.row.from + step.direction * place;
        picture.highlights.push_back(
            {cell, measured && makes_line(position, step.row) ? Kind::good : Kind::waiting});
        picture.data.front().items.push_back(naming.cell(cell));
    }
    if (!measured && position.marks().size().contains(step.cell)) {
        picture.highlights.push_back(
            {step.cell, step.kind == LineStep::Kind::stop ? Kind::bad : Kind::current});
    }
    return picture;
}

}  // namespace noripan::inarow
