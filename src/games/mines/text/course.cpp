#include "games/mines/text/course.hpp"

#include "games/mines/text/solver.hpp"

namespace noripan::mines {
namespace {

std::string task_words(Language in, const Task& task) {
    const auto left = static_cast<int>(task.targets.size());
    switch (task.goal) {
    case Task::Goal::open:
        return Counted{"Open {} safe cell.", {"Open {} safe cells.", "안전한 칸 {}개를 여세요."}}(
            in, left);
    case Task::Goal::flag:
        return Counted{
            "Flag {} certain mine: right-click, hold or Space.",
            {"Flag {} certain mines: right-click, hold or Space.",
             "확실한 지뢰 {}개에 깃발을 꽂으세요. (오른쪽 클릭, 길게 누르기, 스페이스)"}}(in, left);
    case Task::Goal::chord:
        return Counted{"Open {} safe cell by clicking a number.",
                       {"Open {} safe cells by clicking numbers.",
                        "숫자를 눌러서 안전한 칸 {}개를 여세요."}}(in, left);
    case Task::Goal::find:
        return Counted{"Find {} cell that is certain to be safe, and click it.",
                       {"Find {} cells that are certain to be safe, and click them.",
                        "확실히 안전한 칸 {}개를 찾아 누르세요."}}(in, left);
    case Task::Goal::find_one:
        return Label{"Open a cell that is certain to be safe.",
                     "확실히 안전한 칸을 하나 여세요."}(in);
    case Task::Goal::guess: break;
    }
    return Label{"Click one of the safest cells.", "가장 덜 위험한 칸을 하나 누르세요."}(in);
}

std::string why_certain(Language in, const State& state, const Feedback& feedback) {
    const bool mine = feedback.risk == 1;
    if (feedback.numbers.empty()) {
        return (mine ? Label{"The count of mines works out only with a mine there.",
                             "남은 지뢰 수를 맞추려면 그 칸이 지뢰여야 해요."}
                     : Label{"The count of mines leaves none for that cell.",
                             "남은 지뢰 수를 따져 보면 그 칸에는 지뢰가 없어요."})(in);
    }
    if (feedback.numbers.size() == 1) {
        const Cell number = feedback.numbers.front();
        const int shown = state.ground[number].mines_around;
        if (!mine) {
            return Phrase<int>{"The yellow {} has all its mines, so that cell is safe.",
                               "노란 {}의 지뢰는 다 찾았어요. 그래서 그 칸은 안전해요."}(in, shown);
        }
        return shown == 1
                   ? Label{"The yellow 1 has just one closed cell beside it. So that is the mine!",
                           "노란 1 옆에 안 열린 칸은 하나뿐이에요. 그래서 지뢰예요!"}(in)
                   : Phrase<int>{"The yellow {0} has just {0} closed cells beside it. So they are "
                                 "all mines!",
                                 "노란 {0} 옆에 안 열린 칸은 {0}개뿐이에요. 그래서 모두 지뢰예요!"}(
                         in, shown);
    }
    return (mine ? Label{"The yellow numbers together force a mine there.",
                         "노란 숫자들을 함께 보면 그 칸은 지뢰예요."}
                 : Label{"That cell is safe: the yellow numbers have their mines elsewhere.",
                         "그 칸은 안전해요. 노란 숫자들의 지뢰는 다른 칸에 있어요."})(in);
}

std::string verdict_words(Language in, const Exercise<Game>& exercise,
                          const Judgement<Game>& judgement) {
    using Sentence = Phrase<std::string>;
    const Task::Goal goal = exercise.task.goal;
    const Feedback& feedback = judgement.feedback;
    const double risk = feedback.risk;
    // The first lessons know one number at a time, and neither chances nor the count of mines.
    if (judgement.ruling == Ruling::wrong && feedback.numbers.size() != 1 &&
        (goal == Task::Goal::flag || goal == Task::Goal::open || goal == Task::Goal::chord)) {
        return (goal == Task::Goal::flag ? Label{"The numbers do not say that this cell is a mine. "
                                                 "Look at the cells around them again.",
                                                 "숫자를 보면 그 칸이 지뢰라고 할 수 없어요. 숫자 "
                                                 "둘레의 칸을 다시 세어 보세요."}
                                         : Label{"The numbers do not say that this cell is safe. "
                                                 "Look at the cells around them again.",
                                                 "숫자를 보면 그 칸이 안전하다고 할 수 없어요. "
                                                 "숫자 둘레의 칸을 다시 세어 보세요."})(in);
    }
    if (risk == 0 || risk == 1) {
        return why_certain(in, exercise.state, feedback);
    }
    if (goal != Task::Goal::guess) {
        return Sentence{"That is only a guess: its chance of a mine is {}.",
                        "그 칸은 확실하지 않아요. 지뢰일 확률이 {}예요."}(in, percent(risk));
    }
    return (judgement.ruling == Ruling::wrong
                ? Sentence{"Its chance of a mine is {}. There is a safer cell.",
                           "지뢰일 확률이 {}예요. 더 안전한 칸이 있어요."}
                : Sentence{"Its chance of a mine is {}, and none is lower.",
                           "지뢰일 확률이 {}로 가장 낮아요."})(in, percent(risk));
}

}  // namespace

Comment task_of(Language in, const Exercise<Game>& exercise) {
    Comment comment{task_words(in, exercise.task)};
    for (const Cell cell : exercise.task.found) {
        comment.highlights.push_back({cell, Highlight::Kind::good});
    }
    return comment;
}

Comment comment_on(Language in, const Exercise<Game>& exercise, const Judgement<Game>& judgement) {
    const Feedback& feedback = judgement.feedback;
    switch (feedback.kind) {
    case Feedback::Kind::none: return {};
    case Feedback::Kind::flag_instead:
        return {Label{
            "Only flags for now. Use the right button, or press the flag above the board first.",
            "지금은 깃발만 꽂아요. 오른쪽 버튼을 쓰거나, 판 위의 깃발 버튼을 먼저 누르세요."}(in)};
    case Feedback::Kind::chord_instead:
        return {Label{"This time click a number that has all its flags.",
                      "이번에는 깃발을 다 꽂은 숫자를 눌러 보세요."}(in)};
    case Feedback::Kind::judged: break;
    }
    Comment comment{verdict_words(in, exercise, judgement)};
    for (const Cell number : feedback.numbers) {
        comment.highlights.push_back({number, Highlight::Kind::waiting});
    }
    comment.highlights.push_back({feedback.cell, judgement.ruling == Ruling::wrong
                                                     ? Highlight::Kind::bad
                                                     : Highlight::Kind::good});
    return comment;
}

}  // namespace noripan::mines
