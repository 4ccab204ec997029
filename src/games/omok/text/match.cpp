#include "games/omok/text/match.hpp"

#include "games/omok/text/game.hpp"

namespace noripan::omok {
namespace {

/// In the order of their numbers.
constexpr std::array direct_openings{
    Label{"Kansei", "한성"},    Label{"Keigetsu", "계월"}, Label{"Sosei", "소성"},
    Label{"Kagetsu", "화월"},   Label{"Zangetsu", "잔월"}, Label{"Ugetsu", "우월"},
    Label{"Kinsei", "금성"},    Label{"Shogetsu", "송월"}, Label{"Kyugetsu", "구월"},
    Label{"Shingetsu", "신월"}, Label{"Zuisei", "서성"},   Label{"Sangetsu", "산월"},
    Label{"Yusei", "유성"}};
constexpr std::array indirect_openings{
    Label{"Chosei", "장성"},   Label{"Kyogetsu", "협월"}, Label{"Kosei", "항성"},
    Label{"Suigetsu", "수월"}, Label{"Ryusei", "류성"},   Label{"Ungetsu", "운월"},
    Label{"Hogetsu", "포월"},  Label{"Rangetsu", "남월"}, Label{"Gingetsu", "은월"},
    Label{"Myojo", "명성"},    Label{"Shagetsu", "사월"}, Label{"Meigetsu", "명월"},
    Label{"Suisei", "혜성"}};

std::string stone_prompt(Language in, const State& state) {
    const int number = static_cast<int>(state.plies.size()) + 1;
    const std::string colour = colour_name(in, state.position.to_move());
    if (state.rules.opening == OpeningRule::swap2) {
        return Phrase<int, int, std::string>{
            "Place stone {} of {}, for {}. Keep it level: the other player picks a colour next.",
            "{1}수 중 {0}수째({2})를 놓으세요. 다 놓으면 상대가 색을 고르니 팽팽하게 놓으세요."}(
            in, number, number <= 3 ? 3 : 5, colour);
    }
    if (number == 1) {
        return Label{"Put Black's first stone in the centre.",
                     "흑의 첫 수를 한가운데에 놓으세요."}(in);
    }
    return Phrase<std::string>{
        "Put {}'s stone in the marked square. Keep it level: the other player may then swap.",
        "표시된 네모 안에 {}을 놓으세요. 상대가 색을 바꿀 수 있으니 팽팽하게 두세요."}(in, colour);
}

std::string choice_prompt(Language in, const State& state) {
    const std::string next = colour_name(in, state.position.to_move());
    if (!state.opening.can_extend(state.position)) {
        return Phrase<std::string>{"Choose the colour that you like better. {} moves next.",
                                   "마음에 드는 색을 고르세요. 다음은 {} 차례예요."}(in, next);
    }
    if (state.rules.opening == OpeningRule::swap2) {
        return Label{
            "Choose a colour (White moves next), or add two stones and let the other choose.",
            "색을 고르세요(다음은 백 차례). 두 수를 더 놓고 상대가 고르게 해도 돼요."}(in);
    }
    return Label{
        "Choose a colour (Black moves next), or stay Black for good by offering ten moves.",
        "색을 고르세요(다음은 흑 차례). 5수 후보 10곳을 제시하면 끝까지 흑을 잡아요."}(in);
}

}  // namespace

std::string name_of(Language in, OpeningRule opening) {
    return (opening == OpeningRule::swap2 ? Label{"Swap2", "스왑2"}
                                          : Label{"Taraguchi-10", "타라구치-10"})(in);
}

std::string name_of(Language in, NamedOpening opening) {
    using Name = Phrase<std::string, int>;
    const int index = opening.number - 1;
    if (opening.direct) {
        return Name{"{} (direct {})", "{}(직접 {}호)"}(in, direct_openings[index](in),
                                                       opening.number);
    }
    return Name{"{} (indirect {})", "{}(간접 {}호)"}(in, indirect_openings[index](in),
                                                     opening.number);
}

std::string describe(Language in, const TimeControl& time) {
    const auto seconds = [&](std::chrono::seconds length) {
        return Phrase<int>{"{} s", "{}초"}(in, static_cast<int>(length.count()));
    };
    if (time.main.count() == 0 && time.periods == 1) {
        return Phrase<std::string>{"{} a move", "한 수에 {}"}(in, seconds(time.period));
    }
    const auto minutes = std::chrono::floor<std::chrono::minutes>(time.main);
    const std::string main =
        minutes == time.main ? Phrase<int>{"{} min", "{}분"}(in, static_cast<int>(minutes.count()))
                             : seconds(time.main);
    if (time.periods > 0) {
        return fmt::format("{} + {} × {}", main, time.periods, seconds(time.period));
    }
    return time.increment.count() > 0 ? main + " + " + seconds(time.increment) : main;
}

std::string describe(const ClockReading& clock) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(clock.left).count();
    const std::string time = fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return clock.in_periods && clock.periods > 1 ? fmt::format("{} ×{}", time, clock.periods)
                                                 : time;
}

std::string describe(Language in, const EarlyEnd& end) {
    using About = Phrase<std::string>;
    const std::string loser = colour_name(in, opponent(end.winner.value_or(black)));
    switch (end.cause) {
    case EarlyEnd::Cause::resignation: return About{"{} resigned.", "{}이 기권했어요."}(in, loser);
    case EarlyEnd::Cause::time: return About{"{} ran out of time.", "{}의 시간패예요."}(in, loser);
    case EarlyEnd::Cause::foul:
        return About{"{} played on a banned point.", "{}이 금수를 뒀어요."}(in, loser);
    case EarlyEnd::Cause::agreement: return Label{"Both agreed to it.", "서로 합의했어요."}(in);
    case EarlyEnd::Cause::passes: break;
    }
    return Label{"Both passed.", "둘 다 패스했어요."}(in);
}

std::string opening_prompt(Language in, const State& state) {
    switch (state.opening.duty()) {
    case Duty::place_stone: return stone_prompt(in, state);
    case Duty::choose_colour: return choice_prompt(in, state);
    case Duty::offer_fifth:
        return Phrase<int>{"Mark ten points for Black's next stone; White picks one. {} to go.",
                           "흑의 5수 후보 10곳을 표시하세요. 백이 하나를 골라요. {}곳 남았어요."}(
            in, Opening::fifth_moves - static_cast<int>(state.opening.offers().size()));
    default:
        return Label{"Click the marked point that is worst for Black. You then move as White.",
                     "표시된 곳 중 흑에게 가장 나쁜 자리를 누르세요. 이어서 백으로 둬요."}(in);
    }
}

std::vector<Answer> questions_for(const State& state) {
    if (state.over()) {
        return {};
    }
    if (state.draw_offered) {
        return {{"omok/accept-draw", words::accept, Act::accept_draw},
                {"omok/decline-draw", words::decline, Act::decline_draw}};
    }
    if (state.opening.duty() != Duty::choose_colour) {
        return {};
    }
    std::vector<Answer> answers{{"omok/take/B", words::take_black, Act::take_black},
                                {"omok/take/W", words::take_white, Act::take_white}};
    if (state.opening.can_extend(state.position)) {
        const bool is_swap2 = state.rules.opening == OpeningRule::swap2;
        answers.push_back(
            {"omok/extend", is_swap2 ? words::add_two : words::offer_ten, Act::extend_opening});
    }
    return answers;
}

std::vector<Answer> ways_out(const State& state) {
    std::vector<Answer> answers{{"omok/resign", words::resign, Act::resign}};
    if (state.opening.duty() == Duty::play && !state.draw_declined) {
        answers.push_back({"omok/offer-draw", words::offer_draw, Act::offer_draw});
    }
    if (state.may_pass()) {
        answers.push_back({"omok/pass", words::pass, Act::pass});
    }
    return answers;
}

}  // namespace noripan::omok
