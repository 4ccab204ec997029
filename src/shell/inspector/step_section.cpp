#include <algorithm>
#include <array>
#include <chrono>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/parse.hpp"
#include "coding/starters.hpp"
#include "shell/inspector/sections.hpp"
#include "shell/text/code.hpp"
#include "shell/text/inspector.hpp"
#include "toolkit/paint/icons.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/scrubber.hpp"
#include "toolkit/widgets/tree.hpp"

namespace noripan::ui {
namespace {

constexpr std::array step_speeds{1, 4, 16, 64};
constexpr std::chrono::microseconds time_for_a_step = Millis(800);

/// Returns the first step of the one that is pressed.
std::optional<int> chapter_tabs(Ui& ui, Column& column, const MoveSteps& steps, bool stepping) {
    const auto count = static_cast<int>(steps.chapters.size());
    if (count < 2) {
        return std::nullopt;
    }
    const Rect track = column.take(28, 6);
    tab_track(ui, track);
    std::optional<int> chosen;
    for (int i = 0; i < count; ++i) {
        const auto [code, first_step] = steps.chapters[i];
        if (tab(ui, fmt::format("steps/chapter/{}", i + 1), track.inset(tab_inset).column(i, count),
                ui.say(code->title),
                {.chosen = stepping && code == steps.code.code, .text_size = size::small_text})) {
            chosen = first_step;
        }
    }
    return chosen;
}

/// Deeper than any block, so that the rest of a long line does not pass for a line of its own.
constexpr float hanging_indent = 28;

std::vector<std::string_view> hanging_lines(const Ui& ui, std::string_view text, float width,
                                            const TextStyle& style) {
    const std::string_view first = ui.paint.wrap(text, width, style).front();
    const std::string_view rest = trim(text.substr(first.size()));
    auto lines = rest.empty() ? std::vector<std::string_view>{}
                              : ui.paint.wrap(rest, width - hanging_indent, style);
    lines.insert(lines.begin(), first);
    return lines;
}

/// In words, or else in a language.
std::vector<coding::ListedLine> lines_of(const Ui& ui, const Pseudocode& code,
                                         std::optional<Script> script) {
    if (script) {
        return coding::listing_of(code.listing, *script);
    }
    std::vector<coding::ListedLine> lines;
    for (int number = 0; const Label& line : code.lines) {
        lines.push_back({ui.say(line), number++});
    }
    return lines;
}

void pseudocode(Ui& ui, Column& column, CodeLine at, std::optional<Script>& script) {
    const std::vector<Choice> ways{{"words", ui.say(text::in_words)},
                                   {"javascript", column.width < 260 ? "JS" : "JavaScript"},
                                   {"python", "Python"}};
    if (const auto way = at.code->listing.empty()
                             ? std::nullopt
                             : segmented(ui, "steps/language", column.take(26, 4), ways,
                                         script ? static_cast<int>(*script) + 1 : 0)) {
        script = script_names.find(ways[*way].name);
    }
    const TextStyle style{ui.theme.text, size::small_text};
    const float top = column.y;
    ui.paint.layered(
        [&] {
            column.y += 5;
            for (const auto& [text, line] :
                 lines_of(ui, *at.code, at.code->listing.empty() ? std::nullopt : script)) {
                if (text.empty()) {
                    column.y += 6;
                    continue;
                }
                const float indent = 16 + 6 * static_cast<float>(text.find_first_not_of(' '));
                const auto lines = hanging_lines(ui, trim(text), column.width - indent - 2, style);
                const Rect row =
                    column.take(static_cast<float>(lines.size()) * style.line_height());
                if (line == at.line) {
                    ui.paint.fill(row, mix(ui.theme.background, ui.theme.warning, 0.22F));
                    icon::play(ui.paint, {row.x + 3, row.y + 4, 10, 10}, ui.theme.warning);
                    ui.report("steps/code", row, trim(text));
                }
                for (int part = 0; part < std::ssize(lines); ++part) {
                    Rect room = row.row(part, static_cast<int>(lines.size()));
                    room.cut_left(indent + (part > 0 ? hanging_indent : 0));
                    ui.paint.text(room, lines[part], style);
                }
            }
            column.y += 5;
        },
        [&] {
            ui.paint.fill({column.x, top, column.width, column.y - top}, ui.theme.background, 6);
        });
    column.y += 6;
}

/// Each name is followed by its items in boxes. It keeps to two rows, so that what is below it
/// stays still.
void working_data(Ui& ui, Column& column, const std::vector<WorkingData>& data) {
    constexpr float row_height = 20;
    constexpr float room_for_rest = 44;
    const TextStyle style = TextStyle{ui.theme.text, size::small_text}.centred();
    const TextStyle dim{ui.theme.dim, size::small_text};
    Rect row = column.take(row_height, 3);
    std::optional<Rect> spare = column.take(row_height, 6);
    const auto room = [&](float width) -> std::optional<Rect> {
        if (spare && width > row.width) {
            row = *std::exchange(spare, std::nullopt);
        }
        return spare || width + room_for_rest <= row.width ? std::optional(row.cut_left(width, 3))
                                                           : std::nullopt;
    };
    for (int number = 0; const auto& [name, items] : data) {
        const std::string label = items.empty() ? name + ": " + ui.say(text::empty_data) : name;
        const Rect place = room(ui.paint.width_of(label, dim) + 3).value_or(row);
        ui.paint.text(place, label, dim);
        if (ui.maps_widgets) {
            ui.report(fmt::format("steps/data/{}", ++number), place,
                      fmt::format("{}", fmt::join(items, " ")));
        }
        for (std::size_t i = 0; i < items.size(); ++i) {
            const auto box = room(ui.paint.width_of(items[i], style) + 10);
            if (!box) {
                ui.paint.text(row, fmt::format("+{}", items.size() - i), dim);
                return;
            }
            ui.paint.outline(*box, ui.theme.warning, 4);
            ui.paint.text(*box, items[i], style);
        }
        row.cut_left(6);
    }
}

}  // namespace

void StepSection::step_by(int distance, int count, std::optional<int>& step) {
    reached_at_.reset();
    step = step ? std::clamp(*step + distance, 0, count - 1) : (distance > 0 ? 0 : count - 1);
}

void StepSection::toggle_playing(const Ui& ui, int count, std::optional<int>& step) {
    reached_at_ = reached_at_ ? std::nullopt : std::optional(ui.now);
    if (reached_at_ && step.value_or(count - 1) == count - 1) {
        step = 0;
    }
}

void StepSection::update(Ui& ui, int count, Viewpoint& viewpoint) {
    std::optional<int>& step = viewpoint.step;
    // While the board only shows, its own keys are free.
    const bool has_keys = viewpoint != Viewpoint{} && ui.focus.on_board();
    const auto pressed = [&](Key always, Key on_board) {
        return count > 0 &&
               (ui.pressed_or_repeated(always) || (has_keys && ui.pressed_or_repeated(on_board)));
    };
    if (pressed(Key::f7, Key::left)) {
        step_by(-1, count, step);
    } else if (pressed(Key::f8, Key::right)) {
        step_by(1, count, step);
    } else if (count > 0 && (ui.pressed(Key::f6) || (has_keys && ui.pressed(Key::space)))) {
        toggle_playing(ui, count, step);
    }
    if (!step || *step == count - 1) {
        reached_at_.reset();
    } else if (reached_at_) {
        const auto wait = time_for_a_step / step_speeds[speed_];
        // After a stall, such as a visit to another page, it goes on rather than catches up.
        reached_at_ = std::max(*reached_at_, ui.now - wait - Millis(100));
        const auto due = static_cast<int>((ui.now - *reached_at_) / wait);
        *reached_at_ += due * wait;
        step = std::min(*step + due, count - 1);
        ui.redraw_at(*reached_at_ + wait);
    }
}

void StepSection::controls(Ui& ui, Column& column, const MoveSteps& steps,
                           std::optional<int>& step) {
    const int count = steps.count;
    Rect row = column.take(30, 6);
    const auto pressed = [&](std::string_view id, const Label& label, ButtonLook look) {
        return button(ui, id, row.cut_left(30, 3), ui.say(label), look);
    };
    if (pressed("steps/previous", text::previous_step,
                {.enabled = step != 0, .icon = icon::previous})) {
        step_by(-1, count, step);
    }
    if (pressed("steps/play", reached_at_ ? text::stop_steps : text::play_steps,
                {.primary = true, .icon = reached_at_ ? icon::pause : icon::play})) {
        toggle_playing(ui, count, step);
    }
    if (pressed("steps/next", text::next_step,
                {.enabled = step != count - 1, .icon = icon::next})) {
        step_by(1, count, step);
    }
    if (button(ui, "steps/speed", row.cut_right(38), fmt::format("{}×", step_speeds[speed_]),
               {.text_size = size::small_text})) {
        speed_ = (speed_ + 1) % step_speeds.size();
        reached_at_ = reached_at_ ? std::optional(ui.now) : std::nullopt;
    }
    const Scrubber scrubber(ui, "steps/scrub", row, count - 1);
    ui.report("steps/scrub", row, fmt::format("{} / {}", step.value_or(-1) + 1, count));
    scrubber.draw(ui, step.value_or(0));
    const auto chapter = chapter_tabs(ui, column, steps, step.has_value());
    if (scrubber.held() || chapter) {
        step = scrubber.chosen(chapter.value_or(0));
        reached_at_.reset();
    }
}

void StepSection::draw(Ui& ui, Column& column, const MoveSteps& steps, Viewpoint& viewpoint) {
    const std::string title =
        ui.say(text::step_through) + (steps.count > 0 ? ": " + steps.move : "");
    if (!section(ui, column, "section/steps", title, true)) {
        return;
    }
    const bool stepping = viewpoint.step.has_value();
    if (steps.count > 0) {
        controls(ui, column, steps, viewpoint.step);
    }
    const bool narrow = column.width < 280;
    if (narrow && !stepping && steps.count > 0) {
        // A small window needs the room for the state.
        return;
    }
    const TextStyle style{stepping ? ui.theme.text : ui.theme.dim, size::small_text};
    const std::string invitation =
        steps.count > 0 ? ui.say(text::invite_to_step, steps.count) : ui.say(text::nothing_to_step);
    Column lines = column;
    paragraph(ui, lines, stepping ? steps.sentence : invitation, style);
    // Room for the longest sentence, so that what follows stays still.
    const float least = style.line_height() * (narrow ? 3.0F : 2.0F);
    ui.report(stepping ? "steps/text" : "steps/invitation",
              column.take(std::max(lines.y - column.y, least), 6),
              stepping ? steps.sentence : invitation);
    if (stepping && steps.code.code != nullptr) {
        pseudocode(ui, column, steps.code, script_);
        working_data(ui, column, steps.picture.data);
    }
}

}  // namespace noripan::ui
