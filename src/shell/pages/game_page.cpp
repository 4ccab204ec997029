#include "shell/pages/game_page.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "shell/bars/lower_bar.hpp"
#include "shell/bars/upper_bar.hpp"
#include "shell/cards/players_card.hpp"
#include "shell/cards/share_card.hpp"
#include "shell/text/games.hpp"
#include "shell/text/window.hpp"
#include "state/secrecy.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {

namespace {

constexpr float bar_gap = 6;

float panel_width(const ShellPass& pass, Rect area) {
    if (shown_overlays(pass.state).inspector) {
        return std::min(std::floor(area.width * 0.37F), 420.0F);
    }
    return pass.compact ? 200 : 256;
}

/// Stands in for the board, so that a stopped clock gives no time to think.
void pause_screen(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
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

template <class G>
Scene<G> scene_of(const Table<G>& table, const GameState& state, SceneOutput<G>& output) {
    const MatchInfo& info = table.info;
    std::array<SeatName, 2> seats;
    if constexpr (G::has.opponent) {
        const auto& computer = table.match.setup().seats.computer;
        seats = seat_names(state, computer ? std::optional(computer->side) : std::nullopt);
    }
    const Lesson* nudged = table.hint_in_full ? nullptr : lesson_of_hint(table);
    return {.setup = table.match.setup(),
            .visible = table.match.visible(),
            .revealed = secrecy::state_for(table, &Overlays::reveal),
            .refusal = table.refusal,
            .refusal_text = table.refusal ? describe(state.settings.language, *table.refusal) : "",
            .turn = table.match.turn(),
            .outcome = table.match.outcome(),
            .clock = info.clock,
            .tally = table.tally,
            .seats = std::move(seats),
            .source = info.source,
            .best = table.standing ? table.standing->now.best_score : std::nullopt,
            .waiting = info.waiting,
            .position = table.revision,
            .job_results = table.job_results,
            .game_review = table.job_results.review.about(reviewed_position(table).value_or(0)),
            .analysing = table.overlays.analysis,
            .awaits_hint = table.hint_asked_at == table.revision &&
                           !table.job_results.hint.about(table.revision),
            .nudge_text = nudged != nullptr ? text::nudge(state.settings.language,
                                                          nudged->gist(state.settings.language))
                                            : "",
            .inspecting = table.overlays.inspector,
            .seeded = info.seed.has_value(),
            .assisted = secrecy::result_is_assisted(info),
            .settings = state.game_settings,
            .groups = state.groups,
            .pasted_text = table.pasted_text,
            .checked = table.checked.get(),
            .output = output};
}

template <class Request>
void pass_on(const ShellPass& pass, std::vector<Request>& requests) {
    for (Request& request : std::exchange(requests, {})) {
        std::visit([&](auto& asked) { pass.actions.emplace_back(std::move(asked)); }, request);
    }
}

}  // namespace

bool GamePage::panel_is_open(const GameState& state, PanelUses uses) {
    panel_dismissed_ &= std::exchange(panel_uses_, uses) == uses;
    return state.panel_open || (uses != PanelUses{} && !panel_dismissed_);
}

void GamePage::flip_panel(const ShellPass& pass, bool was_open) {
    panel_asked_by_.reset();
    panel_uses_.asked = false;
    panel_dismissed_ = was_open;
    pass.actions.emplace_back(SetPanel{!was_open});
}

template <Playable G>
void GamePage::draw_panel(const ShellPass& pass, Rect area, const Table<G>& table,
                          const Scene<G>& scene, ViewSlot<G>& slot,
                          std::span<const Remark> remarks) {
    using View = ViewFor<G>;
    View& view = slot.view;
    panel_scroll_.column(pass.ui, "scroll/cards", area, [&](Column& cards) {
        if constexpr (View::has.analysis_card) {
            if (scene.analysing) {
                view.analysis_card(pass.ui, scene, cards);
            }
        }
        if (slot.inspector) {
            slot.inspector->card(pass, cards, table, view);
        }
        if constexpr (View::has.result_card) {
            view.result_card(pass.ui, scene, cards);
        }
        if (!scene.playback) {
            view.cards(pass.ui, scene, cards);
        } else if (View::has.remarks && scene.game_review != nullptr) {
            replay_bar_.review_card(pass, cards, remarks);
        }
        if (!scene.playback && G::traits(scene.setup).players == Players::two_people) {
            players_card(pass, cards);
        }
        share_card(pass, cards);
    });
    if (!pass.ui.focus.on_board() && !pass.ui.editing_text) {
        panel_scroll_.follow_keys(pass.ui, area);
    }
}

template <Playable G>
void GamePage::draw_top(const ShellPass& pass, Rect bar, ViewSlot<G>& slot) {
    if (slot.inspector && slot.inspector->is_looking_back()) {
        slot.inspector->bar(pass.ui, bar);
    } else if (pass.state.loop_held) {
        held_bar(pass, bar);
    } else if (pass.state.page == Page::replay) {
        ReplayBar::heading(pass, bar.centred(bar.width, size::control));
    } else {
        upper_bar(pass, bar);
    }
}

template <Playable G>
void GamePage::draw_board(const ShellPass& pass, Rect area, const Table<G>& table,
                          const Scene<G>& scene, ViewSlot<G>& slot) {
    Ui& ui = pass.ui;
    if (table.info.paused) {
        pause_screen(pass, area);
    } else if (slot.inspector && slot.inspector->is_looking_back()) {
        slot.inspector->past_board(ui, table, scene, slot.view, area);
    } else {
        ui.read_only = scene.playback || pass.frame_log.move_waits;
        slot.view.board(ui, scene, area);
        ui.read_only = false;
        if (slot.inspector) {
            slot.inspector->point_at(scene.output.pointed);
        }
    }
}

template <Playable G>
void GamePage::draw_table(const ShellPass& pass, Rect area, const Table<G>& table) {
    using View = ViewFor<G>;
    Ui& ui = pass.ui;
    const bool replaying = pass.state.page == Page::replay;
    ViewSlot<G>& slot = std::get<ViewSlot<G>>(replaying ? replay_views_ : views_);
    if (slot.game != table.game_id) {
        slot = {.game = table.game_id};
    }
    if (secrecy::state_for(table, &Overlays::inspector) == nullptr) {
        slot.inspector.reset();
    } else {
        (slot.inspector ? *slot.inspector : slot.inspector.emplace()).update(pass, table);
    }
    SceneOutput<G> output;
    Scene<G> scene = scene_of(table, pass.state, output);
    if (fills_window(pass.state)) {
        slot.view.board(ui, scene, area);
        pass_on(pass, output.requests);
        return;
    }
    std::vector<Remark> remarks;
    if constexpr (View::has.remarks) {
        if (replaying && scene.game_review != nullptr) {
            remarks = View::remarks(ui.language, *scene.game_review);
        }
    }

    draw_top(pass, area.cut_top(pass.compact ? 38 : 44, bar_gap), slot);
    const Rect bottom = area.cut_bottom(pass.compact ? 30 : 32, bar_gap);
    if (replaying) {
        // Its keys are the inspector's while that looks back.
        ui.read_only = slot.inspector && slot.inspector->is_looking_back();
        replay_bar_.transport(pass, area.cut_bottom(size::control, bar_gap), remarks);
        ui.read_only = false;
        const Millis time = scene.clock.elapsed({}) + replay_bar_.since_stop(ui.now);
        scene.playback = {table.match.history(), table.match.played().size(), time,
                          &table.match.state()};
        scene.clock = Stopwatch(time);
    }
    const bool panel_open = panel_is_open(
        pass.state, {.inspector = table.overlays.inspector,
                     .analysis = View::has.analysis_card && scene.analysing,
                     .review = replaying && View::has.remarks,
                     .asked = panel_asked_by_ && std::holds_alternative<G>(*panel_asked_by_)});
    const Rect panel = panel_open ? area.cut_right(panel_width(pass, area), 12) : Rect{};

    draw_board(pass, area, table, scene, slot);
    // The view's moves go first, or the key that means Again would also reach the next game.
    pass_on(pass, output.requests);
    const bool has_details = View::has.result_card && !panel_open;
    if (slot.banner.draw(pass, output.announcement, area, has_details) || output.opens_panel) {
        panel_asked_by_ = G{};
        ui.screen.unfinished = true;
    }
    if (panel_open) {
        draw_panel(pass, {panel.x, panel.y, panel.width - 4, panel.height}, table, scene, slot,
                   remarks);
        pass_on(pass, output.requests);
    }
    if (lower_bar(pass, bottom, panel_open) || ui.pressed(Key::f9)) {
        flip_panel(pass, panel_open);
    }
}

bool GamePage::fills_window(const GameState& state) const {
    return state.page == Page::game && !state.loop_held &&
           with_current_table(state, [&]<class G>(const Table<G>& table) {
               if constexpr (ViewFor<G>::has.fills_window) {
                   const auto& slot = std::get<ViewSlot<G>>(views_);
                   return slot.game == table.game_id && slot.view.fills_window();
               }
               return false;
           });
}

void GamePage::draw(const ShellPass& pass, Rect area) {
    with_shown_table(pass.state, [&](const auto& table) { draw_table(pass, area, table); });
}

}  // namespace noripan::ui
