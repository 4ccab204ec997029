#include "games/baseball/text/course.hpp"

#include <fmt/ranges.h>

#include "games/baseball/text/coach.hpp"
#include "games/baseball/text/game.hpp"

namespace noripan::baseball {
namespace {

/// "0, 2 to 6, 9"
std::string digit_list(Language in, std::string_view digits) {
    std::string list;
    while (!digits.empty()) {
        std::size_t run = 1;
        while (run < digits.size() && digits[run] == digits[run - 1] + 1) {
            ++run;
        }
        run = run > 3 ? run : 1;
        list += list.empty() ? "" : ", ";
        list += run > 1 ? Phrase<char, char>{"{} to {}", "{}~{}"}(in, digits[0], digits[run - 1])
                        : std::string(1, digits[0]);
        digits.remove_prefix(run);
    }
    return list;
}

std::string fault_words(Language in, const Exercise<Game>& exercise, const Feedback& feedback) {
    using Digits = std::string;
    const std::string score = on_scoreboard(feedback.score);
    switch (exercise.task.goal) {
    case Task::Goal::score:
        // The first step comes before balls are explained.
        if (exercise.task.score.balls == 0) {
            return Label{
                "The lines show which digits you took from the secret. Take just one, and keep its "
                "place.",
                "정답에서 가져온 숫자에 선이 그어져요. 하나만 가져와서 같은 자리에 두세요."}(in);
        }
        return Phrase<Digits>{"That scores {}. The lines show which digits count.",
                              "판정: {}. 어느 숫자가 맞았는지 선을 보세요."}(in, score);
    case Task::Goal::out:
        return Phrase<Digits, Digits>{"{} may still be in: {} fits every score.",
                                      "{}: 아직 지울 수 없어요. {}도 판정에 다 맞아요."}(
            in, feedback.tried, feedback.example);
    case Task::Goal::in:
        return Phrase<Digits, Digits>{"{} need not be in: {} fits every score.",
                                      "{}: 없을 수도 있어요. {}도 판정에 다 맞아요."}(
            in, feedback.tried, feedback.example);
    case Task::Goal::secret:
        return Phrase<Digits, int, Digits>{"If it were {}, try {} would have scored {}.",
                                           "정답이 {}일 때는 {}회에 {} 판정이 나와야 해요."}(
            in, feedback.tried, feedback.row, score);
    case Task::Goal::probe: break;
    }
    return Phrase<Digits, Digits, Digits>{
        "{} and {} would both score {}, so you still could not tell.",
        "후보 {}, {} 모두 판정이 같아서({}) 가려낼 수 없어요."}(in, feedback.example,
                                                                feedback.other_example, score);
}

}  // namespace

Comment task_of(Language in, const Exercise<Game>& exercise) {
    const Task& task = exercise.task;
    const auto left = static_cast<int>(task.digits.size());
    switch (task.goal) {
    case Task::Goal::score:
        if (task.score.balls == 0) {
            return {Label{"Pitch one strike: keep one digit of the secret in its place, and choose "
                          "two that it lacks.",
                          "스트라이크 하나를 만들어요. 정답의 숫자 하나는 제자리에 두고, 둘은 "
                          "정답에 없는 숫자로 던지세요."}(in)};
        }
        return {
            Phrase<std::string, std::string>{"Type three digits that score {} and {}, then Enter.",
                                             "{} {}가 나오는 숫자를 던지세요."}(
                in, Counted{"{} ball", {"{} balls", "{}볼"}}(in, task.score.balls),
                Counted{"{} strike", {"{} strikes", "{}스트라이크"}}(in, task.score.strikes))};
    case Task::Goal::out:
        return {Counted{"Press {} digit that cannot be in the secret.",
                        {"Press {} digits that cannot be in the secret.",
                         "정답에 없는 숫자 {}개를 누르세요."}}(in, left)};
    case Task::Goal::in:
        return {Counted{"Press {} digit that must be in the secret.",
                        {"Press {} digits that must be in the secret.",
                         "정답에 꼭 들어가는 숫자 {}개를 누르세요."}}(in, left)};
    case Task::Goal::secret:
        return {Label{"Pitch the one secret that fits every score.",
                      "판정에 모두 맞는 단 하나의 정답을 던지세요."}(in)};
    case Task::Goal::probe: break;
    }
    return {Label{"Pitch a guess whose score is sure to tell you the secret.",
                  "어떤 판정이 나와도 정답을 알 수 있는 숫자를 던지세요."}(in)};
}

Comment comment_on(Language in, const Exercise<Game>& exercise, const Judgement<Game>& judgement) {
    const Feedback& feedback = judgement.feedback;
    if (judgement.ruling == Ruling::wrong) {
        Comment comment{fault_words(in, exercise, feedback)};
        for (int place = 0; feedback.row > 0 && place < exercise.state.rules.digits; ++place) {
            comment.highlights.push_back({DigitPlace{Side::first, feedback.row, place}.cell()});
        }
        return comment;
    }
    if (judgement.ruling == Ruling::aside) {
        return {};
    }
    // By goal.
    constexpr std::array<Phrase<std::string>, 5> merits{{
        {"{} gets that score.", "{}: 바로 그 판정이에요."},
        {"No secret with a {} fits.", "{}: 정답에 없는 숫자예요."},
        {"Every secret that fits has a {}.", "{}: 꼭 들어가는 숫자예요."},
        {"Only {} fits every score.", "판정에 다 맞는 건 {}뿐이에요."},
        {"Each secret would score {} differently.", "{}: 후보마다 판정이 다르게 나와요."},
    }};
    return {merits[static_cast<int>(exercise.task.goal)](in, feedback.tried)};
}

std::string_view lesson_for(const Advice& hint, const Visible& game) {
    const Deduction& known = hint.deduction;
    if (game.awaits_secret || !hint.conflict.empty() || game.sheets[game.to_move].tries.empty()) {
        return "";
    }
    if (hint.candidates == 1 || (known.in.empty() && known.out.empty() && hint.can_win)) {
        return "together";
    }
    if (!trim(known.fixed).empty() && hint.can_win) {
        return "places";
    }
    if (!hint.can_win && known.in.empty() == known.out.empty()) {
        return "probe";
    }
    return known.in.empty() ? "out" : "in";
}

std::string describe(Language in, const Deduction& known) {
    using Sentence = Phrase<std::string>;
    std::vector<std::string> sentences;
    if (!known.out.empty()) {
        sentences.push_back((known.out.size() == 1 ? Sentence{"{} is out.", "없는 숫자: {}."}
                                                   : Sentence{"{} are out.", "없는 숫자: {}."})(
            in, digit_list(in, known.out)));
    }
    std::string loose = known.in;
    std::erase_if(loose, [&](char digit) { return known.fixed.find(digit) != std::string::npos; });
    if (!loose.empty()) {
        sentences.push_back(
            Sentence{"{} must be in.", "있는 숫자: {}."}(in, digit_list(in, loose)));
    }
    for (std::size_t place = 0; place < known.fixed.size(); ++place) {
        if (known.fixed[place] != ' ') {
            sentences.push_back(Phrase<char, std::string>{"{} is {}.", "{1} 자리: {0}."}(
                in, known.fixed[place], words::places[place](in)));
        }
    }
    return sentences.empty() ? Label{"No digit is settled yet.", "아직 확실한 숫자는 없어요."}(in)
                             : fmt::format("{}", fmt::join(sentences, " "));
}

std::string explain(Language in, const Advice& advice) {
    if (advice.candidates <= 1) {
        return describe(in, advice);
    }
    const std::string known = describe(in, advice.deduction) + ' ';
    if (advice.most_left == 1) {
        return known + Phrase<std::string>{"Try {}: any score will tell you the secret.",
                                           "추천은 {}. 어떤 판정이 나와도 정답을 알 수 있어요."}(
                           in, advice.guess);
    }
    using Reason = Phrase<std::string, int, int>;
    constexpr Reason may_win{"Try {}: any score leaves at most {} of the {} secrets.",
                             "추천은 {0}. 어떤 판정이 나와도 후보 {2}개가 {1}개 이하로 줄어요."};
    constexpr Reason probes{"Try {}: it cannot win, but leaves at most {} of the {} secrets.",
                            "추천은 {0}. 정답일 수는 없지만 후보 {2}개를 {1}개 이하로 줄여요."};
    return known + (advice.can_win ? may_win : probes)(in, advice.guess, advice.most_left,
                                                       advice.candidates);
}

}  // namespace noripan::baseball
