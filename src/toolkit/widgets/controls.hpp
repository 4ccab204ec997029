#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/phrase.hpp"
#include "toolkit/paint/icons.hpp"
#include "toolkit/ui.hpp"

// Things that the player operates. Each shows hover, press, focus and disabled, and is in the
// tree of meaning under its id.

namespace noripan::ui {

struct ButtonLook {
    bool primary = false;
    /// Given only for a button that is a switch.
    std::optional<bool> selected;
    /// It looks selected.
    bool stands_out = false;
    bool enabled = true;
    /// Shown instead of the label, which becomes a tooltip.
    Icon icon = nullptr;
    float text_size = size::body_text;
    /// Shown before the label.
    Icon sign = nullptr;
    /// For a reader, where the label says too little.
    std::string_view name;
};

/// What a button with a `sign` needs beyond `button_width`.
inline constexpr float sign_room = 22;

bool button(Ui& ui, std::string_view id, Rect rect, std::string_view label, ButtonLook look = {});

/// The width at which a button's label has room.
float button_width(const Ui& ui, std::string_view label, float text_size = size::body_text);

/// A small round switch for a bar, with its key. True when the player flips it.
bool chip(Ui& ui, std::string_view id, Rect rect, std::string_view label, bool on,
          std::string_view key);
float chip_width(const Ui& ui, std::string_view label, std::string_view key);

struct TabLook {
    bool chosen = false;
    /// A second, smaller line.
    std::string detail;
    float text_size = size::body_text;
};

/// Tabs lie on a track, this far inside it.
inline constexpr float tab_inset = 2;

void tab_track(const Ui& ui, Rect rect);
bool tab(Ui& ui, std::string_view id, Rect rect, std::string_view label, const TabLook& look);

/// The surface of a large choice, on which the caller draws. True when it is pressed.
bool tile(Ui& ui, std::string_view id, Rect rect, std::string_view text,
          std::optional<bool> chosen = {});
/// One with a name and, under it, a line or two on what that means.
bool named_tile(Ui& ui, std::string_view id, Rect rect, std::string_view name,
                std::string_view meaning, bool chosen);

/// A switch with a label and, at the right, its key. True when the player flips it.
bool toggle(Ui& ui, std::string_view id, Rect rect, std::string_view label, bool on,
            std::string_view key = {});

/// A box and the rest of a row, on which the caller writes. True when the player flips it.
bool check_box(Ui& ui, std::string_view id, Rect row, std::string_view label, bool on);
/// The room that the box takes at the left of its row.
inline constexpr float check_box_room = 28;

/// A number between a minus and a plus. `label` says what it means now.
void stepper(Ui& ui, std::string_view id, Rect rect, std::string_view label, int& value, int least,
             int most);

/// The surface of a row in a list, on which the caller draws. True when it is pressed. A
/// reader says the `name`, if there is one, in place of the text.
bool list_row(Ui& ui, std::string_view id, Rect rect, std::string_view text,
              std::optional<bool> chosen = {}, std::string_view name = {});

/// One of a few values, of which exactly one is chosen.
struct Choice {
    /// The part of the widget's id after the slash.
    std::string_view name;
    std::string label;
};

/// Pairs the names of an enum's values with their labels.
std::vector<Choice> choices(const Ui& ui, std::span<const std::string_view> names,
                            std::span<const Label> labels);

// These return the index of a newly chosen value.

std::optional<int> segmented(Ui& ui, std::string_view id, Rect rect, std::span<const Choice> values,
                             int chosen);
std::optional<int> radio_list(Ui& ui, std::string_view id, Rect rect,
                              std::span<const Choice> values, int chosen);

void focus_ring(const Ui& ui, Rect rect, float corner);

/// A surface as the pointer changes it.
Colour under_pointer(const Ui& ui, Colour surface, Interaction interaction);

}  // namespace noripan::ui
