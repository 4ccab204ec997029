#include "games/omok/text/steps.hpp"

#include "base/overloaded.hpp"
#include "games/inarow/text/line_steps.hpp"
#include "games/omok/text/game.hpp"

namespace noripan::omok {
namespace {

Naming naming_in(Language in, const Game::State& state) {
    return {colour_name(in, opponent(state.position.to_move())),
            [](Cell point) { return in_capitals(point); }, true};
}

/// By `Act`.
constexpr std::array act_labels{Label{"Pass", "패스"},
                                Label{"Resign", "기권"},
                                Label{"Offer a draw", "무승부 제안"},
                                Label{"Accept the draw", "무승부 수락"},
                                Label{"Decline the draw", "무승부 거절"},
                                Label{"Run out of time", "시간 초과"},
                                Label{"Take Black", "흑 잡기"},
                                Label{"Take White", "백 잡기"},
                                Label{"Go on with the opening", "오프닝 이어 가기"},
                                Label{"Delete the move", "수 지우기"},
                                Label{"Make it the main line", "본 수순으로 올리기"},
                                Label{"Clear the marks", "표시 지우기"}};

}  // namespace

std::string describe_move(Language in, Game /*game*/, const Move& move) {
    using At = Phrase<std::string>;
    return std::visit(
        Overloaded{
            [&](Cell point) {
                return At{"Put a stone on {}", "{}에 두기"}(in, in_capitals(point));
            },
            [&](Act act) { return act_labels[static_cast<int>(act)](in); },
            [&](OfferFifth offer) {
                return At{"Offer {}", "{} 제시"}(in, in_capitals(offer.point));
            },
            [&](Forfeit foul) {
                return At{"Foul on {}", "{}에 금수"}(in, in_capitals(foul.point));
            },
            [&](const StartPosition&) {
                return Label{"Set up stones", "돌 배치"}(in);
            },
            [&](const OpenRecords&) {
                return Label{"Open a record", "기보 열기"}(in);
            },
            [&](ChooseRecord) {
                return Label{"Choose a game", "대국 고르기"}(in);
            },
            [&](const GoTo& go) {
                return Phrase<std::size_t>{"Go to move {}", "{}수째로 가기"}(in, go.path.size());
            },
            [&](const SetText&) {
                return Label{"Write in the record", "기보에 적기"}(in);
            },
            [&](const Marker& marker) {
                return At{"Mark {}", "{}에 표시하기"}(in, in_capitals(marker.point));
            },
            [&](const DecodeTexts&) {
                return Label{"Decode its text", "글자 인코딩 바꾸기"}(in);
            },
            [&](Rule) {
                return Label{"Change the rule", "규칙 바꾸기"}(in);
            }},
        move);
}

CodeLine code_of(const Game::State& /*state*/, const LineStep& step) {
    return line_code(step);
}

std::string describe(Language in, const Game::State& state, const LineStep& step) {
    return line_sentence(in, state.position, step, naming_in(in, state));
}

Picture picture_of(Language in, const Game::State& state, const LineStep& step) {
    return line_picture(in, state.position, step, naming_in(in, state));
}

}  // namespace noripan::omok
