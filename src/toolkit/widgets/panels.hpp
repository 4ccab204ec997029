#pragma once

#include <functional>
#include <string>

#include "toolkit/paint/icons.hpp"
#include "toolkit/ui.hpp"

// Things that hold other things, or only show something.

namespace noripan::ui {

/// Space that is handed out from the top down, as far as needed.
struct Column {
    float x = 0;
    float y = 0;
    float width = 0;

    Rect take(float height, float gap = 0) {
        const Rect row{x, y, width, height};
        y += height + gap;
        return row;
    }
};

void paragraph(Ui& ui, Column& column, std::string_view text, const TextStyle& style);

/// In the middle of an area's height.
void centred_paragraph(Ui& ui, Rect area, std::string_view text, const TextStyle& style);

inline constexpr float card_gap = 12;

/// The face of a card or of a part of a board.
void surface(const Ui& ui, Rect rect, float corner = size::card_corner);

/// A titled panel, as tall as what `body` puts into it.
void card(Ui& ui, Column& column, std::string_view title, const std::function<void(Column&)>& body);

/// A short label on a wash of its colour.
void badge(Ui& ui, Rect rect, std::string_view text, Colour colour);

/// A white icon on a rounded square.
void badge_icon(const Ui& ui, Rect square, Icon icon, Colour colour);

/// The one line through which a game talks to the player.
struct Message {
    enum class Tone {
        /// A lasting prompt, which the UI map does not count as a message.
        prompt,
        /// A prompt that says whose move it is.
        turn,
        news,
        refusal,
        success,
        failure,
    };
    Tone tone = Tone::prompt;
    std::string text;

    /// A refusal, if there is one, replaces a prompt or news, but follows a result, which stays in
    /// view.
    Message with_refusal(const std::string& refusal) const;
};

void message(Ui& ui, Rect rect, const Message& message);

/// `part` is from 0 to 1.
void progress_bar(const Ui& ui, Rect rect, float part);

void tooltip(Ui& ui, const Tooltip& tooltip, Rect window);

}  // namespace noripan::ui
