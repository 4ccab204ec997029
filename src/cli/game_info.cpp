#include "cli/game_info.hpp"

#include "text/mines_figures.hpp"

namespace noripan::cli {

Details details(const mines::State& state, Millis time, Language in) {
    const mines::Setup& setup = state.setup;
    Details report{{{"width", setup.board.size.width},
                    {"height", setup.board.size.height},
                    {"mines", setup.board.mines}}};
    if (setup.origin == mines::Origin::imported) {
        report.setup = fmt::format("{}/{}", to_text(setup.board.size), setup.board.mines);
    }
    if (!state.laid) {
        return report;
    }
    const mines::Figures figures = figures_of(state, time);
    report.json.update(with_names(figures));
    report.text = describe(in, figures);
    if (state.first_click) {
        const Outcome outcome = mines::Game::outcome(state);
        report.json.update(
            {{"result", outcome.over() ? status_names[outcome.status] : "unfinished"},
             {"bbbv_per_s", or_null(figures.bbbv_per_second())},
             {"ioe", or_null(figures.ioe())},
             {"no_flags", figures.flags == 0}});
    }
    if (setup.origin == mines::Origin::imported) {
        report.json.update({{"player", setup.player}, {"program", setup.program}});
        report.text += '\n' + describe_import(in, setup);
    }
    return report;
}

Details details(const inarow::Omok::State& state, Millis /*time*/, Language /*in*/) {
    const std::vector<Cell>& played = state.position.played();
    Json moves = Json::array();
    for (const Cell point : played) {
        moves.push_back(inarow::point_name(point));
    }
    return {{{"size", state.setup.size},
             {"rule", inarow::rule_names[state.setup.rule]},
             {"moves", moves}},
            inarow::move_list(played)};
}

}  // namespace noripan::cli
