#include "shell/text/inspector.hpp"

#include <string_view>
#include <variant>

#include <fmt/format.h>

namespace noripan::text {
namespace {

std::string name_of(const KeyPressed& press) {
    // From Key::enter on.
    constexpr auto names = std::to_array<std::string_view>(
        {"Enter", "Space", "Esc",  "Tab", "Backspace", "Delete",    "←",   "→",
         "↑",     "↓",     "Home", "End", "Page Up",   "Page Down", "F1",  "F2",
         "F3",    "F4",    "F6",   "F7",  "F8",        "F9",        "F11", "F12"});
    constexpr auto first = static_cast<int>(Key::enter);
    static_assert(names.size() == static_cast<int>(Key::f12) - first + 1);
    const auto code = static_cast<int>(press.key);
    const auto capital = static_cast<char>(code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code);
    return fmt::format("{}{}{}", press.modifiers.ctrl ? "Ctrl+" : "",
                       press.modifiers.shift ? "Shift+" : "",
                       code >= first ? names[code - first] : std::string_view(&capital, 1));
}

}  // namespace

std::string describe(Language in, const Cause& cause) {
    using AtPixel = Phrase<float, float>;
    // By Button.
    constexpr std::array clicks{
        AtPixel{"Left click at pixel {:.0f}, {:.0f}", "왼쪽 클릭 (픽셀 {:.0f}, {:.0f})"},
        AtPixel{"Right click at pixel {:.0f}, {:.0f}", "오른쪽 클릭 (픽셀 {:.0f}, {:.0f})"},
        AtPixel{"Middle click at pixel {:.0f}, {:.0f}", "가운데 클릭 (픽셀 {:.0f}, {:.0f})"}};
    if (const auto* click = std::get_if<ButtonChanged>(&cause)) {
        return clicks[static_cast<int>(click->button)](in, click->position.x, click->position.y);
    }
    const auto* press = std::get_if<KeyPressed>(&cause);
    return press != nullptr ? Phrase<std::string>{"The key {}", "{} 키"}(in, name_of(*press)) : "";
}

}  // namespace noripan::text
