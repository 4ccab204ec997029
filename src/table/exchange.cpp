#include "table/exchange.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "os/encoding.hpp"
#include "os/files.hpp"

namespace noripan {
namespace {

constexpr Label not_utf8{"The file is not in UTF-8. Save it again in that encoding.",
                         "UTF-8 파일이 아니에요. UTF-8로 다시 저장해 주세요."};
constexpr Phrase<std::string> unwritable_format{
    "This game cannot be saved as .{}. Choose another type, such as .noripan.",
    "이 게임은 .{} 형식으로 저장할 수 없어요. .noripan 같은 다른 형식을 골라 주세요."};

Result<OpenGame, GameFileError> opened_as(const AnyGame& game,
                                          const Result<AnyTranscript, Sentence>& read) {
    if (!read) {
        return unexpected(GameFileError{read.error()});
    }
    if (std::ssize(read->moves) > game.has.max_moves) {
        return unexpected(GameFileError::too_many_moves(game));
    }
    const Stopwatch clock(read->moves.empty() ? Millis{} : read->moves.back().time);
    return OpenGame{{game.match_of(*read),
                     {.assisted = read->assisted, .clock = clock, .source = read->source}},
                    read->to_watch,
                    read->setup_guessed};
}

bool has_foreign_extension(const std::string& path) {
    return std::ranges::any_of(all_games(), [extension = extension_of(path)](const AnyGame* game) {
        return std::ranges::count(game->import_extensions, extension) > 0;
    });
}

Result<std::string, GameFileError> export_as(const Table& table, const std::string& path) {
    const std::string extension = extension_of(path);
    if (std::ranges::count(table.game()->export_extensions, extension) > 0) {
        const auto& first = table.info.first_outcome;
        // Only undo, which is assistance, can change a game after its first outcome.
        const bool unchanged = first && first->outcome == table.match->outcome() &&
                               first->time == table.info.clock.elapsed({});
        return table.game()
            ->export_file(*table.match, unchanged ? first->assisted : table.info.assisted,
                          table.info.source, extension)
            .map_error([](const Sentence& cause) { return GameFileError{cause}; });
    }
    // Other programs would take our own format under that name for a broken file.
    if (has_foreign_extension(path)) {
        return unexpected(GameFileError{unwritable_format.with(extension)});
    }
    return write_game_file(table, {});
}

}  // namespace

Result<OpenGame, GameFileError> read_any_game(std::string_view bytes, const std::string& path,
                                              std::string_view encoding) {
    // UTF-16 without its mark has a zero beside each letter.
    std::string start(bytes.substr(0, 64));
    std::erase(start, '\0');
    if (begins_as_game_file(bytes) ? !is_utf8(text_of_file(bytes)) : begins_as_game_file(start)) {
        return unexpected(GameFileError{not_utf8});
    }
    auto table = read_game_file(bytes);
    if (table) {
        return OpenGame{std::move(*table)};
    }
    if (table.error().kind != GameFileError::Kind::not_a_game_file) {
        return unexpected(table.error());
    }
    // A short text can look like a broken file of one game and be a whole file of another.
    std::optional<GameFileError> complaint;
    for (const AnyGame* game : all_games()) {
        if (const auto read = game->has.formats
                                  ? game->import_file(bytes, extension_of(path), encoding)
                                  : std::nullopt) {
            auto opened = opened_as(*game, *read);
            if (opened) {
                return opened;
            }
            complaint = complaint.value_or(opened.error());
        }
    }
    return unexpected(complaint.value_or(table.error()));
}

Result<std::string, GameFileError> write_game_for(const Table& table, const std::string& path) {
    auto bytes = export_as(table, path);
    // It could not be opened again.
    if (bytes && bytes->size() > max_input_bytes) {
        return unexpected(GameFileError::too_large());
    }
    return bytes;
}

bool is_named_as_game(const std::string& path) {
    return extension_of(path) == "noripan" || has_foreign_extension(path);
}

bool declares_a_game(std::string_view bytes, const std::string& path) {
    return begins_as_game_file(bytes) || has_foreign_extension(path);
}

}  // namespace noripan
