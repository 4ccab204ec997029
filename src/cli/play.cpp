#include "cli/play.hpp"

#include <algorithm>
#include <charconv>

#include "base/unicode.hpp"
#include "cli/rooms.hpp"
#include "cli/storage.hpp"
#include "console/words.hpp"
#include "os/files.hpp"
#include "room/visit.hpp"
#include "toolkit/host/window_size.hpp"

namespace noripan::cli {
namespace {

std::optional<GridSize> read_size(std::string_view text) {
    const auto size = parse_size(ascii_lower(text));
    const auto fits = [&](int GridSize::*side) {
        return (*size).*side >= smallest_window.*side && (*size).*side <= largest_window.*side;
    };
    return size && fits(&GridSize::width) && fits(&GridSize::height) ? size : std::nullopt;
}

std::optional<float> read_scale(std::string_view text) {
    float scale = 0;
    const char* const end = text.data() + text.size();
    const bool whole = std::from_chars(text.data(), end, scale).ptr == end;
    return whole && scale >= smallest_scale && scale <= largest_scale ? std::optional(scale)
                                                                      : std::nullopt;
}

Result<std::vector<Action>, Exit> game_actions(const AnyGame* game, const Arguments& arguments,
                                               const Console& console) {
    std::vector<Action> actions{ChooseGame{game}};
    const Seed seed = arguments.find("--seed");
    if (const auto preset = arguments.find("--preset")) {
        const auto setup = read_preset(game, *preset, console);
        if (!setup) {
            return unexpected(setup.error());
        }
        actions.emplace_back(Start{game, *setup, seed});
    } else if (seed) {
        actions.emplace_back(NewGame{seed});
    }
    if (arguments.has("--reveal") || arguments.has("--analysis")) {
        actions.emplace_back(SetOverlays{
            {.reveal = arguments.has("--reveal"), .analysis = arguments.has("--analysis")}});
    }
    return actions;
}

/// The window imports one that is too large or faulty to open whole.
bool is_database(const std::string& path) {
    return file_exists(path) && std::ranges::any_of(all_games(), [&](const AnyGame* game) {
               return game->import_games != nullptr &&
                      game->database_extension == extension_of(path);
           });
}

Result<OpenGame, Exit> game_in_file(const std::string& path, const Console& console) {
    // A bare word that names no file is more likely a mistyped command.
    if (path.find_first_of("./") == std::string::npos && !file_exists(path)) {
        return unexpected(console.fail(
            Exit::bad_usage, text::unexpected_argument(console.language, excerpt(path)) + '\n' +
                                 text::see_help(console.language, "noripan")));
    }
    return read_saved_game(path, console);
}

}  // namespace

std::vector<Option> window_options() {
    return {
        {"--theme",
         "light|dark|contrast",
         text::theme_option,
         {ui::theme_names.words.begin(), ui::theme_names.words.end()}},
        {"--size", "WxH", text::size_option},
        {"--scale", "F", text::scale_option},
        {"--panel", "open|closed", text::panel_option, {"open", "closed"}},
        {"--ui-map", "FILE", text::ui_map_option},
    };
}

std::vector<Option> game_options() {
    return {
        {"GAME", "", text::game_option, game_ids()},
        {"--preset", "P", text::preset_option},
        seed_option(),
        {"--reveal", "", text::reveal_option},
        {"--analysis", "", text::analysis_option},
    };
}

Result<Launch, Exit> read_launch(const Arguments& arguments, const Console& console) {
    const Language in = console.language;
    Launch launch{.data_folder = data_folder(arguments),
                  .language = language_names.find(arguments.find("--lang").value_or("")),
                  .theme = ui::theme_names.find(arguments.find("--theme").value_or("")),
                  .ui_map_path = arguments.find("--ui-map"),
                  .maps_widgets = arguments.has("--ui-map")};
    if (const auto panel = arguments.find("--panel")) {
        launch.panel_open = *panel == "open";
    }
    if (const auto size = arguments.find("--size")) {
        launch.size = read_size(*size);
        if (!launch.size) {
            return unexpected(console.fail(
                Exit::bad_usage, text::bad_size(in, excerpt(*size), to_text(smallest_window),
                                                to_text(largest_window))));
        }
    }
    if (const auto given = arguments.find("--scale")) {
        launch.scale = read_scale(*given);
        if (!launch.scale) {
            return unexpected(
                console.fail(Exit::bad_usage,
                             text::bad_scale(in, excerpt(*given), smallest_scale, largest_scale)));
        }
    }
    if (launch.ui_map_path && check_output(*launch.ui_map_path, arguments.find("FILE"), arguments,
                                           console) != Exit::success) {
        return unexpected(Exit::bad_input);
    }
    const auto venue = read_venue(arguments, console);
    if (!venue) {
        return unexpected(venue.error());
    }
    launch.venue = *venue;
    if (const auto link = arguments.find("URL")) {
        if (const auto url = room::read_room_url(*link); !url) {
            return unexpected(console.fail(Exit::bad_usage, url.error()(in)));
        }
        launch.actions.emplace_back(
            JoinRoom{.address = *link, .name = arguments.find("--name").value_or("")});
    } else if (const AnyGame* game = find_game(arguments.find("GAME").value_or(""))) {
        auto actions = game_actions(game, arguments, console);
        if (!actions) {
            return unexpected(actions.error());
        }
        launch.actions = std::move(*actions);
    } else if (const auto path = arguments.find("FILE"); path && is_database(*path)) {
        launch.actions.emplace_back(RequestIo{io::OpenFile{*path}});
    } else if (path) {
        auto opened = game_in_file(*path, console);
        if (!opened) {
            return unexpected(opened.error());
        }
        launch.actions.emplace_back(std::move(*opened));
    }
    return launch;
}

}  // namespace noripan::cli
