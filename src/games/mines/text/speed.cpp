#include "games/mines/text/speed.hpp"

#include "games/mines/text/course.hpp"

namespace noripan::mines {
namespace {

double seconds_waited(const SpeedTip& tip) {
    return std::chrono::duration<double>(tip.wait).count();
}

}  // namespace

std::string name_of(Language in, const SpeedTip& tip) {
    using enum SpeedTip::Kind;
    switch (tip.kind) {
    case idle_clicks:
        return Counted{"{} idle click", {"{} idle clicks", "헛클릭 {}번"}}(in, tip.clicks);
    case unused_flag: return Label{"Unused flag", "쓰지 않은 깃발"}(in);
    case needless_click: return Label{"Click beside an opening", "빈 영역 옆 클릭"}(in);
    case shorter_way:
        return Phrase<std::ptrdiff_t>{"A chord saves {}", "양쪽 클릭이면 {}번 절약"}(
            in, std::ssize(tip.others) - tip.clicks);
    case pause: break;
    }
    const Lesson* lesson = course.find(tip.pattern);
    const Label& what =
        tip.pattern == "guessing"
            ? Label{"a guess", "찍기"}
            : (lesson != nullptr ? lesson->title : Label{"one number", "숫자 하나"});
    return Phrase<double, std::string>{"{:.1f} s: {}", "{:.1f}초: {}"}(in, seconds_waited(tip),
                                                                       what(in));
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
    case needless_click:
        return Label{"The opening beside the next cell shows it without a click.",
                     "다음 칸은 옆의 빈 영역을 열면 저절로 열려요."}(in);
    case shorter_way:
        return Phrase<std::size_t, int>{
            "You opened these {} cells one by one. A chord on the framed number takes {}, with its "
            "flags.",
            "이 {}칸을 하나씩 열었어요. 표시한 숫자에서 양쪽 클릭을 하면 깃발까지 {}번이에요."}(
            in, tip.others.size(), tip.clicks);
    case pause: break;
    }
    const Lesson* lesson = course.find(tip.pattern);
    return Phrase<double>{"The next move took {:.1f} s. ", "다음 수에 {:.1f}초 걸렸어요. "}(
               in, seconds_waited(tip)) +
           (lesson != nullptr
                ? lesson->gist
                : Label{"One number was enough to see it.", "숫자 하나만 보면 되는 수였어요."})(in);
}

}  // namespace noripan::mines
