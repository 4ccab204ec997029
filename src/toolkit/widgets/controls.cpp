#include "toolkit/widgets/controls.hpp"

#include <cmath>

namespace noripan::ui {
namespace {

constexpr float chip_padding = 10;

constexpr Phrase<std::string_view> less{"Less than {}", "{} 줄이기"};
constexpr Phrase<std::string_view> more{"More than {}", "{} 늘리기"};

/// A button, unless it can be chosen.
Meaning button_or(WidgetRole role, std::optional<bool> chosen) {
    return {chosen ? role : WidgetRole::button, chosen.value_or(false)};
}

std::string id_of(std::string_view group, const Choice& value) {
    return fmt::format("{}/{}", group, value.name);
}

bool pressable_row(Ui& ui, std::string_view id, Rect rect, std::string_view name, Meaning meaning) {
    const bool chosen = meaning.role == WidgetRole::tab && meaning.on;
    const Interaction interaction = ui.control(id, rect, name, std::move(meaning));
    if (chosen || interaction.hovered) {
        ui.paint.fill(
            rect,
            under_pointer(ui, chosen ? ui.theme.tint(ui.theme.accent) : ui.theme.card, interaction),
            6);
    }
    if (interaction.focused) {
        focus_ring(ui, rect.inset(2), 4);
    }
    return interaction.clicked;
}

}  // namespace

void focus_ring(const Ui& ui, Rect rect, float corner) {
    ui.paint.outline(rect.inset(-3), ui.theme.text, corner + 3, 2);
}

Colour under_pointer(const Ui& ui, Colour surface, Interaction interaction) {
    if (!interaction.hovered) {
        return surface;
    }
    return mix(surface, ui.theme.text, interaction.held ? 0.16F : 0.07F);
}

bool button(Ui& ui, std::string_view id, Rect rect, std::string_view label, ButtonLook look) {
    const Theme& theme = ui.theme;
    look.enabled &= !ui.read_only;
    Meaning meaning = button_or(WidgetRole::toggle, look.selected);
    const bool selected = meaning.on || look.stands_out;
    meaning.enabled = look.enabled;
    meaning.text = label;
    const Interaction interaction =
        ui.control(id, rect, look.name.empty() ? label : look.name, std::move(meaning));
    TextStyle style = TextStyle{theme.text, look.text_size}.centred();
    if (!look.enabled) {
        style.colour = mix(theme.dim, theme.background, 0.4F);
        ui.paint.outline(rect, mix(theme.line, theme.background, 0.3F), size::corner);
    } else if (look.primary) {
        style = TextStyle{theme.on_colour, look.text_size}.centred().bold();
        const float lit = interaction.held ? 0.4F : 0.2F;
        ui.paint.fill(rect, mix(theme.accent, theme.text, interaction.hovered ? lit : 0),
                      size::corner);
    } else {
        const Colour surface = selected ? theme.tint(theme.accent) : theme.control;
        ui.paint.fill(rect, under_pointer(ui, surface, interaction), size::corner);
        if (selected || theme.choice != ThemeChoice::dark) {
            ui.paint.outline(rect, selected ? theme.accent : theme.line, size::corner,
                             selected ? 2 : 1);
        }
    }

    if (look.icon == nullptr && look.sign != nullptr) {
        Rect both = rect.centred(
            std::min(ui.paint.width_of(label, style) + sign_room, rect.width - 6), rect.height);
        look.sign(ui.paint, both.cut_left(15, sign_room - 15).centred(15, 15), style.colour);
        ui.paint.text(both, label, style);
    } else if (look.icon == nullptr) {
        ui.paint.text(rect.inset(3, 0), label, style);
    } else {
        look.icon(ui.paint, rect.centred(18, 18), style.colour);
        if (interaction.focused || rect.overlap(ui.paint.clip()).contains(ui.pointer())) {
            ui.tooltip = {rect, std::string(label)};
        }
    }
    if (interaction.focused) {
        focus_ring(ui, rect, size::corner);
    }
    return interaction.clicked;
}

float button_width(const Ui& ui, std::string_view label, float text_size) {
    const float padding = text_size < size::body_text ? size::gap : size::padding;
    return std::ceil(ui.paint.width_of(label, TextStyle{{}, text_size}) + 2 * padding);
}

bool chip(Ui& ui, std::string_view id, Rect rect, std::string_view label, bool on,
          std::string_view key) {
    const Theme& theme = ui.theme;
    const Interaction interaction = ui.control(id, rect, label, {WidgetRole::toggle, on});
    const float round = rect.height / 2;
    ui.paint.fill(rect, under_pointer(ui, on ? theme.warning : theme.background, interaction),
                  round);
    if (!on) {
        ui.paint.outline(rect, theme.line, round);
    }
    if (interaction.focused) {
        focus_ring(ui, rect, round);
    }
    rect = rect.inset(chip_padding, 0);
    ui.paint.text(rect, label, {on ? theme.on_colour : theme.text, size::small_text});
    ui.paint.text(rect, key,
                  TextStyle{on ? theme.on_colour : theme.dim, size::tiny_text}.flush_right());
    return interaction.clicked;
}

float chip_width(const Ui& ui, std::string_view label, std::string_view key) {
    const float for_key = key.empty() ? 0 : ui.paint.width_of(key, {{}, size::tiny_text}) + 6;
    return std::ceil(ui.paint.width_of(label, {{}, size::small_text}) + for_key + 2 * chip_padding);
}

void tab_track(const Ui& ui, Rect rect) {
    ui.paint.fill(rect, ui.theme.side, size::corner + tab_inset);
    if (ui.theme.outlines_cards) {
        ui.paint.outline(rect, ui.theme.line, size::corner + tab_inset);
    }
}

bool tab(Ui& ui, std::string_view id, Rect rect, std::string_view label, const TabLook& look) {
    const Theme& theme = ui.theme;
    const Interaction interaction = ui.control(id, rect, label, {WidgetRole::tab, look.chosen});
    if (look.chosen || interaction.hovered) {
        ui.paint.fill(rect,
                      under_pointer(ui, look.chosen ? theme.control : theme.side, interaction),
                      size::corner);
    }
    if (look.chosen) {
        ui.paint.outline(rect, theme.accent, size::corner, theme.outlines_cards ? 2 : 1);
    }
    if (interaction.focused) {
        focus_ring(ui, rect.inset(1), size::corner);
    }
    const TextStyle style =
        TextStyle{look.chosen ? theme.text : theme.dim, look.text_size}.centred();
    if (!look.detail.empty()) {
        rect = rect.centred(rect.width, look.text_size + 16);
        ui.paint.text(rect.cut_bottom(13), look.detail,
                      TextStyle{theme.dim, size::tiny_text}.centred());
    }
    ui.paint.text(rect, label, look.chosen ? style.bold() : style);
    return interaction.clicked;
}

bool tile(Ui& ui, std::string_view id, Rect rect, std::string_view text,
          std::optional<bool> chosen) {
    const Theme& theme = ui.theme;
    const bool lit = chosen.value_or(false);
    const Interaction interaction = ui.control(id, rect, text, button_or(WidgetRole::tab, chosen));
    const Colour plain = theme.choice == ThemeChoice::dark ? theme.control : theme.background;
    ui.paint.fill(rect, under_pointer(ui, lit ? theme.tint(theme.accent) : plain, interaction),
                  size::card_corner);
    if (lit || theme.outlines_cards) {
        ui.paint.outline(rect, lit ? theme.accent : theme.line, size::card_corner, lit ? 3 : 1);
    }
    if (interaction.focused) {
        focus_ring(ui, rect, size::card_corner);
    }
    return interaction.clicked;
}

bool named_tile(Ui& ui, std::string_view id, Rect rect, std::string_view name,
                std::string_view meaning, bool chosen) {
    const bool pressed = tile(ui, id, rect, name, chosen);
    const TextStyle small =
        TextStyle{ui.theme.dim, rect.width > 160 ? size::small_text : size::tiny_text}.centred();
    const auto lines = ui.paint.wrap(meaning, rect.width - 12, small);
    const float pitch = small.size + 3;
    rect = rect.centred(rect.width - 12, 21 + pitch * static_cast<float>(lines.size()));
    ui.paint.text(rect.cut_top(21), name, TextStyle{ui.theme.text}.bold().centred());
    for (const std::string_view line : lines) {
        ui.paint.text(rect.cut_top(pitch), line, small);
    }
    return pressed;
}

bool toggle(Ui& ui, std::string_view id, Rect rect, std::string_view label, bool on,
            std::string_view key) {
    const Theme& theme = ui.theme;
    const Interaction interaction = ui.control(id, rect, label, {WidgetRole::toggle, on});

    const Rect track = rect.cut_left(34, size::gap).centred(34, 20);
    ui.paint.fill(track, under_pointer(ui, on ? theme.accent : theme.line, interaction), 10);
    ui.paint.disc({on ? track.right() - 10 : track.x + 10, track.centre().y}, 7,
                  on || theme.outlines_cards ? theme.card : theme.dim);
    if (interaction.focused) {
        focus_ring(ui, track, 10);
    }

    const TextStyle key_style{theme.dim, size::small_text};
    ui.paint.text(rect.cut_right(ui.paint.width_of(key, key_style), 2), key, key_style);
    ui.paint.text(rect, label, {theme.text});
    return interaction.clicked;
}

void stepper(Ui& ui, std::string_view id, Rect rect, std::string_view label, int& value, int least,
             int most) {
    ui.report(id, rect, label);
    const int before = value;
    value -=
        button(
            ui, fmt::format("{}/less", id), rect.cut_left(rect.height), "-",
            {.enabled = value > least, .text_size = size::title_text, .name = ui.say(less, label)})
            ? 1
            : 0;
    value +=
        button(
            ui, fmt::format("{}/more", id), rect.cut_right(rect.height), "+",
            {.enabled = value < most, .text_size = size::title_text, .name = ui.say(more, label)})
            ? 1
            : 0;
    ui.paint.text(rect, label, TextStyle{ui.theme.text}.bold().centred());
    ui.screen.unfinished |= value != before;
}

bool check_box(Ui& ui, std::string_view id, Rect row, std::string_view label, bool on) {
    const bool pressed = pressable_row(
        ui, id, row, label,
        {.role = WidgetRole::toggle, .on = on, .text = (on ? "☑ " : "☐ ") + std::string(label)});
    const Rect box = row.cut_left(check_box_room).centred(17, 17);
    if (on) {
        ui.paint.fill(box, ui.theme.accent, 4);
        icon::tick(ui.paint, box.inset(3.5F), ui.theme.on_colour);
    } else {
        ui.paint.outline(box, ui.theme.dim, 4, 1.5F);
    }
    return pressed;
}

bool list_row(Ui& ui, std::string_view id, Rect rect, std::string_view text,
              std::optional<bool> chosen, std::string_view name) {
    Meaning meaning = button_or(WidgetRole::tab, chosen);
    meaning.text = text;
    return pressable_row(ui, id, rect, name.empty() ? text : name, std::move(meaning));
}

std::vector<Choice> choices(const Ui& ui, std::span<const std::string_view> names,
                            std::span<const Label> labels) {
    std::vector<Choice> values;
    for (std::size_t i = 0; i < names.size(); ++i) {
        values.push_back({names[i], ui.say(labels[i])});
    }
    return values;
}

std::optional<int> segmented(Ui& ui, std::string_view id, Rect rect, std::span<const Choice> values,
                             int chosen) {
    const auto count = static_cast<int>(values.size());
    const float text_size = rect.height < size::control ? size::small_text : size::body_text;
    tab_track(ui, rect);
    std::optional<int> picked;
    for (int i = 0; i < count; ++i) {
        if (tab(ui, id_of(id, values[i]), rect.inset(tab_inset).column(i, count), values[i].label,
                {.chosen = i == chosen, .text_size = text_size}) &&
            i != chosen) {
            picked = i;
        }
    }
    return picked;
}

std::optional<int> radio_list(Ui& ui, std::string_view id, Rect rect,
                              std::span<const Choice> values, int chosen) {
    const auto count = static_cast<int>(values.size());
    std::optional<int> picked;
    for (int i = 0; i < count; ++i) {
        Rect row = rect.row(i, count);
        const Interaction interaction =
            ui.control(id_of(id, values[i]), row, values[i].label, {WidgetRole::tab, i == chosen});

        const Rect knob = row.cut_left(18, 10).centred(18, 18);
        ui.paint.disc(knob.centre(), 9, under_pointer(ui, ui.theme.card, interaction));
        ui.paint.ring(knob.centre(), 8.5F, i == chosen ? ui.theme.accent : ui.theme.dim, 1.5F);
        if (i == chosen) {
            ui.paint.disc(knob.centre(), 4.5F, ui.theme.accent);
        } else if (interaction.clicked) {
            picked = i;
        }
        if (interaction.focused) {
            focus_ring(ui, knob, 9);
        }
        ui.paint.text(row, values[i].label, {ui.theme.text});
    }
    return picked;
}

}  // namespace noripan::ui
