#include "app/file_io.hpp"

#include "base/unicode.hpp"
#include "os/files.hpp"
#include "store/database.hpp"
#include "store/records.hpp"

namespace noripan::app {
namespace {

SetNotice cannot_read(const std::string& path, std::error_code error) {
    return {notice::of_file(text::cannot_read, path, error)};
}

/// `path` is empty for pasted text.
Action open_bytes(std::string_view bytes, const std::string& path, bool text_first) {
    if (bytes.size() > max_input_bytes) {
        return cannot_open(GameFileError::too_large());
    }
    if (text_first && !declares_a_game(bytes, path)) {
        return PastedText{0, std::string(bytes), path.empty() ? "" : file_name_of(path)};
    }
    auto opened = read_any_game(bytes, path);
    return opened ? Action(std::move(*opened)) : cannot_open(opened.error());
}

Result<NewRecord, Sentence> read_replay(const std::string& path, CalendarTime now) {
    const auto bytes = read_file(path);
    if (!bytes) {
        return unexpected(cannot_read(path, bytes.error()).notice->words);
    }
    auto opened = read_any_game(*bytes, path);
    if (!opened) {
        return unexpected(Sentence(opened.error()));
    }
    auto replay = store::library_record_of(std::move(opened->table), file_name_of(path),
                                           last_changed(path).value_or(now));
    if (!replay) {
        return unexpected(Sentence(notice::no_replay));
    }
    return std::move(*replay);
}

}  // namespace

SetNotice cannot_open(const GameFileError& error) {
    // What is too large may not be meant as a game at all.
    return {Notice{error.kind == GameFileError::Kind::too_large
                       ? error.cause
                       : notice::because(notice::cannot_open, error)}};
}

Action open_pasted(std::string_view text, bool text_first) {
    return trim(text).empty() ? SetNotice{Notice{notice::nothing_to_paste}}
                              : open_bytes(text, {}, text_first);
}

Action export_game(const Table& table, const Destination& to, const std::string& data_folder,
                   std::optional<TableId> gives_away) {
    const auto bytes = write_game_for(table, to.path);
    return bytes ? write_file(to, *bytes, data_folder, gives_away)
                 : SetNotice{Notice{bytes.error().cause}};
}

Action open_file(const std::string& path, bool text_first) {
    if (is_special_file(path)) {
        return cannot_read(path, std::make_error_code(std::errc::not_supported));
    }
    const auto bytes = read_file(path);
    Action opened = bytes ? open_bytes(*bytes, path, text_first) : cannot_read(path, bytes.error());
    if (std::holds_alternative<SetNotice>(opened)) {
        for (const AnyGame* game : all_games()) {
            if (game->import_games != nullptr && game->database_extension == extension_of(path)) {
                return ImportGames{game, path};
            }
        }
    }
    return opened;
}

Action check_file(const std::string& path) {
    Action opened = open_file(path, false);
    auto* game = std::get_if<OpenGame>(&opened);
    return game != nullptr ? PastedText{.bytes = write_game_file(game->table, {}), .to_check = true}
                           : std::move(opened);
}

Action open_folder(const std::string& path) {
    auto listing = list_folder(path.empty() ? home_folder() : path);
    return listing ? Action(FolderListed{std::move(*listing)}) : cannot_read(path, listing.error());
}

Action find_replays(const std::string& path) {
    auto files = files_under(path, LibraryImport::limit);
    if (!files) {
        return ImportFailed{files.error() == std::errc::argument_list_too_long
                                ? Notice{notice::too_many_files.with(LibraryImport::limit)}
                                : notice::of_file(text::cannot_read, path, files.error())};
    }
    std::erase_if(*files, [](const std::string& file) { return !is_named_as_game(file); });
    return ReplaysFound{std::move(*files)};
}

Action read_replays(const std::vector<std::string>& paths, CalendarTime now) {
    ReplaysRead read;
    for (const std::string& path : paths) {
        if (auto replay = read_replay(path, now)) {
            read.replays.push_back(std::move(*replay));
        } else {
            read.refused.push_back({path, replay.error()});
        }
    }
    return read;
}

Action write_file(const Destination& to, std::string_view content, const std::string& data_folder,
                  std::optional<TableId> gives_away) {
    if (store::is_database_file(data_folder, to.path)) {
        return SetNotice{Notice{notice::naming(notice::output_is_input, to.path)}};
    }
    std::error_code error = check_writable(to.path);
    if (!error && !to.may_replace && file_exists(to.path)) {
        return AskToReplace{to.path};
    }
    error = error ? error : replace_file(to.path, content);
    return error ? Action(SetNotice{notice::of_file(text::cannot_write, to.path, error)})
                 : FileWritten{to.path, gives_away};
}

}  // namespace noripan::app
