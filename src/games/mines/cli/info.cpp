#include <array>

#include "console/json.hpp"
#include "games/mines/module.hpp"
#include "games/mines/text/figures.hpp"

namespace noripan::mines {

void add_info(const State& state, Millis time, Language in, cli::Report& report) {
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
    const Figures figures = figures_of(state, time);
    report.json.update(with_names(figures));
    report.text = describe(in, figures);
    if (state.first_click) {
        const Outcome outcome = Game::outcome(state);
        report.json.update(
            {{"result", outcome.over() ? status_names[outcome.status] : "unfinished"},
             {"bbbv_per_s", or_null(figures.bbbv_per_second())},
             {"ioe", or_null(figures.ioe())},
             {"no_flags", figures.flags == 0}});
    }
    if (setup.origin == Origin::imported) {
        report.json.update({{"player", setup.player}, {"program", setup.program}});
        report.text += '\n' + describe_import(in, setup);
    }
}

Facts step_facts(const RuleStep& step) {
    if (step.kind != RuleStep::Kind::open && step.kind != RuleStep::Kind::explode) {
        return {};
    }
    return {Fact::list("opens", std::array{step.cell.x, step.cell.y}, [](int one) { return one; })};
}

}  // namespace noripan::mines
