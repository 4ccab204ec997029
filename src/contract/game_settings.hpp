#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace noripan {

/// Texts that games keep from one match to the next, such as their switches. A name starts with the
/// game's id and a slash. An empty text is as good as none.
using GameSettings = std::map<std::string, std::string, std::less<>>;

inline std::string setting_in(const GameSettings& settings, std::string_view name) {
    const auto found = settings.find(name);
    return found != settings.end() ? found->second : "";
}

}  // namespace noripan
