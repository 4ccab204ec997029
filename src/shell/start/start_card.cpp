#include "shell/start/start_card.hpp"

#include <fmt/format.h>

#include "shell/text/code.hpp"
#include "shell/text/people.hpp"
#include "shell/text/together.hpp"
#include "shell/text/tournament.hpp"
#include "shell/text/window.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/popup.hpp"

namespace noripan::ui {

StartCard::StartCard(const GameState& state, const AnyGame* game, bool newcomer)
    : game_(game),
      draft_(usual_table(state, game).match->setup),
      level_(std::max(std::min(state.game_settings[last_level(game)],
                               static_cast<int>(game->about.characters.size()) - 1),
                      0)),
      friends_(state, game),
      view_(game->make_view()) {
    if (const auto& series = usual_table(state, game).series_to_resume) {
        draft_ = series->setup;
    }
    if (newcomer) {
        draft_ = game->against(draft_, level_);
    }
    if (state.current == state.workshop.duel && current_table(state).game() == game) {
        draft_ = current_table(state).match->setup;
        place_ = Place::with_bot;
    }
    const Terms terms = game->terms_of(draft_);
    preset_ = terms.preset;
    level_ = terms.computer ? terms.level : level_;
}

StartCard::StartCard(const GameState& state, const AnyGame* game, AnySetup setup, bool duel,
                     UseSetup use)
    : StartCard(state, game, false) {
    place_ = Place::this_room;
    needs_duel_ = duel;
    use_ = std::move(use);
    draft_ = std::move(setup);
    preset_ = game->terms_of(draft_).preset;
}

void StartCard::presets(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    const auto count = static_cast<int>(game_->presets.size());
    const int across = count <= 5 ? count : (column.width < 700 ? 3 : (count + 1) / 2);
    Rect row;
    for (int place = 0; place < count; ++place) {
        const std::string_view preset = game_->presets[place];
        const auto detail = game_->about.preset_detail;
        row = place % across == 0 ? column.take(pass.compact ? 46 : 60, 6) : row;
        if (named_tile(ui, fmt::format("preset/{}", preset), row.column(place % across, across, 6),
                       ui.say(game_->about.presets[place]),
                       detail != nullptr ? detail(ui.language, preset) : "", preset == preset_) &&
            std::exchange(preset_, preset) != preset) {
            draft_ = game_->with_preset(draft_, preset);
            if (game_->terms_of(draft_).computer) {
                draft_ = game_->against(draft_, level_);
            }
            view_ = game_->make_view();
        }
    }
    column.y += 6;
}

std::string StartCard::opponents(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    const Terms terms = game_->terms_of(draft_);
    if (terms.traits.players != Players::person_and_computer &&
        terms.traits.players != Players::two_people) {
        place_ = place_ == Place::this_room ? place_ : Place::here;
        return {};
    }
    if (place_ == Place::this_room) {
        return {};
    }
    const Rect row = column.take(pass.compact ? 34 : 44, size::gap);
    const std::string bot = pass.state.game_settings[program_file(game_->id)];
    const int count = game_->room != nullptr ? (bot.empty() ? 3 : 4) : 2;
    constexpr std::array places{Place::here, Place::here, Place::new_room, Place::with_bot};
    const auto chosen =
        terms.computer ? 0 : std::find(places.begin() + 1, places.end(), place_) - places.begin();
    const std::array ids{game_->about.opponent_ids[0], game_->about.opponent_ids[1],
                         std::string_view("setup/room"), std::string_view("setup/bot")};
    constexpr std::array names{text::the_computer, text::someone_here, text::far_friend,
                               text::my_bot};
    for (int place = 0; place < count; ++place) {
        if (named_tile(ui, ids[place], row.column(place, count, size::gap), ui.say(names[place]),
                       "", place == chosen)) {
            draft_ = game_->against(draft_, place == 0 ? std::optional(level_) : std::nullopt);
            place_ = places[place];
        }
    }
    if (chosen >= 2) {
        centred_paragraph(ui, column.take(pass.compact ? 48 : 72, size::gap),
                          chosen == 2
                              ? ui.say(text::far_friend_note)
                              : ui.say(text::bot_opponent_note, excerpt(file_name_of(bot), 60)),
                          TextStyle{ui.theme.dim}.centred());
        return {};
    }
    if (!terms.computer) {
        return friends_.draw(pass, column);
    }
    if (const auto level = choose_character(pass, column, game_, level_)) {
        level_ = *level;
        draft_ = game_->against(draft_, level_);
    }
    return {};
}

std::string StartCard::obstacle(Language in) const {
    if (const auto match = game_->start(draft_); !match) {
        return match.error()(in);
    }
    const auto plan =
        place_ != Place::here ? game_->room->plan(game_->terms_of(draft_).setup) : room::Plan{};
    if (!plan) {
        return plan.error()(in);
    }
    return needs_duel_ && plan->format != room::Format::duel ? text::needs_duel(in) : "";
}

void StartCard::start(const ShellPass& pass, const Stage& stage) {
    const Terms terms = game_->terms_of(draft_);
    if (place_ == Place::this_room) {
        use_(pass, terms.setup);
    } else if (place_ == Place::new_room) {
        pass.actions.emplace_back(OpenRoom{game_, terms.setup, true});
    } else if (place_ == Place::with_bot) {
        pass.actions.emplace_back(
            PlayBot{game_, game_->read_setup(game_->room->plan(terms.setup).value().setup)});
    } else {
        if (terms.traits.players == Players::two_people) {
            friends_.confirm(pass);
        }
        view_->start(stage, *current_table(pass.state).match, draft_);
    }
}

bool StartCard::draw(const ShellPass& pass, Rect area, const Stage& stage) {
    Ui& ui = pass.ui;
    const float rim = pass.compact ? 12 : 24;
    const float head = pass.compact ? 30 : 40;
    const float foot = pass.compact ? 36 : 48;
    Rect box =
        area.centred(std::min(area.width, 860.0F),
                     std::min(area.height, height_ + head + foot + 2 * (rim + size::gap) + 1));
    // Its top stays put when a choice adds a row.
    box.y = std::min(area.at(0, 0.1F).y, area.bottom() - box.height);
    // A text field would use this key up.
    const bool by_key = (ui.focus.on_board() || ui.focus.in_text_field()) && ui.pressed(Key::enter);
    bool done = false;
    ui.tell("setup/keys", ui.say(text::start_card_keys), News::Kind::advice);
    veil(ui, ui.paint.clip());
    const std::string heading = ui.say(
        game_->about.preset_sets.empty() && place_ != Place::this_room ? text::choose_opponent
                                                                       : text::choose_game);
    const bool stays = popup(ui, heading, box, area, [&] {
        Rect inside = box.inset(rim);
        Rect title = inside.cut_top(head, size::gap);
        const Rect close = title.cut_right(30).centred(30, 30);
        ui.paint.text(
            title, heading,
            TextStyle{ui.theme.text, pass.compact ? size::heading_text : size::title_text}.bold());
        Rect last_row = inside.cut_bottom(foot, size::gap);
        std::string complaint;
        scroll_.column(ui, "scroll/setup", inside, [&](Column& column) {
            const float top = column.y;
            if (!game_->about.preset_sets.empty()) {
                presets(pass, column);
            }
            complaint = opponents(pass, column);
            complaint += view_->options(ui, draft_, preset_, column);
            ui.screen.unfinished |=
                std::abs(std::exchange(height_, column.y - top) - (column.y - top)) > 0.5F;
        });
        complaint = complaint.empty() ? obstacle(ui.language) : complaint;
        constexpr std::array labels{text::start_game, text::open_room, text::use_setup,
                                    text::start_game};
        if (button(
                ui, "setup/start", last_row.cut_right(pass.compact ? 140 : 220, size::gap),
                ui.say(labels[static_cast<int>(place_)]),
                {.primary = true, .enabled = complaint.empty(), .text_size = size::heading_text}) ||
            (by_key && complaint.empty())) {
            start(pass, stage);
            done = true;
        }
        message(ui, last_row, {Message::Tone::refusal, complaint});
        done |= button(ui, "setup/close", close, ui.say(text::dismiss), {.icon = icon::close});
    });
    return stays && !done;
}

}  // namespace noripan::ui
