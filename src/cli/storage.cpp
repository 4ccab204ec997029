#include "cli/storage.hpp"

#include "console/file_errors.hpp"
#include "os/files.hpp"
#include "shell/text/notices.hpp"
#include "store/exchange.hpp"
#include "store/game_file.hpp"
#include "store/store.hpp"

namespace noripan::cli {
namespace {

Result<OpenGame, Exit> game_in(std::string_view bytes, const std::string& path,
                               const Console& console, std::string_view encoding = {}) {
    auto opened = store::read_any_game(bytes, path, encoding);
    if (!opened) {
        return unexpected(
            console.fail(Exit::bad_input, text::describe(console.language, opened.error())));
    }
    return std::move(*opened);
}

Exit exit_after_writing(const std::string& path, std::error_code error, const Console& console) {
    return error ? console.fail(Exit::bad_input, text::cannot_write(console.language, path, error))
                 : Exit::success;
}

class FilesAndDatabase final : public Storage {
    Result<std::any, Exit> read_game(std::string_view bytes, const std::string& path,
                                     const Console& console) const override {
        auto opened = game_in(bytes, path, console);
        if (!opened) {
            return unexpected(opened.error());
        }
        return std::visit(
            []<class G>(Table<G>& table) {
                return std::any(
                    SavedGame<G>{std::move(table.match), table.info.seed, table.info.assisted});
            },
            opened->table);
    }

    Exit save_game(const std::any& game, const std::string& path,
                   const Console& console) const override {
        std::string file;
        const auto write_if_it_is = [&]<class G>(G) {
            if (const auto* saved = std::any_cast<SavedGame<G>>(&game)) {
                file = store::write_game_file(
                    Table<G>{saved->match, {saved->seed, saved->assisted}}, {});
            }
        };
        for (const GameChoice choice : Games::choices) {
            std::visit(write_if_it_is, choice);
        }
        return exit_after_writing(path, replace_file(path, file), console);
    }

    Exit check_output(const std::string& path, const std::optional<std::string>& input,
                      const Arguments& arguments, const Console& console) const override {
        if ((input && is_same_file(path, *input)) ||
            store::is_database_file(data_folder(arguments), path)) {
            return console.fail(Exit::bad_input,
                                text::describe(console.language, notice::OutputIsInput{path}));
        }
        return exit_after_writing(path, check_writable(path), console);
    }

    int count_draws(const std::string& people, int count, const Arguments& arguments,
                    const Console& console) const override {
        const Language in = console.language;
        store::Store store(data_folder(arguments));
        const auto [number, stored] = store.count_draws(people, count, calendar_now());
        const auto& [trouble, set_aside_as] = store.health();
        if (!set_aside_as.empty()) {
            console.warn(text::describe(in, notice::SetAside{set_aside_as}));
        }
        if (!stored) {
            console.warn(text::describe(in, notice::DrawNotCounted{}) + ' ' +
                         text::describe(in, trouble.value()));
        }
        return number;
    }
};

}  // namespace

const Storage& storage() {
    static const FilesAndDatabase only;
    return only;
}

std::string data_folder(const Arguments& arguments) {
    const std::string chosen = arguments.find("--data-dir").value_or("");
    return chosen.empty() ? default_data_folder() : chosen;
}

Result<OpenGame, Exit> read_saved_game(const std::string& path, const Console& console,
                                       std::string_view encoding) {
    const auto bytes = read_input_file(path, console);
    return bytes ? game_in(*bytes, path, console, encoding) : unexpected(bytes.error());
}

}  // namespace noripan::cli
