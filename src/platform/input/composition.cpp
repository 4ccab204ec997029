#include "platform/input/composition.hpp"

#include <algorithm>
#include <utility>

namespace noripan::platform {
namespace {

bool is_ascii(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](char c) { return (c & 0x80) == 0; });
}

bool interrupts(const InputEvent& event, std::string_view syllable) {
    if (const auto* key = std::get_if<KeyPressed>(&event.what)) {
        return key->key >= Key::enter || key->modifiers.ctrl;
    }
    if (const auto* typed = std::get_if<TextTyped>(&event.what)) {
        return is_ascii(typed->text) && !is_ascii(syllable);
    }
    if (const auto* button = std::get_if<ButtonChanged>(&event.what)) {
        return button->down;
    }
    if (const auto* finger = std::get_if<FingerChanged>(&event.what)) {
        return finger->phase == FingerChanged::Phase::down;
    }
    const auto* change = std::get_if<WindowChange>(&event.what);
    return change != nullptr && *change == WindowChange::focus_lost;
}

}  // namespace

void Composition::pass(InputEvent event, std::vector<InputEvent>& events) {
    const auto* key = std::get_if<KeyPressed>(&event.what);
    if (!composing_.empty() && key != nullptr && key->key == Key::backspace) {
        // It takes a stroke off the syllable, which the input method reports.
        return;
    }
    if (!composing_.empty() && interrupts(event, composing_)) {
        events.push_back({TextTyped{composing_}, event.time});
        abandon();
        clicked_away_ = std::holds_alternative<ButtonChanged>(event.what) ||
                        std::holds_alternative<FingerChanged>(event.what);
    }
    if (const auto* composed = std::get_if<TextComposed>(&event.what)) {
        composing_ = composed->text;
        if (!composing_.empty()) {
            ended_.clear();
            clicked_away_ = false;
        }
    } else if (const auto* typed = std::get_if<TextTyped>(&event.what)) {
        composing_.clear();
        if (typed->text == ended_) {
            ended_.clear();
            return;
        }
    }
    events.push_back(std::move(event));
}

void Composition::abandon() {
    if (!composing_.empty()) {
        ended_ = std::exchange(composing_, {});
    }
}

bool Composition::take_clicked_away() {
    return std::exchange(clicked_away_, false);
}

}  // namespace noripan::platform
