#include "room/words.hpp"
#include "shell/bars/bars.hpp"
#include "shell/text/together.hpp"
#include "shell/text/window.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {
namespace {

using namespace std::chrono_literals;

constexpr Millis good_news_time = 4s;

struct ShownNotice {
    std::string id;
    Rect rect;
    std::string words;
};

/// Cuts a strip as tall as its text from the bottom of an area, leaving `spare` free at its right.
Rect banner(Ui& ui, Rect& area, const std::string& words, Colour ink, Colour surface, float spare) {
    const TextStyle style{ink, size::small_text};
    Column column{area.x + size::padding, 0, area.width - 2 * size::padding - spare};
    const auto lines = static_cast<float>(ui.paint.wrap(words, column.width, style).size());
    const Rect strip = area.cut_bottom(style.line_height() * lines + 2 * size::gap, size::gap);
    ui.paint.fill(strip, surface, size::corner);
    column.y = strip.y + size::gap;
    paragraph(ui, column, words, style);
    return strip;
}

}  // namespace

void with_notices(const ShellPass& pass, Rect area, const std::function<void(Rect)>& page) {
    Ui& ui = pass.ui;
    const Theme& theme = ui.theme;
    const std::optional<Notice>& notice = pass.state.notice;
    const std::string words = notice ? notice->words(ui.language) : "";
    std::vector<ShownNotice> shown;

    if (const auto& trouble = pass.state.store_health.trouble) {
        const std::string why = ui.say(text::not_saving, (*trouble)(ui.language));
        shown.push_back(
            {"not-saving", banner(ui, area, why, theme.bad, theme.tint(theme.bad), 0), why});
    }
    if (notice && notice->kind != Notice::Kind::good_news) {
        Rect strip = banner(ui, area, words, theme.warning, theme.tint(theme.warning), 24);
        shown.insert(shown.begin(), {"notice", strip, words});
        if (button(ui, "notice/dismiss", strip.cut_right(size::control).centred(26, 26),
                   ui.say(text::dismiss), {.icon = icon::close})) {
            pass.actions.emplace_back(SetNotice{});
        }
    }
    const Together& together = pass.state.together;
    for (const auto& [applies, id, label] :
         {std::tuple(together.is_closed, "room/closed", room::words::closed),
          {together.status.is_not_kept, "room/not-kept", room::words::not_kept}}) {
        if (applies) {
            shown.push_back(
                {id, banner(ui, area, ui.say(label), theme.warning, theme.tint(theme.warning), 0),
                 ui.say(label)});
        }
    }
    page(area);
    // Over the page, so that no board moves under the pointer.
    if (const std::string why = together.is_cut_off ? ui.say(text::reconnecting) : "";
        !why.empty()) {
        shown.push_back(
            {"room/cut-off", banner(ui, area, why, theme.on_colour, theme.warning, 0), why});
    }
    if (const Instant end = pass.state.notice_since + good_news_time;
        notice && notice->kind == Notice::Kind::good_news && ui.now < end) {
        const float width =
            ui.paint.width_of(words, {{}, size::small_text}) + 2 * size::padding + 1;
        Rect corner = area.cut_right(std::min(width, area.width));
        // Above the buttons of a lower bar.
        corner.cut_bottom(size::control, size::gap);
        shown.insert(shown.begin(),
                     {"notice", banner(ui, corner, words, theme.background, theme.text, 0), words});
        ui.redraw_at(end);
    }

    // The first widget with an id keeps it, so a game's own message comes before these.
    for (const auto& [id, rect, said] : shown) {
        ui.report("message", rect, said);
        ui.report(id, rect, said);
        ui.tell(id, said);
    }
}

}  // namespace noripan::ui
