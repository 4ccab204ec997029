#include <array>

#include "console/json.hpp"
#include "games/mines/cli/commands.hpp"
#include "games/mines/solver/zini.hpp"
#include "games/mines/text/figures.hpp"

namespace noripan::mines {

void add_info(const AnyMatch& match, Millis time, Language in, cli::Report& report) {
    const State& state = match_in<Game>(match)->state();
    using cli::or_null;
    const Setup& setup = state.setup;
    report.json.update({{"width", setup.board.size.width},
                        {"height", setup.board.size.height},
                        {"mines", setup.board.mines}});
    if (setup.origin == Origin::imported) {
        report.subject = fmt::format("{}/{}", to_text(setup.board.size), setup.board.mines);
    }
    if (!state.laid) {
        return;
    }
    const Figures figures = all_figures_of(state, time);
    report.json.update(with_names(figures));
    report.text = describe(in, figures);
    if (state.first_click) {
        const Outcome outcome = Game::outcome(state);
        report.json.update(
            {{"result", outcome.over() ? status_names[outcome.status] : "unfinished"},
             {"bbbv_per_s", or_null(figures.bbbv_per_second())},
             {"ioe", or_null(figures.ioe())},
             {"heading_for_ms",
              figures.heading_for() ? cli::Json(figures.heading_for()->count()) : cli::Json()},
             {"no_flags", figures.flags == 0}});
    }
    if (setup.origin == Origin::imported) {
        report.json.update({{"player", setup.player}, {"program", setup.program}});
        report.text += '\n' + describe_import(in, setup);
    }
}

}  // namespace noripan::mines
