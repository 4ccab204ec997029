#include <string>
#include <string_view>

#include "base/parse.hpp"
#include "games/mines/rules/game.hpp"

namespace noripan::mines {
namespace {

constexpr Names<Cover, 5> cover_names{{"covered", "flagged", "questioned", "open", "queued"}};
constexpr std::string_view cover_signs = "#F?.q";
/// By Face. As in a position, whatever is covered and has no flag is a question mark.
constexpr std::string_view face_signs = "012345678??FF***";

char sign_of_ground(Ground ground) {
    return ground.mine ? '*' : face_signs[ground.mines_around];
}

}  // namespace

Facts Game::inspect(const State& state) {
    const auto [left, right, chords] = state.clicks;
    return {
        {"first", state.first_click ? to_text(*state.first_click) : "-"},
        {"flags", state.flags},
        {"safe left", state.safe_cells_left},
        {"laid", state.laid},
        {"exploded", state.exploded},
        Fact::rows("covers", state.covers,
                   [](Cover cover) { return cover_signs[static_cast<int>(cover)]; }),
        Fact::rows("ground", state.ground, [](Ground ground) { return sign_of_ground(ground); }),
        Fact::record("clicks", {{"left", left}, {"right", right}, {"chord", chords}})};
}

Facts Game::inspect_at(const State& state, Cell cell) {
    return {{"cell", to_text(cell)},
            {"cover", std::string(cover_names[state.covers[cell]])},
            {"mine", state.ground[cell].mine},
            {"around", int{state.ground[cell].mines_around}}};
}

Facts Game::view_for_bot(const Visible& game) {
    const auto [size, mines] = game.setup.board;
    Facts view{{"width", size.width},
               {"height", size.height},
               {"mines", mines},
               Fact::rows("rows", game.faces,
                          [](Face face) { return face_signs[static_cast<int>(face)]; })};
    if (game.deal_failed) {
        view.push_back({"deal_failed", true});
    }
    return view;
}

}  // namespace noripan::mines
