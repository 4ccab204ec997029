#pragma once

#include "app/app.hpp"
#include "platform/fonts.hpp"
#include "support/paths.hpp"
#include "support/player.hpp"
#include "support/tables.hpp"
#include "toolkit/imgui_session.hpp"

namespace noripan::test {

/// A window that draws nothing, and whose clock stands still until a test moves it.
struct FakeHost final : Host {
    Instant time = Instant{} + std::chrono::hours(1);
    CalendarTime date = std::chrono::sys_days(std::chrono::year(2030) / 1 / 1);
    GridSize window;
    bool maximised = false;
    platform::SystemFonts system_fonts;
    /// Beside the main font.
    std::optional<FontFace> only_other_font;
    std::optional<Rect> caret;
    std::string copied;
    std::optional<Image> copied_picture;
    float desktop_scale = 1;
    std::optional<Sound> last_sound;
    ui::ThemeChoice theme = ui::ThemeChoice::dark;
    /// Without them a question is answered at once, as on a desktop that has no portal.
    bool has_dialogs = false;
    std::optional<FileQuestion> question;
    std::vector<std::string> edited;
    bool reader_is_on = false;
    ui::Reading reading;
    /// The announcements that no test has taken yet.
    std::vector<std::string> heard;
    int frames_presented = 0;
    TileField field;
    const Image* glyphs = nullptr;

    Instant now() const override { return time; }
    CalendarTime calendar_time() const override { return date; }
    std::vector<InputEvent> wait_for_input(std::optional<Instant> /*deadline*/) override {
        return {};
    }
    void wake() override {}
    void set_caret(std::optional<Rect> place) override { caret = place; }
    void reset_input_method() override {}
    GridSize size() const override { return window; }
    void grow_to(GridSize least) override {
        window = {std::max(window.width, least.width), std::max(window.height, least.height)};
    }
    float display_scale() const override { return desktop_scale; }
    ui::ThemeChoice desktop_theme() const override { return theme; }
    void ask_for_file(const FileQuestion& asked) override { question = asked; }
    void withdraw_file_question() override { question.reset(); }
    bool open_in_editor(const std::string& path) override {
        edited.push_back(path);
        return true;
    }
    int refresh_rate() const override { return 60; }
    bool is_maximised() const override { return maximised; }
    void set_title(const std::string& /*title*/) override {}
    void set_full_screen(bool /*on*/) override {}
    std::string clipboard() override { return copied; }
    void set_clipboard(const std::string& text) override { copied = text; }
    bool set_clipboard_picture(const Image& picture) override {
        copied_picture = picture;
        return true;
    }
    bool has_reader() const override { return reader_is_on; }
    void tell_reader(ui::Reading told) override {
        if (!told.announcement.empty()) {
            heard.push_back(told.announcement);
        }
        reading = std::move(told);
    }
    void play(Sound sound) override { last_sound = sound; }
    const FontFaces& fonts() const override { return system_fonts.faces; }
    FontFace font_with(FontWish wish) override {
        return only_other_font ? *only_other_font : system_fonts.face_with(wish);
    }
    std::uintptr_t load_glyphs(const Image& sheet, int /*first_line*/, int /*lines*/) override {
        glyphs = &sheet;
        return 1;
    }
    void add_field(TileField added) override { field = std::move(added); }
    void present(Colour /*background*/) override { ++frames_presented; }
};

/// The real frame loop, views and handlers, started from a command line, without a display.
class Headless final : public Player {
public:
    enum class Fonts { system, none };

    /// The arguments are parted by spaces. Among them, `+dialogs` gives the host file dialogs,
    /// and `+reader` a screen reader.
    /// The actions are handled before the first frame.
    explicit Headless(std::string_view arguments, Fonts fonts = Fonts::system,
                      const std::vector<Action>& actions = {});

    FakeHost& host() { return host_; }
    app::App& app() { return *app_; }
    const GameState& state() const { return app_->state(); }
    Status status() const { return shown_table(state()).match->outcome().status; }
    bool assisted() const { return shown_table(state()).info.assisted; }

    /// Runs the frames that fall due in this time.
    void wait(Millis time);
    /// As if it came from outside the window. It returns when the screen has settled.
    void act(const Action& action);
    /// Runs one frame with this event, and no more.
    void send(decltype(InputEvent::what) what);

    /// While set, the workers get no turn.
    bool worker_stalled = false;

private:
    void frame(const std::vector<InputEvent>& events);
    void send_motion(Point pixel) override;
    void send_button(Button button, bool down) override;
    void send_key(Key key, Modifiers modifiers) override;
    void send_text(std::string_view text) override;
    std::vector<ui::ShownWidget> await_screen() override;

    Scratch scratch_;

    ui::ImGuiSession imgui_;
    FakeHost host_;
    std::optional<app::App> app_;
    Point pointer_;
};

}  // namespace noripan::test
