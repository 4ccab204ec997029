#include "games/omok/code/kit.hpp"

#include "games/omok/rules/game.hpp"

namespace noripan::omok {
namespace {

/// Ten games against each level, with each colour in turn.
AnySetup setup_of_trial(int number) {
    return Game::Setup{{},
                       {Game::Computer{.level = static_cast<Level>(number / 10),
                                       .side = number % 2 == 0 ? Side::second : Side::first}}};
}

/// Each turn sends the whole board, so the engine needs to be told of no game's end.
std::optional<std::string> gomocup_request(const coding::Json& json, bool is_first) {
    const Fact view = cli::to_fact(json);
    const auto rule = rule_names.find(view["rule"].text());
    if (!rule || rule == Rule::korean || !view["duty"].text().empty()) {
        return std::nullopt;
    }
    const int code = rule == Rule::renju ? 4 : (rule == Rule::standard ? 1 : 0);
    std::string lines = is_first ? fmt::format("START {}\nINFO timeout_turn 500\n",
                                               view.get<int>("size").value_or(15))
                                 : "";
    lines += fmt::format("INFO rule {}\nBOARD\n", code);
    const Facts& moves = view["moves"].parts;
    for (std::size_t turn = 0; turn < moves.size(); ++turn) {
        if (const auto point = parse_point(moves[turn].text())) {
            lines += fmt::format("{},{}\n", to_text(*point), turn % 2 == moves.size() % 2 ? 1 : 2);
        }
    }
    return lines + "DONE";
}

std::optional<std::string> gomocup_move(std::string_view line) {
    if (const auto point = parse_cell(line);
        point && GridSize{board_sizes.back(), board_sizes.back()}.contains(*point)) {
        return "stone " + point_name(*point);
    }
    // It is shown as a move that cannot be read.
    return line.starts_with("ERROR") ? std::optional(std::string(line)) : std::nullopt;
}

std::optional<std::string> declined_draw(const coding::Json& view) {
    return view.contains("draw_offered") ? std::optional("decline-draw") : std::nullopt;
}

constexpr coding::Dialect gomocup_dialect{"pbrain-", gomocup_request, gomocup_move};

}  // namespace

constexpr coding::Kit kit{.figure = coding::Kit::Figure::level,
                          .setup_of = setup_of_trial,
                          .most_moves = 200,
                          .markable = {15, 15},
                          .dialect = &gomocup_dialect,
                          .formality = declined_draw};

}  // namespace noripan::omok
