#include "ui/shell/game_page.hpp"

#include "text/all.hpp"
#include "text/shell.hpp"
#include "ui/controls.hpp"
#include "ui/shell/inspector.hpp"
#include "ui/shell/overlay_switches.hpp"
#include "ui/shell/toolbar.hpp"

namespace noripan::ui {

GamePage::Layout GamePage::lay_out(const ShellPass& pass, Rect area, float least_board_width) {
    Ui& ui = pass.ui;
    const float cards_width = pass.compact ? 204 : 240;
    const float cards_gap = pass.compact ? 12 : 20;
    const bool cards_fit = area.width - cards_width - cards_gap >= least_board_width;
    const bool inspecting = current_overlays(pass.state).inspector;
    const bool cards_shown = cards_fit || cards_unfolded_ || inspecting;

    Rect top = area.cut_top(size::control, pass.spacing());
    preset_buttons(pass, top);
    const bool actions_on_top = top.width >= least_width_of_actions(pass);
    Rect bottom = actions_on_top && cards_fit ? Rect{} : area.cut_bottom(size::control, size::gap);
    action_buttons(pass, actions_on_top ? top : bottom);

    if (!cards_fit &&
        button(ui, "cards", bottom.cut_right(size::control, size::gap),
               ui.say(cards_shown ? text::hide_cards : text::show_cards),
               {.selected = cards_shown, .enabled = !inspecting, .icon = icon::side_panel})) {
        cards_unfolded_ = !cards_unfolded_;
    }
    if (!cards_shown) {
        overlay_strip(pass, bottom);
        return {area};
    }
    const Rect cards = area.cut_right(cards_width, cards_gap);
    return {area, cards};
}

template <Playable G>
void GamePage::draw_table(const ShellPass& pass, Rect area, const Table<G>& table) {
    auto& [view, game] = std::get<Seat<G>>(seats_);
    if (std::exchange(game, table.first_ticket) != table.first_ticket) {
        view = {};
    }
    std::vector<Request<G>> requests;
    const Scene<G> scene{.setup = table.match.setup(),
                         .visible = table.match.visible(),
                         .revealed = table.overlays.reveal ? &table.match.state() : nullptr,
                         .refusal = table.refusal,
                         .turn = table.match.turn(),
                         .clock = table.standing.clock,
                         .tally = table.tally,
                         .position = table.ticket,
                         .requests = requests};

    const float board_height = area.height - 2 * (size::control + pass.spacing());
    const Layout layout = lay_out(pass, area, view.least_width(scene.setup, board_height));
    view.board(pass.ui, scene, layout.board);
    if (layout.cards) {
        cards_scroll_.column(pass.ui, "scroll/cards", *layout.cards,
                             [&, &own = view](Column& cards) {
                                 overlay_card(pass, cards);
                                 if (table.overlays.inspector) {
                                     inspector_cards(pass, cards);
                                 }
                                 own.cards(pass.ui, scene, cards);
                             });
    }

    for (Request<G>& request : requests) {
        std::visit([&](auto& asked) { pass.actions.emplace_back(std::move(asked)); }, request);
    }
}

void GamePage::draw(const ShellPass& pass, Rect area) {
    with_current_table(pass.state, [&](const auto& table) { draw_table(pass, area, table); });
}

}  // namespace noripan::ui
