#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {
namespace {

using Tone = Message::Tone;

bool is_result(Tone tone) {
    return tone == Tone::success || tone == Tone::failure;
}

Colour colour_of(const Theme& theme, Tone tone) {
    switch (tone) {
    case Tone::prompt: return theme.dim;
    case Tone::turn: return theme.text;
    case Tone::news: return theme.info;
    case Tone::refusal: return theme.warning;
    case Tone::success: return theme.accent;
    case Tone::failure: break;
    }
    return theme.bad;
}

}  // namespace

void paragraph(Ui& ui, Column& column, std::string_view text, const TextStyle& style) {
    for (const std::string_view line : ui.paint.wrap(text, column.width, style)) {
        ui.paint.text(column.take(style.line_height()), line, style);
    }
}

void centred_paragraph(Ui& ui, Rect area, std::string_view text, const TextStyle& style) {
    const auto lines = static_cast<float>(ui.paint.wrap(text, area.width, style).size());
    Column column{area.x, area.centre().y - lines * style.line_height() / 2, area.width};
    paragraph(ui, column, text, style);
}

void surface(const Ui& ui, Rect rect, float corner) {
    ui.paint.fill(rect, ui.theme.card, corner);
    if (ui.theme.outlines_cards) {
        ui.paint.outline(rect, ui.theme.line, corner);
    }
}

void card(Ui& ui, Column& column, std::string_view title,
          const std::function<void(Column&)>& body) {
    constexpr float rim = 12;
    Column inside{column.x + size::padding, column.y + rim, column.width - 2 * size::padding};
    ui.paint.layered(
        [&] {
            if (!title.empty()) {
                ui.paint.text(inside.take(22, 4), title, TextStyle{ui.theme.text}.bold());
            }
            body(inside);
        },
        [&] { surface(ui, column.take(inside.y + rim - column.y, card_gap)); });
}

void badge(Ui& ui, Rect rect, std::string_view text, Colour colour) {
    ui.paint.fill(rect, ui.theme.tint(colour), size::corner);
    ui.paint.text(rect.inset(4, 0), text, TextStyle{colour, size::small_text}.centred());
}

void badge_icon(const Ui& ui, Rect square, Icon icon, Colour colour) {
    ui.paint.fill(square, colour, square.width / 4);
    icon(ui.paint, square.inset(square.width * 0.2F), rgb(0xFFFFFF));
}

Message Message::with_refusal(const std::string& refusal) const {
    if (refusal.empty()) {
        return *this;
    }
    return is_result(tone) ? Message{tone, text + ' ' + refusal} : Message{Tone::refusal, refusal};
}

void message(Ui& ui, Rect rect, const Message& message) {
    if (message.text.empty() || (ui.read_only && message.tone == Tone::prompt)) {
        return;
    }
    const Colour colour = colour_of(ui.theme, message.tone);
    const bool result = is_result(message.tone);
    const bool prompt = message.tone == Tone::prompt || message.tone == Tone::turn;
    TextStyle style = TextStyle{result ? ui.theme.on_colour : colour}.centred();
    if (result || message.tone == Tone::turn) {
        style = {style.colour, size::heading_text, Weight::bold, Align::centre};
    }
    const float room = rect.width - 2 * size::padding;
    for (const float smaller : {size::body_text, size::small_text}) {
        style.size = ui.paint.width_of(message.text, style) > room ? smaller : style.size;
    }
    const float width = std::min(ui.paint.width_of(message.text, style), room);
    // The last line that there is room for takes all that is left.
    const std::string_view whole = message.text;
    std::vector<std::string_view> lines = ui.paint.wrap(whole, room, style);
    const float line_height = (size::message - 4) / 2;
    lines.resize(std::min(
        lines.size(),
        std::max<std::size_t>(static_cast<std::size_t>((rect.height - 3) / line_height), 1)));
    lines.back() = whole.substr(lines.back().data() - whole.data());

    const auto count = static_cast<int>(lines.size());
    const float height =
        std::min(std::max(line_height * static_cast<float>(count) + 4, size::message), rect.height);
    const Rect pill = rect.centred(width + 2 * size::padding, height);
    if (!prompt) {
        ui.paint.fill(pill, result ? colour : ui.theme.tint(colour), size::corner);
    }
    if (ui.paint.width_of(lines.back(), style) > room) {
        ui.explain(pill, message.text);
    }
    if (!prompt) {
        ui.tell("message", whole);
    }
    if (ui.asks(Ask::state)) {
        ui.speak(message.text);
    }
    for (int line = 0; line < count; ++line) {
        ui.paint.text(pill.inset(size::gap, 2).row(line, count), lines[line], style);
    }
    ui.report(prompt ? "prompt" : "message", pill, whole);
}

void progress_bar(const Ui& ui, Rect rect, float part) {
    ui.paint.fill(rect, ui.theme.line, rect.height / 2);
    ui.paint.fill(rect.cut_left(std::max(rect.width * part, rect.height)), ui.theme.accent,
                  rect.height / 2);
}

void tooltip(Ui& ui, const Tooltip& tooltip, Rect window) {
    constexpr float widest = 420;
    const TextStyle style{ui.theme.background, size::small_text};
    const auto lines = ui.paint.wrap(tooltip.text, widest, style);
    float width = 0;
    for (const std::string_view line : lines) {
        width = std::max(width, ui.paint.width_of(line, style));
    }
    Rect box = tooltip.anchor.centred(width + 2 * size::gap,
                                      style.line_height() * static_cast<float>(lines.size()) + 6);
    const bool below = tooltip.anchor.centre().y < window.centre().y;
    box.y = below ? tooltip.anchor.bottom() + 6 : tooltip.anchor.y - 6 - box.height;
    box.x = std::max(std::min(box.x, window.right() - box.width - 4), 4.0F);
    ui.paint.fill(box, ui.theme.text, 6);
    Column column{box.x + size::gap, box.y + 3, widest};
    ui.silently([&] { paragraph(ui, column, tooltip.text, style); });
}

}  // namespace noripan::ui
