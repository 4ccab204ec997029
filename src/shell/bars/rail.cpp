#include "shell/bars/bars.hpp"
#include "shell/text/learning.hpp"
#include "shell/text/people.hpp"
#include "shell/text/records.hpp"
#include "shell/text/today.hpp"
#include "shell/text/together.hpp"
#include "shell/text/window.hpp"
#include "shell/together/parts.hpp"
#include "toolkit/paint/portraits.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {
namespace {

struct RailEntry {
    std::string_view name;
    std::string label;
    /// Draws in a square, and is given the colour of the label.
    std::function<void(Rect, Colour)> draw_sign;
    bool current = false;
    std::string short_label = label;
};

bool rail_entry(Ui& ui, Rect rect, const RailEntry& entry) {
    const std::string id = fmt::format("nav/{}", entry.name);
    rect = rect.inset(0, 1);
    const Interaction interaction = ui.control(id, rect, entry.label);
    if (entry.current || interaction.hovered) {
        const Colour surface = entry.current ? ui.theme.control : ui.theme.side;
        ui.paint.fill(rect, under_pointer(ui, surface, interaction), size::corner + 2);
    }
    if (entry.current && ui.theme.outlines_cards) {
        ui.paint.outline(rect, ui.theme.accent, size::corner + 2, 2);
    }
    if (interaction.focused) {
        focus_ring(ui, rect.inset(2), size::corner);
    }
    const Colour colour = entry.current || interaction.hovered ? ui.theme.text : ui.theme.dim;
    const float side = rect.height < 50 ? 22 : 30;
    rect = rect.centred(rect.width, side + 16);
    entry.draw_sign(rect.cut_top(side, 2).centred(side, side), colour);
    const TextStyle style = TextStyle{colour, size::tiny_text}.centred();
    ui.paint.text(rect, entry.short_label, entry.current ? style.bold() : style);
    return interaction.clicked;
}

}  // namespace

void rail(const ShellPass& pass, Rect& window) {
    Ui& ui = pass.ui;
    const GameState& state = pass.state;
    const Rect side = window.cut_left(pass.compact ? 68 : 76);
    ui.paint.fill(side, ui.theme.side);
    Rect area = side.inset(pass.compact ? 3 : 6, 6);
    constexpr float at_the_foot = 4;
    const float height =
        std::min(area.height / (3 + static_cast<float>(all_games().size()) + at_the_foot), 60.0F);
    const auto plain = [&](Icon icon) {
        return [&ui, icon](Rect square, Colour colour) {
            icon(ui.paint, square.inset(square.width / 8), colour);
        };
    };
    const auto on_badge = [&](Icon icon, Colour badge) {
        return [&ui, icon, badge](Rect square, Colour /*of_label*/) {
            badge_icon(ui, square, icon, badge);
        };
    };
    const auto page_entry = [&](Page page, const std::string& label, const auto& sign) {
        const Page parent = state.page == Page::tournament ? Page::together : state.page;
        const Page shown =
            state.page == Page::practice || state.page == Page::code ? Page::learn : parent;
        if (rail_entry(ui, area.cut_top(height), {page_names[page], label, sign, shown == page})) {
            pass.actions.emplace_back(ShowPage{page});
        }
    };

    page_entry(Page::today, ui.say(text::today), on_badge(icon::calendar, rgb(0xC9731A)));
    for (const AnyGame* game : all_games()) {
        const bool current = state.page == Page::game && game == current_table(state).game();
        if (rail_entry(
                ui, area.cut_top(height),
                {game->id, ui.say(game->about.name), on_badge(game->icon, game->badge_colour),
                 current, ui.say(game->short_name())})) {
            pass.actions.emplace_back(ChooseGame{game});
        }
    }
    page_entry(Page::together, ui.say(text::together), on_badge(icon::friends, together_colour));
    page_entry(Page::learn, ui.say(text::learn), on_badge(icon::graduation_cap, rgb(0xB8447F)));

    area = area.cut_bottom(at_the_foot * height);
    if (Settings settings = state.settings;
        rail_entry(ui, area.cut_top(height),
                   {"sound", ui.say(settings.sound ? text::sound_on : text::sound_off),
                    plain(settings.sound ? icon::sound_on : icon::sound_off)})) {
        settings.sound = !settings.sound;
        pass.actions.emplace_back(ChangeSettings{settings});
    }
    page_entry(Page::settings, ui.say(text::settings), plain(icon::settings));
    page_entry(Page::records, ui.say(text::records), plain(icon::records));
    const Person player = person_in(state.game_settings, state.person);
    page_entry(
        Page::people,
        looks_blank(player.name) ? ui.say(text::me) : text::shown_name(ui.language, player.name, 1),
        [&](Rect square, Colour /*of_label*/) { draw_portrait(ui.paint, square, player.face); });
}

}  // namespace noripan::ui
