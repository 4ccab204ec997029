#include "games/mines/text/figures.hpp"

#include "base/unicode.hpp"
#include "games/mines/text/game.hpp"
#include "games/mines/text/solver.hpp"

namespace noripan::mines {
namespace {

std::string risk_of(Language in, const Gamble& gamble) {
    return gamble.exact ? percent(gamble.risk)
                        : Phrase<std::string>{"about {}", "약 {}"}(in, percent(gamble.risk));
}

std::string describe_clicks(Language in, const Clicks& clicks) {
    return Phrase<int, int, int>{"Left {}, right {}, chord {}", "왼쪽 클릭 {}, 오른쪽 {}, 양쪽 {}",
                                 "왼쪽 {}, 오른쪽 {}, 양쪽 {}"}(in, clicks.left, clicks.right,
                                                                clicks.chord);
}

}  // namespace

std::string two_decimals(std::optional<double> ratio) {
    return ratio ? fmt::format("{:.2f}", *ratio) : "-";
}

std::string describe_bbbv(Language /*in*/, const Figures& figures) {
    const bool part = figures.bbbv_solved < figures.bbbv && figures.clicks.total() > 0;
    return part ? fmt::format("3BV {}/{}", figures.bbbv_solved, figures.bbbv)
                : fmt::format("3BV {}", figures.bbbv);
}

std::string describe_terrain(Language in, const Figures& figures) {
    return Counted{"{} opening", {"{} openings", "빈 영역 {}개"}}(in, figures.openings) + ", " +
           Counted{"{} island", {"{} islands", "섬 {}개"}}(in, figures.islands);
}

std::string headline(Language in, const Figures& figures) {
    return fmt::format("{} · {} 3BV/s · IOE {}", describe_bbbv(in, figures),
                       two_decimals(figures.bbbv_per_second()), two_decimals(figures.ioe()));
}

std::string describe(Language in, const Figures& figures) {
    const std::string zini = figures.zini > 0 ? fmt::format(" · ZiNi {}", figures.zini) : "";
    if (figures.clicks.total() == 0) {
        return describe_bbbv(in, figures) + " · " + describe_terrain(in, figures) + zini;
    }
    return fmt::format("{} · {} · {}{}{}", headline(in, figures),
                       describe_clicks(in, figures.clicks), describe_terrain(in, figures),
                       figures.flags == 0 ? " · " + words::no_flags(in) : "", zini);
}

std::string describe_figures(Language in, Game /*game*/, const NamedFigures& figures) {
    return describe(in, from_names(figures));
}

std::string describe_import(Language in, const Setup& setup) {
    constexpr std::size_t longest = 40;
    std::string text = Label{"Imported: not in your records", "가져온 판: 기록에 남지 않음"}(in);
    for (const std::string& name : {setup.player, setup.program}) {
        text += name.empty() ? "" : " · " + excerpt(name, longest);
    }
    return text;
}

std::string name_of(Language in, const Gamble& gamble) {
    using Risky = Phrase<std::string>;
    const std::string risk = risk_of(in, gamble);
    if (gamble.risk == 1) {
        return Label{"Opened a sure mine", "확실한 지뢰를 엶"}(in);
    }
    if (!gamble.safe && !gamble.exact) {
        return Risky{"Guess, {}", "찍기, {}"}(in, risk);
    }
    return (gamble.safe ? Risky{"Needless guess, {}", "불필요한 찍기, {}"}
                        : Risky{"Forced guess, {}", "필요한 찍기, {}"})(in, risk);
}

std::string describe(Language in, const Gamble& gamble) {
    const std::string move =
        gamble.risk == 1 ? Label{"The next click opens a cell that had to be a mine.",
                                 "다음 클릭은 지뢰가 확실한 칸을 열어요."}(in)
                         : Phrase<std::string>{"The next click is a guess: {} chance of a mine.",
                                               "다음 클릭은 찍기예요. 지뢰일 확률은 {}예요."}(
                               in, risk_of(in, gamble));
    if (gamble.safe) {
        return move + Label{" The ticked cell was safe.", " 체크한 칸은 안전했어요."}(in);
    }
    return move + (gamble.exact ? Label{" No cell was safe.", " 안전한 칸은 없었어요."}(in) : "");
}

}  // namespace noripan::mines
