#include "games/mines/text/speed.hpp"

#include "games/mines/text/course.hpp"

namespace noripan::mines {
namespace {

double seconds_waited(const SpeedTip& tip) {
    return std::chrono::duration<double>(tip.wait).count();
}

/// Of a pause: in a word or two, and in a sentence.
std::pair<Label, Label> cause_of(const SpeedTip& tip) {
    if (tip.pattern == "safe") {
        return {{"one number", "숫자 하나"},
                {"One number at a time was enough.", "숫자를 하나씩만 보면 되는 수였어요."}};
    }
    if (tip.pattern == "travel") {
        return {{"a long way", "먼 이동"},
                {"It was easy, but far from the last.", "쉬운 수였지만 앞의 수에서 멀었어요."}};
    }
    const Lesson* lesson = course.find(tip.pattern);
    if (lesson == nullptr) {
        return {{"a pause", "멈칫"}, {"", ""}};
    }
    return {tip.pattern == "guessing" ? Label{"a guess", "찍기"} : lesson->title, lesson->gist};
}

}  // namespace

std::string name_of(Language in, const SpeedTip& tip) {
    using enum SpeedTip::Kind;
    switch (tip.kind) {
    case idle_clicks:
        return Counted{"{} idle click", {"{} idle clicks", "헛클릭 {}번"}}(in, tip.clicks);
    case unused_flag: return Label{"Unused flag", "쓰지 않은 깃발"}(in);
    case wrong_flag: return Label{"Wrong flag", "틀린 깃발"}(in);
    case shorter_way:
        return Phrase<std::ptrdiff_t>{"A chord saves {}", "양쪽 클릭이면 {}번 절약"}(
            in, std::ssize(tip.others) - tip.clicks);
    case pause: break;
    }
    return Phrase<double, std::string>{"{:.1f} s: {}", "{:.1f}초: {}"}(in, seconds_waited(tip),
                                                                       cause_of(tip).first(in));
}

std::string describe(Language in, const SpeedTip& tip) {
    using enum SpeedTip::Kind;
    switch (tip.kind) {
    case idle_clicks:
        return Counted{"{} click did nothing before the next move.",
                       {"{} clicks did nothing before the next move.",
                        "다음 수 앞의 클릭 {}번은 아무 일도 하지 않았어요."}}(in, tip.clicks);
    case unused_flag:
        return Label{"No chord uses the next flag, so it only costs a click.",
                     "다음 깃발은 양쪽 클릭에 쓰이지 않아서 클릭만 한 번 늘어요."}(in);
    case wrong_flag:
        return Label{"The next flag is on a safe cell.", "다음 깃발은 안전한 칸에 꽂았어요."}(in);
    case shorter_way:
        return Phrase<std::size_t, int>{
            "You opened these {} cells one by one. A chord on the framed number takes {}, with its "
            "flags.",
            "이 {}칸을 하나씩 열었어요. 표시한 숫자에서 양쪽 클릭을 하면 깃발까지 {}번이에요."}(
            in, tip.others.size(), tip.clicks);
    case pause: break;
    }
    return Phrase<double>{"The next move took {:.1f} s. ", "다음 수에 {:.1f}초 걸렸어요. "}(
               in, seconds_waited(tip)) +
           cause_of(tip).second(in);
}

}  // namespace noripan::mines
