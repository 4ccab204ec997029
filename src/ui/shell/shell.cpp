#include "ui/shell/shell.hpp"

#include "core/window_size.hpp"
#include "text/shell.hpp"
#include "ui/controls.hpp"
#include "ui/imgui_session.hpp"
#include "ui/imgui_versions.hpp"
#include "ui/shell/game_page.hpp"
#include "ui/shell/menu.hpp"
#include "ui/shell/pages.hpp"
#include "ui/shell/shortcuts.hpp"

namespace noripan::ui {
namespace {

constexpr Point smallest_roomy_window{1040, 600};
constexpr float widest_page = 720;

/// The wanted scale, or less if the window would then be too small for its content.
float fitting_scale(float wanted, GridSize window) {
    return std::min({wanted, static_cast<float>(window.width) / smallest_window.width,
                     static_cast<float>(window.height) / smallest_window.height});
}

/// A click, Escape, or an arrow outside a text field hands the keyboard back to the board.
bool leaves_control(const Ui& ui, bool was_editing_text) {
    const auto* button = ui.event_as<ButtonChanged>();
    const bool arrow = ui.pressed(Key::left) || ui.pressed(Key::right) || ui.pressed(Key::up) ||
                       ui.pressed(Key::down);
    return (button != nullptr && button->down) || ui.pressed(Key::escape) ||
           (arrow && !was_editing_text);
}

void notice_banner(const ShellPass& pass, Rect banner, const std::vector<std::string_view>& lines,
                   const TextStyle& style) {
    Ui& ui = pass.ui;
    ui.paint.fill(banner, ui.theme.tint(ui.theme.warning), size::corner);
    if (button(ui, "notice/dismiss", banner.cut_right(size::control).centred(26, 26),
               ui.say(text::dismiss), {.icon = icon::close})) {
        pass.actions.emplace_back(SetNotice{});
    }
    const auto count = static_cast<int>(lines.size());
    const Rect area = banner.centred(banner.width - 2 * size::gap,
                                     style.line_height() * static_cast<float>(count));
    for (int i = 0; i < count; ++i) {
        ui.paint.text(area.row(i, count), lines[i], style);
    }
}

/// Cuts the notice from the bottom, so that it moves no button.
std::optional<ShownWidget> notice(const ShellPass& pass, Rect& area) {
    if (!pass.state.notice) {
        return std::nullopt;
    }
    const std::string words = text::describe(pass.ui.language(), *pass.state.notice);
    const TextStyle style{pass.ui.theme.warning, size::small_text};
    const auto lines = pass.ui.paint.wrap(words, area.width - size::control - 2 * size::gap, style);
    const Rect banner = area.cut_bottom(
        style.line_height() * static_cast<float>(lines.size()) + 2 * size::gap, size::gap);
    notice_banner(pass, banner, lines, style);
    return ShownWidget{"notice", banner, words};
}

}  // namespace

class Shell::Parts {
public:
    Parts(Host& host, Options options) : host_(host), options_(options), fonts_(host) {
        configure_imgui(host);
    }

    PassResult run_pass(const GameState& state, const InputEvent* event, Instant now,
                        std::span<const float> frame_times) {
        PassResult result;
        {
            const GridSize pixels = host_.size();
            const ImGuiPass imgui(pixels, event, std::chrono::floor<Millis>(now - last_pass_));
            const float scale = fitting_scale(options_.scale, pixels);
            const Rect window{0, 0, static_cast<float>(pixels.width) / scale,
                              static_cast<float>(pixels.height) / scale};
            Ui ui{.host = host_,
                  .focus = focus_,
                  .paint = Painter(fonts_, scale),
                  .theme = theme_of(state.settings.theme),
                  .settings = state.settings,
                  .now = now,
                  .event = event,
                  .maps_widgets = options_.maps_widgets};
            const bool compact =
                window.width < smallest_roomy_window.x || window.height < smallest_roomy_window.y;
            draw({ui, state, frame_times, result.actions, compact}, window);
            result.screen = std::move(ui.screen);
            result.screen.cut_short = ui.paint.cut_short();
        }
        last_pass_ = now;
        result.screen.unfinished |= fonts_.bake_missing();
        return result;
    }

private:
    void draw(const ShellPass& pass, Rect window) {
        Ui& ui = pass.ui;
        if (leaves_control(ui, was_editing_text_)) {
            focus_.return_to_board();
        }

        Rect area = window;
        menu(pass, area);
        area = area.inset(pass.margin(), pass.compact ? 10 : 20);
        const auto shown_notice = notice(pass, area);
        draw_page(pass, area);
        if (shown_notice) {
            // The first widget with an id keeps it, so a game's own message comes before this.
            ui.report("message", shown_notice->rect, shown_notice->text);
            ui.report(shown_notice->id, shown_notice->rect, shown_notice->text);
        }
        if (ui.tooltip) {
            tooltip(ui, *ui.tooltip, window);
        }
        shortcuts(pass);

        // ImGui takes a further pass to hand a text field the keyboard.
        ui.screen.unfinished |= focus_.just_moved();
        focus_.end_pass(ui.event_as<KeyPressed>());
        was_editing_text_ = ui.editing_text;
    }

    void draw_page(const ShellPass& pass, Rect area) {
        if (pass.state.page != Page::help) {
            help_game_ = pass.state.current;
        }
        switch (pass.state.page) {
        case Page::game: game_page_.draw(pass, area); break;
        case Page::settings:
            side_page(pass, area, text::settings,
                      [&](Column& column) { settings_page(pass, column); });
            break;
        case Page::help:
            side_page(pass, area, text::help,
                      [&](Column& column) { help_page(pass.ui, column, help_game_); });
            break;
        }
    }

    void side_page(const ShellPass& pass, Rect area, const Label& title,
                   const std::function<void(Column&)>& body) {
        Ui& ui = pass.ui;
        area = area.centred(std::min(area.width, widest_page), area.height);
        Rect top = area.cut_top(size::control, pass.spacing());
        const std::string back = ui.say(text::back_to_game);
        if (button(ui, "back", top.cut_right(button_width(ui, back)), back)) {
            pass.actions.emplace_back(ShowPage{Page::game});
        }
        ui.paint.text(top, ui.say(title), TextStyle{ui.theme.text, size::title_text}.bold());

        Scroll& scroll = page_scrolls_[static_cast<std::size_t>(pass.state.page)];
        scroll.follow_keys(ui, area);
        scroll.column(ui, "scroll/page", area, body);
    }

    Host& host_;
    Options options_;
    Fonts fonts_;
    Focus focus_;
    GamePage game_page_;
    GameChoice help_game_;
    std::array<Scroll, page_names.words.size()> page_scrolls_;
    Instant last_pass_;
    bool was_editing_text_ = false;
};

Shell::Shell(Host& host, Options options) : parts_(std::make_unique<Parts>(host, options)) {}

Shell::~Shell() = default;

PassResult Shell::run_pass(const GameState& state, const InputEvent* event, Instant now,
                           std::span<const float> frame_times) {
    return parts_->run_pass(state, event, now, frame_times);
}

}  // namespace noripan::ui
