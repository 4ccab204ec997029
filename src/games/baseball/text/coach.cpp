#include "games/baseball/text/coach.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace noripan::baseball {

std::string describe(Language in, const Advice& advice) {
    using Text = std::string;
    if (!advice.conflict.empty()) {
        std::vector<int> numbers = advice.conflict;
        for (int& number : numbers) {
            ++number;
        }
        const int last = numbers.back();
        numbers.pop_back();
        return Phrase<Text, int>{
            "Tries {} and {} contradict each other: no secret fits them. Correct one.",
            "{}, {}번째 시도가 서로 맞지 않아 가능한 정답이 없어요. 하나를 고쳐 주세요."}(
            in, fmt::format("{}", fmt::join(numbers, ", ")), last);
    }
    if (advice.candidates == 1) {
        return Phrase<Text>{"It must be {}.", "정답을 찾았어요: {}", "정답은 {}입니다."}(
            in, advice.guess);
    }
    if (advice.proof == Advice::Proof::optimal) {
        return Phrase<Text, int>{"Guess {}: proved best ({} secrets left).",
                                 "추천: {} (후보 {}개, 증명된 최선의 수)"}(in, advice.guess,
                                                                           advice.candidates);
    }
    if (advice.proof == Advice::Proof::optimal_within) {
        return Phrase<Text, int, int>{
            "Guess {0}: proved best for finishing by try {2} ({1} secrets left).",
            "추천: {} (후보 {}개, {}번 안에 끝내는 최선의 수)"}(in, advice.guess, advice.candidates,
                                                                advice.within);
    }
    return Phrase<Text, int>{"Guess {}: the best found ({} secrets left).",
                             "추천: {} (후보 {}개, 찾아본 것 중 최선)"}(in, advice.guess,
                                                                        advice.candidates);
}

std::string describe(Language in, const TryReview& review, std::string_view guess) {
    // The coach too plays a guess that cannot win, when it tells more.
    const Label cannot_win = review.coach == guess ? Label{"a good probe", "좋은 탐색 수"}
                                                   : Label{"could not be it", "정답일 수 없는 수"};
    const std::string possible =
        (review.could_have_won ? Label{"was possible", "정답 가능"} : cannot_win)(in);
    const std::string coach = review.coach == guess
                                  ? Label{"coach agrees", "코치와 같음"}(in)
                                  : Phrase<std::string>{"coach: {}", "코치: {}"}(in, review.coach);
    return Phrase<int, int, std::string, std::string>{
        "{} → {} left · {} · {}", "후보 {} → {}개 · {} · {}"}(in, review.before, review.after,
                                                              possible, coach);
}

}  // namespace noripan::baseball
