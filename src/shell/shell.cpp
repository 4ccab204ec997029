#include "shell/shell.hpp"

#include <utility>

#include "shell/bars/bars.hpp"
#include "shell/learn/learn_page.hpp"
#include "shell/pages/file_question.hpp"
#include "shell/shortcuts.hpp"
#include "shell/text/code.hpp"
#include "shell/text/learning.hpp"
#include "shell/text/people.hpp"
#include "shell/text/records.hpp"
#include "shell/text/today.hpp"
#include "shell/text/together.hpp"
#include "shell/text/window.hpp"
#include "toolkit/host/window_size.hpp"
#include "toolkit/imgui_session.hpp"
#include "toolkit/imgui_versions.hpp"
#include "toolkit/text/fonts.hpp"
#include "toolkit/widgets/board_cursor.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

constexpr Point smallest_roomy_window{1040, 600};
constexpr float widest_page = 720;

/// The wanted scale, or less if the window would then be too small for its content. Unless the
/// player has chosen one, everything grows with a large window, so that no page huddles in it.
float fitting_scale(const ScaleChoice& choice, float display_scale, GridSize window, bool touched) {
    constexpr float steps = 20;
    const float filling = std::min(static_cast<float>(window.width) / default_window.width,
                                   static_cast<float>(window.height) / default_window.height);
    const float wanted = choice == ScaleChoice{}
                             ? std::max(display_scale * (touched ? finger_scale : 1),
                                        std::floor(filling * steps) / steps)
                             : choice.on_display(display_scale);
    return std::min({wanted, static_cast<float>(window.width) / smallest_window.width,
                     static_cast<float>(window.height) / smallest_window.height});
}

/// A click, Escape, or an arrow that the control has no use for hands the keyboard to the board.
bool leaves_control(const Ui& ui) {
    const auto* button = ui.event_as<ButtonChanged>();
    return (button != nullptr && button->down) || ui.pressed(Key::escape) ||
           (arrow_step(ui) && !ui.focus.holder_uses_arrows());
}

/// Draws a page's title and its way back, and returns the room below them.
Rect under_title(const ShellPass& pass, Rect area, const Label& title, float widest = widest_page) {
    Ui& ui = pass.ui;
    area = area.centred(std::min(area.width - 4, widest), area.height - pass.spacing());
    Rect top = area.cut_top(size::control, pass.spacing());
    if (button(ui, "back", top.cut_right(90), ui.say(text::back))) {
        pass.actions.emplace_back(GoBack{});
    }
    ui.paint.text(top, ui.say(title), TextStyle{ui.theme.text, size::title_text}.bold());
    return area;
}

std::string name_of_page(const ShellPass& pass) {
    const GameState& state = pass.state;
    const Ui& ui = pass.ui;
    const Label& game = shown_table(state).game()->about.name;
    switch (state.page) {
    case Page::game: return ui.say(game);
    case Page::replay: return ui.say(game) + ", " + ui.say(text::replay);
    case Page::records: return ui.say(text::records);
    case Page::today: return ui.say(text::today);
    case Page::files: return ui.say(title_of(state.file_dialog));
    case Page::settings: return ui.say(text::settings);
    case Page::help: return ui.say(text::help);
    case Page::learn: return ui.say(text::learn);
    case Page::people: return ui.say(text::who_is_playing);
    case Page::tournament:
    case Page::together: return ui.say(text::together);
    case Page::code: return ui.say(text::write_it_yourself);
    case Page::practice: break;
    }
    return ui.say(text::learn) + ", " + ui.say(state.practice.value().game->about.name);
}

/// It closes round the finger, wide enough to be seen beside it. A tap is over before it shows.
void long_press_ring(Ui& ui, const Gestures::Press& press) {
    ui.screen.animating = true;
    const float part =
        std::chrono::duration<float>(ui.now - press.since) / Gestures::long_press_time;
    if (constexpr float wait = 0.25F; part > wait && ui.screen.finger_use == FingerUse::mark) {
        const Point centre = ui.in_units(press.position);
        ui.paint.ring(centre, 34, faded(ui.theme.background, 0.7F), 9);
        ui.paint.arc(centre, 34, -0.25F, std::min((part - wait) / (1 - wait), 1.0F) - 0.25F,
                     ui.theme.warning, 5);
    }
}

void scrolled(Ui& ui, Scroll& scroll, Rect area, const std::function<void(Column&)>& body) {
    scroll.follow_keys(ui, area);
    scroll.column(ui, "scroll/page", area, body);
}

}  // namespace

Shell::Shell(Host& host, Options options) : host_(host), options_(options), fonts_(host) {
    configure_imgui();
}

PassResult Shell::run_pass(const GameState& state, const InputEvent* event, bool shown, Instant now,
                           const FrameLog& frame_log) {
    PassResult result;
    {
        const GridSize pixels = host_.size();
        const ImGuiPass imgui(pixels, event, std::chrono::floor<Millis>(now - last_pass_));
        const float scale = fitting_scale(state.settings.scale, host_.display_scale(), pixels,
                                          fingers.have_been_used);
        const Rect window{0, 0, static_cast<float>(pixels.width) / scale,
                          static_cast<float>(pixels.height) / scale};
        Ui ui{.host = host_,
              .focus = focus_,
              .edit = edit_,
              .paint = Painter(fonts_, scale, shown),
              .theme = theme_of(state.settings.theme.value_or(host_.desktop_theme())),
              .language = state.settings.language,
              .animations = state.settings.animations && !state.loop_held,
              .sound = state.settings.sound,
              .now = now,
              .event = event,
              .maps_widgets = options_.maps_widgets || host_.has_reader(),
              .listening = host_.has_reader(),
              .by_finger = fingers.in_use,
              .touched = fingers.have_been_used};
        if (ui.listening) {
            ui.paint.on_text = std::bind_front(&Ui::read_text, &ui);
        }
        ui.screen.scale = scale;
        const bool compact =
            window.width < smallest_roomy_window.x || window.height < smallest_roomy_window.y;
        draw({ui, state, frame_log, result.actions, compact}, window);
        result.screen = std::move(ui.screen);
        result.screen.cut_short = ui.paint.cut_short();
    }
    last_pass_ = now;
    result.screen.unfinished |= fonts_.end_pass();
    return result;
}

void Shell::forget_games() {
    question_ = {};
    game_page_ = {};
    today_page_ = {};
    practice_page_ = {};
    tournament_page_.reset();
    practised_.reset();
    last_page_ = Page::game;
}

void Shell::draw(const ShellPass& pass, Rect window) {
    Ui& ui = pass.ui;
    if (leaves_control(ui)) {
        focus_.return_to_board();
    }

    const bool bare = game_page_.fills_window(pass.state);
    ui.under(question_.is_open(), [&] {
        Rect area = window;
        if (!bare && !pass.state.together.is_inside() &&
            !TournamentPage::fills_window(pass.state)) {
            ui.group("rail", {0, 0, 76, window.height}, ui.say(text::pages), WidgetRole::group,
                     [&] { rail(pass, area); });
        }
        if (ui.listening) {
            focus_.begin_here();
        }
        ui.paint.clipped(area, [&] { draw_named_page(pass, area); });
        shortcuts(pass, bare);
    });
    ui.screen.unfinished |= bare != game_page_.fills_window(pass.state);
    question_.draw(pass, window);
    if (ui.tooltip) {
        ui.screen.finger_use = std::max(ui.screen.finger_use, FingerUse::explain);
        tooltip(ui, *ui.tooltip, window);
    }
    if (fingers.long_press) {
        long_press_ring(ui, *fingers.long_press);
    }

    focus_.end_pass(ui.event_as<KeyPressed>());
    ui.screen.unfinished |= focus_.just_moved();
    if (!ui.editing_text) {
        edit_.close();
    }
}

void Shell::draw_named_page(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const std::string name = ui.listening ? name_of_page(pass) : "";
    const std::string id = "page/" + name;
    // A listener hears a new page's name, and Tab goes on from its top.
    if (name != page_name_) {
        focus_.return_to_board();
    }
    ui.group(id, area, name, WidgetRole::group, [&] {
        with_notices(pass, area.inset(pass.margin(), pass.compact ? 6 : 8),
                     [&](Rect page) { draw_page(pass, page); });
    });
    // Where the focus goes straight to a board, a reader would not say which page this is.
    const bool has_focus = ui.screen.focus == id;
    if (std::exchange(page_name_, name) != name && !has_focus && ui.listening) {
        ui.screen.speech.insert(ui.screen.speech.begin(), name);
    }
    ui.tell("page/keys", has_focus ? ui.say(text::page_keys) : "", News::Kind::advice);
}

void Shell::draw_page(const ShellPass& pass, Rect area) {
    const GameState& state = pass.state;
    if (std::exchange(last_page_, state.page) != state.page) {
        page_ = {.game = practised_.value_or(shown_table(state).game())};
        host_.withdraw_file_question();
    }
    practised_ = state.practice ? std::optional(state.practice->game) : std::nullopt;
    practised_ = state.page == Page::code ? state.workshop.game : practised_;
    Ui& ui = pass.ui;
    switch (state.page) {
    case Page::game:
    case Page::replay: game_page_.draw(pass, area); break;
    case Page::records:
        page_.records.draw(pass, under_title(pass, area, text::records, 1500), records_scroll_);
        break;
    case Page::today: today_page_.draw(pass, area); break;
    case Page::files:
        page_.files.draw(pass, under_title(pass, area, title_of(state.file_dialog)));
        break;
    case Page::settings:
        scrolled(ui, page_.scroll, under_title(pass, area, text::settings),
                 [&](Column& column) { settings_page(pass, column); });
        break;
    case Page::help:
        scrolled(ui, page_.scroll, under_title(pass, area, text::help),
                 [&](Column& column) { help_page(pass, column, page_.game, page_.pictures); });
        break;
    case Page::learn:
        learn_page(pass, under_title(pass, area, text::learn, 1500), page_.scroll, page_.game);
        break;
    case Page::people:
        page_.people.draw(pass, under_title(pass, area, text::who_is_playing, 1200));
        break;
    case Page::tournament:
        (tournament_page_ ? *tournament_page_ : tournament_page_.emplace()).draw(pass, area);
        break;
    case Page::together:
        tournament_page_.reset();
        if (state.together.is_inside()) {
            (room_page_ ? *room_page_ : room_page_.emplace()).draw(pass, area);
        } else {
            room_page_.reset();
            page_.door.draw(pass, under_title(pass, area, text::together, 1200));
        }
        break;
    case Page::code: page_.code.draw(pass, area, game_page_); break;
    case Page::practice: practice_page_.draw(pass, area); break;
    }
}

}  // namespace noripan::ui
