#include "games/omok/text/course.hpp"

#include "games/omok/solver/exercises/openings.hpp"
#include "games/omok/text/game.hpp"

namespace noripan::omok {
namespace {

struct OpeningWords {
    Label task;
    Label fault;
    Label praise;
};

const OpeningWords& opening_words(const Exercise<Game>& exercise) {
    // By idea.
    static constexpr std::array<OpeningWords, 3> all{{
        {{"Play Black in the very middle.", "흑으로 한가운데에 두세요."},
         {"Look for the point that is as far from every edge as can be.",
          "어느 가장자리에서도 가장 먼 자리를 찾아보세요."},
         {"From there you can go every way.", "여기서는 어느 쪽으로든 뻗을 수 있어요."}},
        {{"Play White so that it touches Black's stone.", "백으로 흑돌에 붙여 두세요."},
         {"That is too far away. Take one of the eight points round Black's stone.",
          "너무 멀어요. 흑돌을 둘러싼 여덟 자리 중에서 골라 보세요."},
         {"Now Black cannot grow that way.", "이제 흑은 그쪽으로 뻗지 못해요."}},
        {{"Play Black and make two open twos at once.", "흑으로 열린 2를 한 번에 둘 만드세요."},
         {"Look for a point that has a free line to each of Black's stones.",
          "두 흑돌과 모두 막힘없이 이어지는 자리를 찾아보세요."},
         {"Each two can become an open three, and White cannot block both.",
          "둘 다 열린 3이 될 수 있어요. 백은 한 번에 다 막지 못해요."}},
    }};
    const State& state = exercise.state;
    const State start = state_along(state.rules, state.start, {});
    return all[static_cast<int>(opening_idea(start.position))];
}

std::string fault_words(Language in, const Exercise<Game>& exercise, const Feedback& feedback) {
    using Sentence = Phrase<std::string, std::string>;
    const std::string other = colour_name(in, opponent(exercise.state.position.to_move()));
    const std::string answer =
        feedback.answers.empty() ? "" : in_capitals(feedback.answers.front());
    switch (feedback.kind) {
    case Feedback::Kind::escapes:
        return Sentence{"{} answers at {}, and no forced win is found after that.",
                        "{}이 {} 자리에 받으면 이기는 길이 보이지 않아요."}(in, other, answer);
    case Feedback::Kind::loses:
        return Sentence{"Then {} plays {} and wins.", "그러면 {}이 {} 자리에 두어 이겨요."}(
            in, other, answer);
    case Feedback::Kind::only_delays:
        return Sentence{"{} blocks that four, and still threatens to win at {}.",
                        "{}이 그 4를 막고 나면 {} 자리의 위협이 그대로 남아요."}(in, other, answer);
    case Feedback::Kind::undecided:
        return Label{"That is too deep to tell. Look for a move that must be answered.",
                     "너무 깊어서 판단하지 못했어요. 상대가 꼭 받아야 하는 수를 찾아보세요."}(in);
    case Feedback::Kind::slower:
        return Label{"That wins too, but there is a quicker way.",
                     "그 수로도 이기지만, 더 빠른 길이 있어요."}(in);
    case Feedback::Kind::misses_five:
        return Label{"You can make five right now.", "지금 바로 다섯을 이을 수 있어요."}(in);
    default: break;
    }
    if (exercise.task.aim == Task::Aim::ban) {
        return Label{"Black may play there.", "거기는 흑이 둘 수 있어요."}(in);
    }
    return Label{"That is no open three: one more stone must make four with both ends free.",
                 "열린 3이 아니에요. 한 수 더 두면 양쪽이 트인 4가 되어야 해요."}(in);
}

std::string praise(Language in, Task::Aim aim, const Feedback& feedback) {
    using enum Advice::Purpose;
    const Advice::Purpose made = feedback.purpose;
    const bool defends = made == blocks_four || made == blocks_three || made == prevents_fork;
    const bool is_defence = aim == Task::Aim::defend || aim == Task::Aim::parry;
    if (is_defence && !defends) {
        return Label{"That holds: no forced win is left.",
                     "막았어요. 상대가 이기는 길이 사라졌어요."}(in);
    }
    if (!is_defence && made > makes_three) {
        return Label{"A quiet move, but it threatens to win.",
                     "조용한 수지만 승리를 노리고 있어요."}(in);
    }
    return describe(in, Advice{feedback.tried, made});
}

}  // namespace

Comment task_of(Language in, const Exercise<Game>& exercise) {
    if (exercise.task.aim == Task::Aim::open) {
        return {opening_words(exercise).task(in)};
    }
    // By aim.
    constexpr std::array<Phrase<std::string>, 6> tasks{{
        {"Play {} and win.", "{}으로 두어 이기세요."},
        {"Play {} and win.", "{}으로 두어 이기세요."},
        {"Play {} and stop the other side's win.", "{}으로 두어 상대의 승리를 막으세요."},
        {"Play {} and stop the other side's win.", "{}으로 두어 상대의 승리를 막으세요."},
        {"Play {} and make an open three.", "{}으로 열린 3을 만드세요."},
        {"Click the point that {} may not play.", "{}이 둘 수 없는 자리를 누르세요."},
    }};
    const State& state = exercise.state;
    return {tasks[static_cast<int>(exercise.task.aim)](in, colour_name(in, state.start.to_move))};
}

Comment comment_on(Language in, const Exercise<Game>& exercise, const Judgement<Game>& judgement) {
    using Kind = Highlight::Kind;
    const Feedback& feedback = judgement.feedback;
    if (feedback.foul) {
        return {describe(in, refusal_for(*feedback.foul)), {{feedback.tried, Kind::good}}};
    }
    if (exercise.task.aim == Task::Aim::open) {
        const OpeningWords& said = opening_words(exercise);
        return feedback.kind == Feedback::Kind::fine
                   ? Comment{said.praise(in)}
                   : Comment{said.fault(in), {{feedback.tried, Kind::bad}}};
    }
    if (feedback.kind == Feedback::Kind::fine) {
        return {praise(in, exercise.task.aim, feedback)};
    }
    Comment comment{fault_words(in, exercise, feedback)};
    if (judgement.ruling == Ruling::wrong) {
        comment.highlights.push_back({feedback.tried, Kind::bad});
        for (int number = 1; const Cell point : feedback.answers) {
            // The other side's moves are current, and the player's forced answers waiting.
            comment.highlights.push_back(
                {point, number % 2 == 1 ? Kind::current : Kind::waiting, std::to_string(number)});
            ++number;
        }
    }
    return comment;
}

std::string_view lesson_for(const Assessment& hint, const Game::Visible& /*game*/) {
    using enum Advice::Purpose;
    switch (hint.advice ? hint.advice->purpose : opens) {
    case makes_five: return "five";
    case blocks_four: return "block-four";
    case makes_open_four: return "open-four";
    case makes_four_three: return "four-three";
    case makes_double_three: return "double-three";
    case blocks_three: return "block-three";
    case makes_double_four:
    case makes_four: return "chain";
    case makes_three: return "three";
    case prevents_fork: return "prevent";
    default: return "";
    }
}

}  // namespace noripan::omok
