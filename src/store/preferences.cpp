#include "store/preferences.hpp"

#include <algorithm>

#include "store/sql.hpp"
#include "toolkit/host/window_size.hpp"

namespace noripan::store {
namespace {

constexpr Names<bool, 2> switch_names{{"off", "on"}};

std::optional<int> known_scale(std::string_view text) {
    const auto percent = parse_count(text);
    return std::ranges::count(scale_percents, percent.value_or(0)) > 0 ? percent : std::nullopt;
}

}  // namespace

NamedValues named_values(const Preferences& preferences) {
    const Settings& settings = preferences.settings;
    return {{"language", std::string(language_names[settings.language])},
            {"theme", std::string(settings.theme ? ui::theme_names[*settings.theme] : "desktop")},
            {"scale", settings.scale.percent ? std::to_string(*settings.scale.percent) : "display"},
            {"sound", std::string(switch_names[settings.sound])},
            {"animations", std::string(switch_names[settings.animations])},
            {"draw-always", std::string(switch_names[settings.draw_always])},
            {"panel", std::string(switch_names[settings.panel_open])},
            {"maximised", std::string(switch_names[preferences.maximised])},
            {"game", std::string(preferences.game->id)},
            {"window", to_text(preferences.window)}};
}

Preferences preferences_from(const NamedValues& values, Language unless_chosen) {
    const auto value = [&](const char* name) {
        return values.contains(name) ? values.at(name) : "";
    };
    const AnyGame* game = find_game(value("game"));
    const Settings usual;
    return {{.language = language_names.find(value("language")).value_or(unless_chosen),
             .theme = ui::theme_names.find(value("theme")),
             .scale = {.percent = known_scale(value("scale"))},
             .sound = switch_names.find(value("sound")).value_or(usual.sound),
             .animations = switch_names.find(value("animations")).value_or(usual.animations),
             .draw_always = switch_names.find(value("draw-always")).value_or(usual.draw_always),
             .panel_open = switch_names.find(value("panel")).value_or(usual.panel_open)},
            game != nullptr ? game : all_games().front(),
            parse_size(value("window")).value_or(default_window),
            switch_names.find(value("maximised")).value_or(false)};
}

GameSettings game_settings_from(NamedValues values) {
    std::erase_if(values, [](const auto& entry) {
        return entry.first.find('/') == std::string::npos || entry.second.empty();
    });
    return {std::move(values)};
}

NamedValues read_settings(SQLite::Database& database) {
    NamedValues values;
    for (auto row = query(database, "SELECT * FROM settings"); row.executeStep();) {
        values[row.getColumn(0).getString()] = row.getColumn(1).getString();
    }
    return values;
}

}  // namespace noripan::store
