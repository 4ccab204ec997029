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

/// The plainest of the faces that have it.
Face face_of_sign(char sign) {
    return static_cast<Face>(face_signs.find(sign));
}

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

Facts Game::rest_of_view(const Visible& game) {
    std::vector<std::string> marks;
    for (const Cell cell : game.faces.cells()) {
        if (const Face face = game.faces[cell];
            face != face_of_sign(face_signs[static_cast<int>(face)])) {
            marks.push_back(to_text(cell) + ' ' + std::to_string(static_cast<int>(face)));
        }
    }
    return {Fact::list("marks", marks, std::identity()),
            {"flags", game.setup.board.mines - game.mines_left},
            {"begun", game.begun},
            {"position_only", game.position_only}};
}

std::optional<Visible> Game::read_view(const Setup& setup, const Fact& view, Outcome outcome) {
    Visible game{setup,
                 Grid<Face>(setup.board.size),
                 setup.board.mines - view.get<int>("flags").value_or(0),
                 view.get<bool>("begun") == true,
                 view.get<bool>("position_only") == true,
                 view.get<bool>("deal_failed") == true,
                 outcome};
    const Facts& rows = view["rows"].parts;
    const auto is_row = [&](const Fact& row) {
        return std::ssize(row.text()) == setup.board.size.width &&
               row.text().find_first_not_of(face_signs) == std::string_view::npos;
    };
    if (std::ssize(rows) != setup.board.size.height || !std::ranges::all_of(rows, is_row)) {
        return std::nullopt;
    }
    for (const Cell cell : game.faces.cells()) {
        game.faces[cell] = face_of_sign(rows[cell.y].text()[cell.x]);
    }
    for (const Fact& mark : view["marks"].parts) {
        std::string_view text = mark.text();
        const auto cell = parse_cell(take_word(text));
        const auto face = parse_count(text);
        if (!cell || !setup.board.size.contains(*cell) || !face ||
            *face >= std::ssize(face_signs)) {
            return std::nullopt;
        }
        game.faces[*cell] = static_cast<Face>(*face);
    }
    return game;
}

Facts Game::step_facts(const RuleStep& step) {
    if (step.kind != RuleStep::Kind::open && step.kind != RuleStep::Kind::explode) {
        return {};
    }
    return {Fact::list("opens", std::array{step.cell.x, step.cell.y}, [](int one) { return one; })};
}

}  // namespace noripan::mines
