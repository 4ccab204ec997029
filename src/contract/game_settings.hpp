#pragma once

#include <map>
#include <string>

#include "base/parse.hpp"

namespace noripan {

struct SetGameSetting {
    std::string key;
    std::string text;
};

/// A bool, a count or a text that is kept from one match to the next. Its key starts with its
/// owner's name and a slash, as "omok/numbers" does.
template <class Value>
struct Setting {
    std::string key;
    Value usual{};

    Value read(const std::string& text) const {
        if constexpr (std::same_as<Value, bool>) {
            return text.empty() ? usual : text == "on";
        } else if constexpr (std::same_as<Value, int>) {
            return parse_count(text).value_or(usual);
        } else {
            return text;
        }
    }

    SetGameSetting to(const Value& value) const {
        if constexpr (std::same_as<Value, bool>) {
            return {key, value ? "on" : (usual ? "off" : "")};
        } else if constexpr (std::same_as<Value, int>) {
            return {key, std::to_string(value)};
        } else {
            return {key, value};
        }
    }
};

using NamedValues = std::map<std::string, std::string, std::less<>>;

struct GameSettings {
    /// For the store. Everything else goes through a Setting.
    NamedValues texts;
    /// Spares the store a comparison in each frame.
    int changes = 0;

    template <class Value>
    Value operator[](const Setting<Value>& setting) const {
        const auto found = texts.find(setting.key);
        return found != texts.end() ? setting.read(found->second) : setting.usual;
    }

    void set(const SetGameSetting& change) {
        texts[change.key] = change.text;
        ++changes;
    }
};

}  // namespace noripan
