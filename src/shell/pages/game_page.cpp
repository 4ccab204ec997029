#include "shell/pages/game_page.hpp"

#include "shell/bars/toolbar.hpp"
#include "shell/cards/inspector.hpp"
#include "shell/cards/overlay_switches.hpp"
#include "shell/cards/share_card.hpp"
#include "shell/text/games.hpp"
#include "shell/text/window.hpp"
#include "state/secrecy.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {

namespace {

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
Scene<G> scene_of(const Table<G>& table, const GameState& state,
                  std::vector<Request<G>>& requests) {
    const MatchInfo& info = table.info;
    return {.setup = table.match.setup(),
            .visible = table.match.visible(),
            .revealed = secrecy::state_for(table, &Overlays::reveal),
            .refusal = table.refusal,
            .refusal_text = table.refusal ? describe(state.settings.language, *table.refusal) : "",
            .turn = table.match.turn(),
            .outcome = table.match.outcome(),
            .clock = info.clock,
            .tally = table.tally,
            .position = table.revision,
            .job_results = table.job_results,
            .game_review = table.job_results.review.about(reviewed_position(table).value_or(0)),
            .analysing = table.overlays.analysis,
            .awaits_hint = table.hint_asked_at == table.revision &&
                           !table.job_results.hint.about(table.revision),
            .seeded = info.seed.has_value(),
            .assisted = secrecy::result_is_assisted(info),
            .settings = state.game_settings,
            .groups = state.groups,
            .pasted_text = table.pasted_text,
            .requests = requests};
}

}  // namespace

GamePage::Layout GamePage::lay_out(const ShellPass& pass, Rect area, float min_board_width,
                                   bool cards_needed, std::span<const Remark> remarks) {
    Ui& ui = pass.ui;
    const float cards_width = pass.compact ? 204 : 240;
    const float cards_gap = pass.compact ? 12 : 20;
    const bool cards_fit = area.width - cards_width - cards_gap >= min_board_width;

    const bool cards_shown = cards_fit || cards_unfolded_ || cards_needed;

    Rect top = area.cut_top(size::control, pass.spacing());
    const bool replaying = pass.state.page == Page::replay;
    if (replaying) {
        ReplayBar::heading(pass, top);
        replay_bar_.transport(pass, area.cut_bottom(size::control, size::gap), remarks);
    } else {
        preset_buttons(pass, top);
    }
    const bool actions_on_top = replaying || top.width >= min_width_of_actions(pass);
    Rect bottom = actions_on_top && cards_fit ? Rect{} : area.cut_bottom(size::control, size::gap);
    if (!replaying) {
        action_buttons(pass, actions_on_top ? top : bottom);
    }

    const std::string folding = ui.say(cards_shown ? text::hide_cards : text::show_cards);
    const float folding_width =
        actions_on_top ? button_width(ui, folding, size::small_text) : size::control;
    if (!cards_fit && button(ui, "cards", bottom.cut_right(folding_width, size::gap), folding,
                             {.selected = cards_shown,
                              .enabled = !cards_needed,
                              .icon = actions_on_top ? nullptr : icon::side_panel,
                              .text_size = size::small_text})) {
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
    const bool replaying = pass.state.page == Page::replay;
    ViewSlot<G>& slot = std::get<ViewSlot<G>>(replaying ? replay_views_ : views_);
    if (slot.game != table.game_id) {
        slot = {.game = table.game_id};
    }
    auto& view = slot.view;
    using View = ViewFor<G>;
    std::vector<Request<G>> requests;
    Scene<G> scene = scene_of(table, pass.state, requests);
    std::vector<Remark> remarks;
    if constexpr (View::has.remarks) {
        if (replaying && scene.game_review != nullptr) {
            remarks = View::remarks(pass.ui.language, *scene.game_review);
        }
    }

    const float board_height = area.height - 2 * (size::control + pass.spacing());

    const Layout layout =
        lay_out(pass, area, view.min_width(scene.setup, board_height),
                table.overlays.inspector || (View::has.analysis_card && scene.analysing), remarks);
    if (replaying) {
        const Millis time = scene.clock.elapsed({}) + replay_bar_.since_stop(pass.ui.now);
        scene.playback = {table.match.history(), table.match.played().size(), time};
        scene.clock = Stopwatch(time);
    }
    if (table.info.paused) {
        pause_screen(pass, layout.board);
    } else {
        pass.ui.read_only = replaying;
        view.board(pass.ui, scene, layout.board);
        pass.ui.read_only = false;
    }
    if (layout.cards) {
        cards_scroll_.column(pass.ui, "scroll/cards", *layout.cards, [&](Column& cards) {
            overlay_card(pass, cards);
            if constexpr (View::has.analysis_card) {
                if (scene.analysing) {
                    view.analysis_card(pass.ui, scene, cards);
                }
            }
            if (table.overlays.inspector) {
                inspector_cards(pass, cards);
            }
            if constexpr (View::has.result_card) {
                View::result_card(pass.ui, scene, cards);
            }
            if (!replaying) {
                view.cards(pass.ui, scene, cards);
            }
            if (replaying && View::has.remarks && scene.game_review != nullptr) {
                replay_bar_.review_card(pass, cards, remarks);
            }
            share_card(pass, cards);
        });
        if (!pass.ui.focus.on_board() && !pass.ui.editing_text) {
            cards_scroll_.follow_keys(pass.ui, *layout.cards);
        }
    }

    for (Request<G>& request : requests) {
        std::visit([&](auto& asked) { pass.actions.emplace_back(std::move(asked)); }, request);
    }
}

void GamePage::draw(const ShellPass& pass, Rect area) {
    with_shown_table(pass.state, [&](const auto& table) { draw_table(pass, area, table); });
}

}  // namespace noripan::ui
