#include "shell/pages/game_page.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "shell/bars/bars.hpp"
#include "shell/code/code_page.hpp"
#include "shell/pages/pages.hpp"
#include "shell/stage.hpp"
#include "shell/text/window.hpp"
#include "shell/together/room_bars.hpp"
#include "shell/tournament/tournament_page.hpp"
#include "state/secrecy.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {

namespace {

constexpr float bar_gap = 6;

float lower_bar_height(const ShellPass& pass) {
    return pass.compact ? 30 : 32;
}

float panel_width(const ShellPass& pass, Rect area) {
    if (shown_table(pass.state).overlays.inspector) {
        return std::min(std::floor(area.width * 0.37F), 420.0F);
    }
    return pass.compact ? 200 : (pass.state.page == Page::code ? 340.0F : 256.0F);
}

/// Stands in for the board, so that a stopped clock gives no time to think.
void pause_screen(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    ui.tell("paused", ui.say(text::paused));
    surface(ui, area);
    area = area.centred(area.width, 190);
    icon::pause(ui.paint, area.cut_top(56, size::gap).centred(56, 56), ui.theme.dim);
    ui.paint.text(area.cut_top(36), ui.say(text::paused),
                  TextStyle{ui.theme.text, size::title_text}.bold().centred());
    ui.paint.text(area.cut_top(24, size::padding), ui.say(text::paused_note),
                  TextStyle{ui.theme.dim}.centred());
    const bool by_key = ui.focus.on_board() && (ui.pressed(Key::enter) || ui.pressed(Key::space));
    if (button(ui, "resume", area.centred(160, 44), ui.say(text::resume), {.primary = true}) ||
        by_key) {
        pass.actions.emplace_back(SetPaused{false});
    }
}

Setting<bool> opponent_asked(const AnyGame* game) {
    return {std::string(game->id) + "/opponent-asked"};
}

/// It is the game for two that the program began with, and nobody has said who plays it.
bool needs_opponent(const GameState& state, const Table& table) {
    return table.id <= all_games().size() && table.traits().players == Players::two_people &&
           table.match->size() == 0 && !state.game_settings[opponent_asked(table.game())];
}

}  // namespace

bool GamePage::panel_is_open(const GameState& state, PanelUses uses) {
    panel_dismissed_ &= std::exchange(panel_uses_, uses) == uses;
    return state.panel_open || (uses != PanelUses{} && !panel_dismissed_);
}

void GamePage::flip_panel(const ShellPass& pass, bool was_open) {
    panel_asked_by_ = nullptr;
    panel_uses_.asked = false;
    panel_dismissed_ = was_open;
    pass.actions.emplace_back(SetPanel{!was_open});
}

GamePage::ViewSlot& GamePage::slot_for(const ShellPass& pass, const Table& table) {
    ViewSlot& slot = table.role == Role::replay ? replay_view_ : views_[table.game()];
    if (slot.table != table.id) {
        if (slot.view && table.is_own() && table.match->size() <= 1) {
            pass.ui.speak(pass.ui.say(text::new_game));
        }
        slot = {table.id, table.game()->make_view()};
        if (needs_opponent(pass.state, table)) {
            slot.start_card.emplace(pass.state, table.game(), true);
        }
    }
    if (secrecy::may_show(table, &Overlays::inspector)) {
        (slot.inspector ? *slot.inspector : slot.inspector.emplace()).update(pass, table);
    } else {
        slot.inspector.reset();
    }
    return slot;
}

bool GamePage::draw_top(const ShellPass& pass, Rect bar, ViewSlot& slot) {
    if (slot.is_looking_back()) {
        slot.inspector->bar(pass.ui, bar);
    } else if (pass.state.loop_held) {
        held_bar(pass, bar);
    } else if (pass.state.page == Page::code) {
        code_bar(pass, bar);
    } else if (pass.state.page == Page::replay) {
        ReplayBar::heading(pass, bar.centred(bar.width, size::control));
    } else if (current_table(pass.state).role == Role::guest) {
        room_upper_bar(pass, bar);
    } else if (const auto [event, bout] = pass.state.tournaments.bout_at(current_table(pass.state));
               event != nullptr &&
               (bout->verdict == tournament::Verdict::open || pass.state.together.is_inside())) {
        tournament_bar(pass, *event, bar);
    } else {
        return upper_bar(pass, bar);
    }
    return false;
}

void GamePage::draw_board(const ShellPass& pass, Rect area, const Stage& stage, ViewSlot& slot) {
    Ui& ui = pass.ui;
    const Table& table = shown_table(pass.state);
    if (table.info.paused) {
        pause_screen(pass, area);
    } else if (slot.is_looking_back()) {
        slot.inspector->past_board(pass, stage, slot.view, area);
    } else {
        ui.read_only = stage.replaying || pass.frame_log.move_waits;
        slot.view->board(ui, stage, *table.match, area);
        ui.read_only = false;
        if (stage.in_room) {
            hold_cover(pass, area);
        }
        if (slot.inspector) {
            slot.inspector->point_at(stage.output->pointed);
        }
    }
}

void GamePage::draw_panel(const ShellPass& pass, Rect area, const Stage& stage, ViewSlot& slot,
                          std::span<const Remark> remarks) {
    const Table& table = shown_table(pass.state);
    panel_scroll_.column(pass.ui, "scroll/cards", area, [&](Column& cards) {
        const bool is_bots = pass.state.page == Page::code;
        if (is_bots) {
            BotCards::speech(pass, cards);
        }
        if (stage.analysing) {
            slot.view->cards(Cards::analysis, pass.ui, stage, *table.match, cards);
        }
        if (slot.inspector) {
            slot.inspector->card(pass, cards, stage, *slot.view);
        }
        if (is_bots) {
            bot_cards_.results(pass, cards);
        }
        // Before the cards whose height changes from move to move.
        if (stage.replaying && stage.game->remarks != nullptr &&
            stage.findings[JobKind::review].is_about(stage.reviewed)) {
            replay_bar_.review_card(pass, cards, remarks, has_tips_);
        }
        slot.view->cards(Cards::result, pass.ui, stage, *table.match, cards);
        if (!stage.replaying) {
            slot.view->cards(Cards::own, pass.ui, stage, *table.match, cards);
        }
    });
    if (!pass.ui.focus.on_board() && !pass.ui.editing_text) {
        panel_scroll_.follow_keys(pass.ui, area);
    }
}

void GamePage::draw(const ShellPass& pass, Rect area) {
    const Table& table = shown_table(pass.state);
    ViewSlot& slot = slot_for(pass, table);
    SceneOutput output;
    Stage stage = stage_of(pass.state, table, output);
    const std::vector marks =
        pass.state.page == Page::code ? marks_of_bot(pass.state) : std::vector<Highlight>();
    stage.highlights = marks;
    if (fills_window(pass.state)) {
        slot.view->board(pass.ui, stage, *table.match, area);
    } else {
        const bool has_popup = slot.start_card || slot.menu;
        pass.ui.under(has_popup, [&] { draw_game(pass, area, stage, slot); });
        if (has_popup) {
            draw_popups(pass, area, stage, slot);
        }
        pass.ui.screen.unfinished |= has_popup != (slot.start_card || slot.menu);
    }
    pass_on(pass, output);
}

void GamePage::draw_popups(const ShellPass& pass, Rect area, const Stage& stage, ViewSlot& slot) {
    if (slot.start_card) {
        if (!slot.start_card->draw(pass, area, stage)) {
            slot.start_card.reset();
            stage.set(opponent_asked(stage.game), true);
        }
        return;
    }
    const Point corner = area.at(1, 1) - Point{0, lower_bar_height(pass) + bar_gap};
    const Menu::Answer answer = slot.menu->draw(pass, corner, stage, *slot.view, panel_on_offer_);
    if (answer == Menu::Answer::opens_panel) {
        flip_panel(pass, false);
    }
    if (answer != Menu::Answer::stays) {
        slot.menu.reset();
    }
}

void GamePage::draw_game(const ShellPass& pass, Rect area, Stage& stage, ViewSlot& slot) {
    Ui& ui = pass.ui;
    const Table& table = shown_table(pass.state);
    const AnyGame* game = table.game();
    SceneOutput& output = *stage.output;
    const bool has_remarks = stage.replaying && game->remarks != nullptr;
    const Finding& review = table.findings[JobKind::review];
    std::vector remarks = has_remarks && review.is_about(stage.reviewed)
                              ? game->remarks(ui.language, review.value)
                              : std::vector<Remark>();
    has_tips_ = std::ranges::count(remarks, Remark::Weight::tip, &Remark::weight) > 0;
    if (!stage.settings[speed_tips()]) {
        std::erase_if(remarks, [](const Remark& one) { return one.weight == Remark::Weight::tip; });
    }

    const bool wants_card = draw_top(pass, area.cut_top(pass.compact ? 38 : 44, bar_gap), slot);
    const Rect bottom = area.cut_bottom(lower_bar_height(pass), bar_gap);
    if (stage.replaying) {
        // While the inspector looks back, the arrow keys are its own and not the replay's.
        ui.read_only = slot.is_looking_back();
        replay_bar_.transport(pass, area.cut_bottom(size::control, bar_gap), remarks);
        ui.read_only = false;
        stage.clock = Stopwatch(stage.clock.elapsed({}) + replay_bar_.since_stop(ui.now));
    }
    const PanelUses uses{.inspector = stage.inspecting,
                         .analysis = game->has_analysis_card && stage.analysing,
                         .review = has_remarks,
                         .asked = panel_asked_by_ == game};
    const bool has_panel =
        (game->has_cards && !stage.replaying && !stage.in_room) || uses != PanelUses{};
    const bool is_bots = pass.state.page == Page::code;
    const bool panel_open = is_bots || (panel_is_open(pass.state, uses) && has_panel);
    panel_on_offer_ = has_panel && !panel_open;
    const Rect panel = panel_open ? area.cut_right(panel_width(pass, area), 12) : Rect{};

    draw_board(pass, area, stage, slot);
    // The view's moves go first, or the key that means Again would also reach the next game.
    pass_on(pass, output);
    if (slot.banner.draw(pass, output, area,
                         game->has_result_card && !panel_open && !stage.in_room)) {
        panel_asked_by_ = game;
        ui.screen.unfinished = true;
    }
    if (panel_open) {
        draw_panel(pass, {panel.x, panel.y, panel.width - 4, panel.height}, stage, slot, remarks);
        pass_on(pass, output);
    }
    if (stage.in_room) {
        room_lower_bar(pass, bottom);
        return;
    }
    const LowerBarPress press = lower_bar(pass, bottom, panel_open && !is_bots);
    if (press == LowerBarPress::panel || (has_panel && !is_bots && ui.pressed(Key::f9))) {
        flip_panel(pass, panel_open);
    } else if (press == LowerBarPress::menu) {
        slot.menu.emplace();
    } else if ((wants_card || output.opens_start_card) &&
               (table.is_own() || table.id == pass.state.workshop.duel)) {
        slot.start_card.emplace(pass.state, game, false);
        pass.actions.emplace_back(RequestIo{io::LoadPeople{}});
    }
    // From the keyboard, Tab goes on inside what has opened. A listener begins at its top.
    if (!ui.listening && !ui.covered && !ui.focus.on_board() && (slot.menu || slot.start_card)) {
        ui.focus.move_to(slot.menu ? "save" : "setup/start");
    }
}

bool GamePage::fills_window(const GameState& state) const {
    const auto slot = views_.find(current_table(state).game());
    return state.page == Page::game && !state.loop_held && slot != views_.end() &&
           slot->second.table == state.current && slot->second.view->fills_window();
}

}  // namespace noripan::ui
