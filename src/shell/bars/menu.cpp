#include "shell/bars/menu.hpp"

#include "games/all.hpp"
#include "shell/text/games.hpp"
#include "shell/text/records.hpp"
#include "shell/text/window.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

constexpr float entry_height = 40;
constexpr float entry_gap = 4;

struct Entry {
    std::string_view name;
    Label label;
    Icon icon;
    bool current;
};

bool entry(const ShellPass& pass, Rect rect, const Entry& entry) {
    Ui& ui = pass.ui;
    const std::string id = fmt::format("nav/{}", entry.name);
    const std::string label = ui.say(entry.label);
    const Interaction interaction = ui.control(id, rect);
    ui.report(id, rect, label);

    if (entry.current || interaction.hovered) {
        const Colour surface = entry.current ? ui.theme.card : ui.theme.side;
        ui.paint.fill(rect, under_pointer(ui, surface, interaction), size::corner);
    }
    if (entry.current) {
        ui.paint.fill({rect.x, rect.y + 10, 3, rect.height - 20}, ui.theme.accent, 1.5F);
    }
    if (interaction.focused) {
        focus_ring(ui, rect.inset(1), size::corner);
    }
    const Rect icon_space = rect.cut_left(entry_height);
    entry.icon(ui.paint, icon_space.centred(18, 18),
               entry.current ? ui.theme.accent : ui.theme.dim);
    if (!pass.compact) {
        ui.paint.text(rect, label,
                      entry.current
                          ? TextStyle{ui.theme.text}.bold()
                          : TextStyle{interaction.hovered ? ui.theme.text : ui.theme.dim});
    } else if ((interaction.hovered && !entry.current) || interaction.focused) {
        ui.tooltip = {icon_space, label};
    }
    return interaction.clicked;
}

void mute_switch(const ShellPass& pass, Rect rect) {
    Settings settings = pass.state.settings;
    if (entry(pass, rect,
              settings.sound ? Entry{"sound", text::sound_on, icon::sound_on, false}
                             : Entry{"sound", text::sound_off, icon::sound_off, false})) {
        settings.sound = !settings.sound;
        pass.actions.emplace_back(ChangeSettings{settings});
    }
}

}  // namespace

void menu(const ShellPass& pass, Rect& window) {
    Ui& ui = pass.ui;
    const Rect side = window.cut_left(pass.compact ? 52 : 188);
    ui.paint.fill(side, ui.theme.side);
    Rect area = side.inset(pass.compact ? 6 : 10, 10);
    if (!pass.compact) {
        ui.paint.text(area.cut_top(54, 10).inset(11, 0), ui.say(text::product),
                      TextStyle{ui.theme.accent, size::title_text}.bold());
    }

    for (const GameChoice game : Games::choices) {
        const bool current =
            pass.state.page == Page::game && game.index() == pass.state.current.index();
        if (entry(
                pass, area.cut_top(entry_height, entry_gap),
                {id_of(game), about(game).name,
                 std::visit([]<class G>(G) -> Icon { return ViewFor<G>::icon; }, game), current})) {
            pass.actions.emplace_back(ChooseGame{game});
        }
    }

    struct PageEntry {
        Page page;
        Label label;
        Icon icon;
    };
    constexpr std::array pages{PageEntry{Page::records, text::records, icon::records},
                               PageEntry{Page::settings, text::settings, icon::settings},
                               PageEntry{Page::help, text::help, icon::help}};
    area = area.cut_bottom((pages.size() + 1) * (entry_height + entry_gap) - entry_gap);
    mute_switch(pass, area.cut_top(entry_height, entry_gap));
    for (const auto& [page, label, page_icon] : pages) {
        if (entry(pass, area.cut_top(entry_height, entry_gap),
                  {page_names[page], label, page_icon, pass.state.page == page})) {
            pass.actions.emplace_back(ShowPage{page});
        }
    }
}

}  // namespace noripan::ui
