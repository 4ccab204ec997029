#include <algorithm>
#include <array>
#include <numeric>
#include <string>
#include <vector>

#include "shell/inspector/sections.hpp"
#include "shell/text/inspector.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/tree.hpp"

namespace noripan::ui {
namespace {

void loop_buttons(const ShellPass& pass, const std::string& id, Rect row) {
    Ui& ui = pass.ui;
    const bool held = pass.state.loop_held;
    if (button(ui, id + "/advance", row.column(0, 2, 6), ui.say(text::one_frame),
               {.enabled = held, .text_size = size::small_text})) {
        pass.actions.emplace_back(AdvanceFrame{});
    }
    if (button(ui, id + "/hold", row.column(1, 2, 6),
               ui.say(held ? text::run_loop : text::hold_loop),
               {.primary = held, .text_size = size::small_text})) {
        pass.actions.emplace_back(HoldLoop{!held});
    }
}

void phase_plots(Ui& ui, Column& column, const FrameLog& log) {
    constexpr std::array<std::string_view, phase_count> ids{"frame/input", "frame/update",
                                                            "frame/draw", "frame/present"};
    // One scale for all, so that the bars can be compared.
    float top = 1;
    for (const std::vector<float>& times : log.times) {
        top = times.empty() ? top : std::max(top, std::ranges::max(times));
    }
    TreeTable table(ui, column, "phases", column.width < 260 ? 0.68F : 0.5F);
    for (int phase = 0; phase < phase_count && !log.times[phase].empty(); ++phase) {
        const std::vector<float>& times = log.times[phase];
        const double mean =
            std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
        table.histogram({ids[phase], ui.say(text::phases[phase]),
                         ui.say(text::phase_times, mean, double{std::ranges::max(times)})},
                        times, top, ui.theme.series[phase]);
    }
}

}  // namespace

void frame_section(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    if (!section(ui, column, "section/frame", ui.say(text::frame_loop), false)) {
        return;
    }
    const TextStyle dim{ui.theme.dim, size::small_text};
    const Rect number = column.take(dim.line_height(), 4);
    ui.paint.text(number, ui.say(text::frame_number, pass.frame_log.frames), dim);
    ui.report("frame/number", number, std::to_string(pass.frame_log.frames));
    phase_plots(ui, column, pass.frame_log);
    column.y += 4;
    loop_buttons(pass, "frame", column.take(28, 6));
    paragraph(ui, column, ui.say(text::hold_note), dim);
    column.y += size::gap;
}

Rect mode_bar(Ui& ui, std::string_view id, Rect bar, std::string_view words, float buttons) {
    ui.paint.fill(bar, ui.theme.tint(ui.theme.warning), size::corner);
    ui.paint.outline(bar, ui.theme.warning, size::corner);
    bar = bar.inset(5);
    const Rect room = bar.cut_right(buttons, size::gap);
    ui.paint.text(bar.inset(size::gap, 0), words, TextStyle{ui.theme.warning}.bold());
    ui.report(id, bar, words);
    return room;
}

void held_bar(const ShellPass& pass, Rect bar) {
    Ui& ui = pass.ui;
    std::string words = ui.say(text::held_at, pass.frame_log.frames);
    if (pass.frame_log.move_waits) {
        words += " · " + ui.say(text::move_waits);
    }
    loop_buttons(pass, "held", mode_bar(ui, "held", bar, words, 190));
}

}  // namespace noripan::ui
