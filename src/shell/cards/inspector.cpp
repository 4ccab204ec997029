#include "shell/cards/inspector.hpp"

#include <algorithm>
#include <numeric>

#include "base/unicode.hpp"
#include "games/all.hpp"
#include "shell/text/window.hpp"
#include "state/secrecy.hpp"

namespace noripan::ui {
namespace {

constexpr Names<Turn, 3> turn_names{{"person", "dealer", "computer"}};

template <class G>
std::vector<Fact> facts_of(const Table<G>& table) {
    const Match<G>& match = table.match;
    std::vector<Fact> facts{
        {"setup", G::write_setup(match.setup())},
        {"status", std::string(status_names[match.outcome().status])},
        {"turn", std::string(turn_names[match.turn()])},
        {"moves", fmt::format("{} / {}", match.played().size(), match.history().size())},
    };
    if (table.info.seed) {
        facts.push_back({"seed", excerpt(*table.info.seed)});
    }
    if (const auto* state = secrecy::state_for(table, &Overlays::inspector)) {
        std::ranges::move(G::inspect(*state), std::back_inserter(facts));
    }
    return facts;
}

void fact_row(Ui& ui, Column& column, const Fact& fact) {
    constexpr float name_width = 62;
    const TextStyle style{ui.theme.text, size::small_text};
    Column value{column.x + name_width, column.y, column.width - name_width};
    paragraph(ui, value, fact.value, style);
    const Rect row = column.take(std::max(value.y - column.y, style.line_height()));
    ui.paint.text({row.x, row.y, name_width, style.line_height()}, fact.name,
                  {ui.theme.dim, size::small_text});
    ui.report(fmt::format("inspector/{}", fact.name), row, fact.value);
}

void frame_time_plot(Ui& ui, Column& column, std::span<const float> times) {
    const Rect plot = column.take(36, 4);
    ui.paint.fill(plot, ui.theme.background, 4);
    if (times.empty()) {
        return;
    }
    constexpr float frame_at_60_hz = 1000.0F / 60;
    const float worst = *std::ranges::max_element(times);
    for (int i = 0; i < std::ssize(times); ++i) {
        Rect bar = plot.column(i, static_cast<int>(times.size()));
        ui.paint.fill(bar.cut_bottom(plot.height * times[i] / std::max(worst, frame_at_60_hz)),
                      times[i] > frame_at_60_hz ? ui.theme.warning : ui.theme.accent);
    }
    const double mean =
        std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
    paragraph(ui, column, ui.say(text::frame_summary, mean, double{worst}),
              {ui.theme.dim, size::small_text});
}

}  // namespace

void inspector_cards(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    card(ui, column, ui.say(text::live_state), [&](Column& body) {
        with_shown_table(pass.state, [&](const auto& table) {
            for (const Fact& fact : facts_of(table)) {
                fact_row(ui, body, fact);
            }
        });
    });
    card(ui, column, ui.say(text::frame_times),
         [&](Column& body) { frame_time_plot(ui, body, pass.frame_times); });
    card(ui, column, ui.say(text::last_actions), [&](Column& body) {
        Colour colour = ui.theme.text;
        for (const std::string& line : secrecy::last_actions(pass.state)) {
            paragraph(ui, body, line, {std::exchange(colour, ui.theme.dim), size::small_text});
        }
    });
}

}  // namespace noripan::ui
