#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "os/calendar.hpp"
#include "toolkit/host/file_question.hpp"
#include "toolkit/host/input.hpp"
#include "toolkit/host/meaning.hpp"
#include "toolkit/host/sound.hpp"
#include "toolkit/host/tile_field.hpp"
#include "toolkit/paint/theme.hpp"

namespace noripan {

struct FontFace {
    std::span<const unsigned char> file;
    /// Which face of a collection, and in the upper half which instance of a variable font.
    int index = 0;
};

enum class Weight { regular, bold };

struct FontWish {
    char32_t character = 0;
    Weight weight = Weight::regular;
    bool coloured = false;

    bool operator<(const FontWish& other) const {
        return std::tie(character, weight, coloured) <
               std::tie(other.character, other.weight, other.coloured);
    }
};

struct FontFaces {
    FontFace regular;
    FontFace bold;
    bool has_hangul = false;
};

/// What the program needs from a window. `platform` implements it with SDL and OpenGL, and the
/// tests with neither.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    virtual Instant now() const = 0;
    virtual CalendarTime calendar_time() const = 0;
    /// Sleeps until there is input, `wake` is called or the deadline passes.
    virtual std::vector<InputEvent> wait_for_input(std::optional<Instant> deadline) = 0;
    /// May be called from any thread.
    virtual void wake() = 0;
    /// Keys reach the input method only while there is a caret, so that shortcuts work otherwise.
    virtual void set_caret(std::optional<Rect> caret) = 0;
    /// Makes the input method drop what it is composing.
    virtual void reset_input_method() = 0;

    virtual GridSize size() const = 0;
    /// Enlarges a window that is smaller, as far as the display has room.
    virtual void grow_to(GridSize least) = 0;
    /// What the desktop asks for; 1 on an ordinary display.
    virtual float display_scale() const = 0;
    /// Dark on a desktop that does not say.
    virtual ui::ThemeChoice desktop_theme() const = 0;
    virtual int refresh_rate() const = 0;
    virtual bool is_maximised() const = 0;
    virtual void set_title(const std::string& title) = 0;
    virtual void set_full_screen(bool on) = 0;

    virtual std::string clipboard() = 0;
    virtual void set_clipboard(const std::string& text) = 0;
    /// False where a picture cannot be offered, as under Wayland.
    virtual bool set_clipboard_picture(const Image& picture) = 0;
    /// Opens the desktop's file dialog, in place of any that is open. A FileChosen event answers.
    virtual void ask_for_file(const FileQuestion& question) = 0;
    /// Closes it without an answer.
    virtual void withdraw_file_question() = 0;
    /// Shows a text file, and never runs it. False if no editor could be tried.
    virtual bool open_in_editor(const std::string& path) = 0;

    /// Whether a screen reader is on. A `needs_paint` event comes when that changes.
    virtual bool has_reader() const = 0;
    /// Returns at once. What the reader does comes as `ReaderActed` events.
    virtual void tell_reader(ui::Reading reading) = 0;

    /// Returns at once, and does nothing without an audio device.
    virtual void play(Sound sound) = 0;

    virtual const FontFaces& fonts() const = 0;
    /// The nearest face that has the character, or an empty one. It lasts as long as the host.
    virtual FontFace font_with(FontWish wish) = 0;
    /// Copies lines of pixels into the glyph texture, and returns its name. Unless that is all of
    /// them, they change nothing that has been drawn.
    virtual std::uintptr_t load_glyphs(const Image& sheet, int first_line, int lines) = 0;
    /// Puts the field into ImGui's current draw list. A pass has at most one.
    virtual void add_field(TileField field) = 0;
    /// Shows what the last UI pass drew.
    virtual void present(Colour background) = 0;
};

}  // namespace noripan
