#include "games/omok/text/analysis.hpp"

#include "base/unicode.hpp"
#include "games/omok/text/game.hpp"

namespace noripan::omok {

std::string title_of(Language in, const GameRecord& record) {
    constexpr std::size_t longest = 40;
    const auto shown = [&](std::string_view text) { return excerpt(tidy_line(text), longest); };
    const auto player = [&](Side side) {
        return record.player(side).empty() ? "?" : shown(record.player(side));
    };
    std::string title;
    const auto add = [&](const std::string& part) {
        title += title.empty() || part.empty() ? part : " · " + part;
    };
    if (!record.player(black).empty() || !record.player(white).empty()) {
        add(player(black) + " – " + player(white));
    }
    if (const Outcome result = record.result(); result.over()) {
        add(result.winner
                ? Phrase<std::string>{"{} won", "{} 승"}(in, colour_name(in, *result.winner))
                : words::draw(in));
    }
    add(shown(record.detail(record.detail("GN").empty() ? "EV" : "GN")));
    return title;
}

std::string name_of(Language in, const Marker& marker) {
    // By shape.
    constexpr std::array<Label, 6> names{{{"", ""},
                                          {"", ""},
                                          {"Triangle", "세모"},
                                          {"Square", "네모"},
                                          {"Circle", "동그라미"},
                                          {"Cross", "가위표"}}};
    return marker.shape == Marker::Shape::label ? excerpt(marker.text, 60)
                                                : names[static_cast<int>(marker.shape)](in);
}

std::string short_label(const Marker& marker) {
    return excerpt(marker.text, 4);
}

}  // namespace noripan::omok
