#include <utility>

#include "shell/ending/ending.hpp"
#include "shell/stage.hpp"
#include "shell/text/endings.hpp"
#include "shell/text/records.hpp"
#include "shell/text/tournament.hpp"
#include "shell/text/window.hpp"
#include "shell/together/parts.hpp"
#include "shell/together/room_bars.hpp"
#include "table/driver.hpp"
#include "toolkit/paint/portraits.hpp"
#include "toolkit/widgets/board_speech.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {
namespace {

/// For so long Again is deaf, so that a hand which was still playing does not sweep the result
/// away.
constexpr Millis guard_time{450};

Colour colour_of(const Theme& theme, Story::Mood mood) {
    if (mood == Story::Mood::neutral) {
        return theme.info;
    }
    return mood == Story::Mood::glad ? theme.accent : theme.bad;
}

void honour_badge(Ui& ui, Rect room, const std::string& honour) {
    const TextStyle style = TextStyle{ui.theme.on_colour, size::small_text}.bold();
    const float width = ui.paint.width_of(honour, style) + 36;
    Rect pill = room.cut_left(width).centred(width, 22);
    ui.report("ending/honour", pill, honour);
    ui.paint.fill(pill, ui.theme.warning, pill.height / 2);
    icon::star(ui.paint, pill.cut_left(26).moved({2, 0}).centred(14, 14), ui.theme.on_colour);
    ui.paint.text(pill, honour, style);
}

void first_line(Ui& ui, Rect line, const Announcement& announced, const Story& story, bool large) {
    TextStyle headline = TextStyle{colour_of(ui.theme, story.mood), large ? 20.0F : 16.0F}.bold();
    TextStyle figure{ui.theme.text, headline.size};
    const float for_honour = story.honour.empty() ? 0 : 100;
    if (large &&
        ui.paint.width_of(announced.headline + " · " + announced.figure, headline) + for_honour >
            line.width) {
        headline.size = figure.size = size::body_text;
    }
    const auto put = [&](const std::string& words, const TextStyle& style) {
        const float width = std::min(ui.paint.width_of(words, style), line.width);
        ui.paint.text(line.cut_left(width, words.empty() ? 0 : size::gap), words, style);
    };
    put(announced.headline, headline);
    const bool stops = announced.headline.ends_with('!') || announced.figure.empty();
    if (const std::string words = (stops ? "" : "· ") + announced.figure;
        ui.paint.width_of(words, figure) <= line.width) {
        put(words, figure);
    }
    if (!story.honour.empty() && line.width > for_honour - 10) {
        honour_badge(ui, line, story.honour);
    }
}

void tell(Ui& ui, Rect area, const Announcement& announced, const Story& story) {
    const TextStyle small{ui.theme.text, size::small_text};
    std::vector<std::string_view> lines = ui.paint.wrap(story.detail, area.width, small);
    if (lines.size() > 2) {
        ui.explain(area, story.detail);
        lines = {lines[0],
                 std::string_view(story.detail).substr(lines[1].data() - story.detail.data())};
    }
    const bool large = lines.size() < 2;
    const float first_height = large ? 27 : 22;
    constexpr float line_height = 15;
    area = area.centred(area.width, first_height + line_height * static_cast<float>(lines.size()));
    first_line(ui, area.cut_top(first_height), announced, story, large);
    for (const std::string_view line : lines) {
        ui.paint.text(area.cut_top(line_height), line, small);
    }
}

/// In parts, since a review or a record may come later than the result.
void tell_listener(Ui& ui, const Announcement& announced, const Story& story, bool has_key) {
    const std::string result = spoken_list({announced.headline, announced.figure},
                                           announced.headline.ends_with('!') ? " " : ", ");
    ui.tell("ending", result);
    ui.tell("ending/honour", story.honour);
    ui.tell("ending/detail", story.detail);
    ui.tell("ending/keys", has_key ? ui.say(text::space_plays_again) : "", News::Kind::advice);
    if (ui.asks(Ask::state)) {
        ui.speak(result);
    }
}

/// Where a replay opens: at the move that lost the game, if one did.
std::size_t turning_point(const Table& table) {
    const Finding& review = table.findings[JobKind::review];
    if (table.game()->remarks != nullptr && review.is_about(driver::reviewed_position(table))) {
        for (const Remark& remark : table.game()->remarks(Language::english, review.value)) {
            if (remark.weight == Remark::Weight::fatal) {
                return remark.steps;
            }
        }
    }
    return table.match->outcome().status == Status::lost ? table.match->played() : 0;
}

/// Cuts its face from the left of the room, and adds its words to the story if they fit.
void let_character_speak(const ShellPass& pass, Rect& room, Story& story) {
    const Table& table = shown_table(pass.state);
    const Viewer computer = table.match->terms.computer;
    if (!computer) {
        return;
    }
    const SeatName seat = seat_name(pass.state, table, *computer);
    draw_portrait(pass.ui.paint, room.cut_left(42, size::gap).centred(42, 42), seat.face,
                  seat.feeling);
    const std::string longer = "“" + seat.parting_words + "” " + story.detail;
    if (!seat.parting_words.empty() &&
        pass.ui.paint.wrap(longer, room.width, {{}, size::small_text}).size() <= 2) {
        story.detail = trim(longer);
    }
}

}  // namespace

bool EndingBanner::draw(const ShellPass& pass, const SceneOutput& output, Rect stage,
                        bool details) {
    Ui& ui = pass.ui;
    const std::optional<Announcement>& announced = output.announcement;
    if (!announced) {
        *this = {};
        was_playing_ = true;
        return false;
    }
    if (std::exchange(was_playing_, false) && !is_replaying(pass.state)) {
        ended_at_ = ui.now;
    }
    Story story = story_of(pass.state, *announced);
    tell_listener(ui, *announced, story,
                  !is_replaying(pass.state) && story.players != Players::no_contest);
    const Colour colour = colour_of(ui.theme, story.mood);
    const Rect place = announced->place;
    ui.paint.gradient(place, mix(ui.theme.card, colour, 0.14F), ui.theme.card, size::card_corner);
    ui.paint.outline(place, mix(ui.theme.card, colour, ui.theme.outlines_cards ? 1 : 0.4F),
                     size::card_corner);

    Rect row = place.inset(size::padding - 2, (place.height - size::control) / 2);
    const bool roomy = place.width > 800;
    if (shown_table(pass.state).role == Role::guest) {
        rematch_button(pass, row);
    } else if (const auto* event = pass.state.tournaments.bout_at(shown_table(pass.state)).first) {
        if (row_button(pass, "ending/tournament", row, text::to_tournament, true)) {
            pass.actions.emplace_back(ShowTournament{event->id});
        }
    } else if (!is_replaying(pass.state)) {
        again_button(pass, row, story, roomy);
    }
    const bool wants_details = place.width > 480 && more_buttons(pass, row, story, details, roomy);
    Rect words{row.x + 2, place.y, row.width - 2, place.height};
    if (!output.has_spoken) {
        let_character_speak(pass, words, story);
    }
    tell(ui, words, *announced, story);
    std::string whole = announced->headline;
    for (const std::string& part : {announced->figure, story.honour, story.detail}) {
        whole += part.empty() ? "" : " " + part;
    }
    ui.report("ending", words, whole);
    ui.report("message", words,
              (announced->message.empty() ? announced->headline : announced->message) +
                  (story.refusal.empty() ? "" : " " + story.refusal));

    if (ended_at_ && story.mood == Story::Mood::glad) {
        ui.paint.clipped(stage,
                         [&] { confetti(ui, stage, *ended_at_, story.honour.empty() ? 50 : 140); });
    }
    return wants_details;
}

void EndingBanner::again_button(const ShellPass& pass, Rect& row, const Story& story,
                                bool roomy) const {
    Ui& ui = pass.ui;
    // In a game that nobody wins, such as a ladder, Space stays the board's key.
    const bool has_key = story.players != Players::no_contest;
    const std::string label = ui.say(text::again) + (roomy && has_key ? " · Space" : "");
    const Rect rect = row.cut_right(button_width(ui, label) + (roomy ? size::gap : -4), 6);
    const bool guarded = ended_at_ && ui.now < *ended_at_ + guard_time;
    ui.screen.animating |= guarded;
    const bool pressed = button(ui, "again", rect, label, {.primary = true}) ||
                         (has_key && ui.focus.on_board() && ui.pressed(Key::space));
    if (pressed && !guarded) {
        pass.actions.emplace_back(PlayAgain{});
    }
    if (story.players == Players::two_people) {
        ui.explain(rect, ui.say(text::rematch_note));
    }
}

bool EndingBanner::more_buttons(const ShellPass& pass, Rect& row, const Story& story, bool details,
                                bool roomy) {
    Ui& ui = pass.ui;
    const auto offer = [&](std::string_view id, const Label& label, Icon icon,
                           const Label& longest) {
        const float width =
            roomy ? button_width(ui, ui.say(longest), size::small_text) + size::gap : row.height;
        return button(ui, id, row.cut_right(width, roomy ? 6 : 4), ui.say(label),
                      {.icon = roomy ? nullptr : icon, .text_size = size::small_text});
    };
    if (!story.to_share.empty() && offer("copy-result", copied_ ? text::copied : text::copy_result,
                                         copied_ ? icon::tick : icon::copy, text::copy_result)) {
        ui.host.set_clipboard(story.to_share);
        copied_ = true;
    }
    if (!is_replaying(pass.state) && story.players != Players::no_contest &&
        offer("ending/review", text::replay, icon::play, text::replay)) {
        pass.actions.emplace_back(StartReplay{turning_point(shown_table(pass.state))});
    }
    return details && offer("ending/details", text::details, icon::records, text::details);
}

}  // namespace noripan::ui
