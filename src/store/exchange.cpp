#include "store/exchange.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "os/encoding.hpp"
#include "os/files.hpp"
#include "store/game_file.hpp"

namespace noripan::store {
namespace {

using Opened = Result<OpenGame, GameFileError>;

template <class G>
GameFileError error_for(const typename G::FileFault& fault) {
    return {.reason = GameFileError::Reason::other_format, .faulted = Faulted<G>{fault}};
}

template <class G>
std::optional<Opened> import_as(std::string_view bytes, std::string_view extension,
                                std::string_view encoding) {
    if constexpr (G::has.formats) {
        if (const auto read = G::import_file(bytes, extension, encoding)) {
            if (!*read) {
                return unexpected(error_for<G>(read->error()));
            }
            const TranscriptOf<G>& game = **read;
            if (std::ssize(game.moves) > G::has.max_moves) {
                return unexpected(GameFileError{.reason = GameFileError::Reason::too_many_moves,
                                                .limit = G::has.max_moves});
            }
            const Stopwatch clock(game.moves.empty() ? Millis{} : game.moves.back().time);
            return OpenGame{
                Table<G>{Match<G>::of(game),
                         {.assisted = game.assisted, .clock = clock, .source = game.source}},
                game.to_watch, game.setup_guessed};
        }
    }
    return std::nullopt;
}

bool has_foreign_extension(const std::string& path) {
    const auto reads_extension = [extension = extension_of(path)]<class G>(G) {
        if constexpr (G::has.formats) {
            return std::ranges::count(G::import_extensions, extension) > 0;
        }
        return false;
    };
    return std::ranges::any_of(Games::choices,
                               [&](GameChoice game) { return std::visit(reads_extension, game); });
}

template <class G>
Result<std::string, GameFileError> export_as(const Table<G>& table, const std::string& path) {
    const std::string extension = extension_of(path);
    if constexpr (G::has.formats) {
        if (std::ranges::count(G::export_extensions, extension) > 0) {
            const auto& first = table.info.first_outcome;
            // Only undo, which is assistance, can change a game after its first outcome.
            const bool unchanged = first && first->outcome == table.match.outcome() &&
                                   first->time == table.info.clock.elapsed({});
            TranscriptOf<G> game = table.match.transcript();
            game.assisted = unchanged ? first->assisted : table.info.assisted;
            game.source = table.info.source;
            const auto bytes = G::export_file(game, extension);
            return bytes ? Result<std::string, GameFileError>(*bytes)
                         : unexpected(error_for<G>(bytes.error()));
        }
    }
    // Other programs would take our own format under that name for a broken file.
    if (has_foreign_extension(path)) {
        return unexpected(GameFileError{GameFileError::Reason::unwritable_format, 0, extension});
    }
    return write_game_file(table, {});
}

}  // namespace

Opened read_any_game(std::string_view bytes, const std::string& path, std::string_view encoding) {
    // UTF-16 without its mark has a zero beside each letter.
    std::string start(bytes.substr(0, 64));
    std::erase(start, '\0');
    if (begins_as_game_file(bytes) ? !is_utf8(text_of_file(bytes)) : begins_as_game_file(start)) {
        return unexpected(GameFileError{GameFileError::Reason::not_utf8});
    }
    auto table = read_game_file(bytes);
    if (table) {
        return OpenGame{std::move(*table)};
    }
    if (table.error().reason != GameFileError::Reason::not_a_game_file) {
        return unexpected(table.error());
    }
    // A short text can look like a broken file of one game and be a whole file of another.
    std::optional<GameFileError> complaint;
    for (const GameChoice game : Games::choices) {
        auto opened = std::visit(
            [&]<class G>(G) { return import_as<G>(bytes, extension_of(path), encoding); }, game);
        if (opened && *opened) {
            return std::move(*opened);
        }
        if (opened && !complaint) {
            complaint = opened->error();
        }
    }
    return unexpected(complaint.value_or(table.error()));
}

Result<std::string, GameFileError> write_game_for(const AnyTable& table, const std::string& path) {
    auto bytes = std::visit([&](const auto& one) { return export_as(one, path); }, table);
    // It could not be opened again.
    if (bytes && bytes->size() > max_input_bytes) {
        return unexpected(GameFileError{GameFileError::Reason::too_large});
    }
    return bytes;
}

bool is_named_as_game(const std::string& path) {
    return extension_of(path) == "noripan" || has_foreign_extension(path);
}

bool declares_a_game(std::string_view bytes, const std::string& path) {
    return begins_as_game_file(bytes) || has_foreign_extension(path);
}

}  // namespace noripan::store
