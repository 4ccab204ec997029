// What the screens of a room share.
#pragma once

#include "shell/shell_pass.hpp"

namespace noripan::ui {

inline constexpr Colour together_colour = rgb(0x1E8E7E);
inline constexpr std::array<Colour, 3> medal_colours{rgb(0xF2B840), rgb(0xC3CBD6), rgb(0xD99560)};
inline constexpr Colour on_medal = rgb(0x23272F);

/// Sends it to the room.
void ask_room(const ShellPass& pass, room::Order::Kind kind, int number = 1, std::string text = {});

/// Cuts a button that fits its label from the right of a row.
bool row_button(const ShellPass& pass, std::string_view id, Rect& row, const Label& label,
                bool primary = false, bool enabled = true);
bool row_button(const ShellPass& pass, std::string_view id, Rect& row, const std::string& words,
                bool primary = false, bool enabled = true);
/// The host's buttons to end a game or go on from it, and everyone's way out, from the right of a
/// row.
void round_buttons(const ShellPass& pass, Rect& row);
void lock_switch(const ShellPass& pass, Rect& row);
/// Cuts them from the left of a row.
void reaction_buttons(const ShellPass& pass, Rect& row);

/// A face, with what its owner has just said over it.
void attendee_face(Ui& ui, Rect square, const room::Attendee& one, Feeling feeling = Feeling::calm);

/// Rounded up. It asks for the frame in which that changes.
int seconds_left(const ShellPass& pass, Instant end);
/// "4:07", of the game's time limit.
std::string time_left(const ShellPass& pass);

/// Equal cells for so many things, as large as they can be at a shape and a size.
struct Arrangement {
    Arrangement(Rect area, int count, float width_to_height, float tallest);
    Rect cell(int index) const;

    Rect whole;
    int columns = 1;
    int rows = 1;
};

/// Only the host can press one.
Interaction attendee_control(const ShellPass& pass, std::string_view id, Rect rect,
                             const room::Attendee& one);

}  // namespace noripan::ui
