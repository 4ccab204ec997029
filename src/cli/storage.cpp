#include "cli/storage.hpp"

#include "console/words.hpp"
#include "os/files.hpp"
#include "store/database.hpp"

namespace noripan::cli {
namespace {

Exit exit_after_writing(const std::string& path, std::error_code error, const Console& console) {
    return error ? console.fail(Exit::bad_input, text::cannot_write(console.language, path, error))
                 : Exit::success;
}

}  // namespace

std::string data_folder(const Arguments& arguments) {
    const std::string chosen = arguments.find("--data-dir").value_or("");
    return chosen.empty() ? default_data_folder() : chosen;
}

Result<OpenGame, Exit> game_in(std::string_view bytes, const std::string& path,
                               const Console& console, std::string_view encoding) {
    return read_any_game(bytes, path, encoding).map_error([&](const GameFileError& error) {
        return console.fail(Exit::bad_input, error(console.language));
    });
}

Result<OpenGame, Exit> read_saved_game(const std::string& path, const Console& console,
                                       std::string_view encoding) {
    const auto bytes = read_input_file(path, console);
    return bytes ? game_in(*bytes, path, console, encoding) : unexpected(bytes.error());
}

Exit save_game(const Table& table, const std::string& path, const Console& console) {
    return exit_after_writing(path, replace_file(path, write_game_file(table, {})), console);
}

Exit check_output(const std::string& path, const std::optional<std::string>& input,
                  const Arguments& arguments, const Console& console) {
    if ((input && is_same_file(path, *input)) ||
        store::is_database_file(data_folder(arguments), path)) {
        return console.fail(Exit::bad_input,
                            notice::naming(notice::output_is_input, path)(console.language));
    }
    return exit_after_writing(path, check_writable(path), console);
}

Result<AnySetup, Exit> read_preset(const AnyGame* game, const std::string& preset,
                                   const Console& console) {
    const std::vector names(game->presets.begin(), game->presets.end());
    AnySetup setup = std::ranges::count(names, preset) > 0
                         ? game->with_preset(game->usual_setup, preset)
                         : game->read_setup(preset);
    if (!setup.has_value()) {
        return unexpected(console.fail(
            Exit::bad_usage,
            text::bad_choice(console.language, "--preset", excerpt(preset), listed(names))));
    }
    if (const auto match = game->start(setup); !match) {
        return unexpected(console.fail(Exit::bad_input, match.error()(console.language)));
    }
    return Result<AnySetup, Exit>(tl::in_place, std::move(setup));
}

}  // namespace noripan::cli
