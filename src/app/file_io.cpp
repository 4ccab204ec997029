#include "app/file_io.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "base/unicode.hpp"
#include "os/files.hpp"
#include "store/database.hpp"
#include "store/exchange.hpp"

namespace noripan::app {
namespace {

namespace fs = std::filesystem;

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    std::error_code ignored;
    return home != nullptr && fs::is_directory(home, ignored) ? home : fs::current_path(ignored);
}

/// `path` is empty for pasted text.
Action open_bytes(std::string_view bytes, const std::string& path, bool text_first) {
    if (bytes.size() > max_input_bytes) {
        return SetNotice{notice::CannotOpen{{GameFileError::Reason::too_large}}};
    }
    if (text_first && !store::declares_a_game(bytes, path)) {
        return TextArrived{decode_text_file(bytes)};
    }
    auto opened = store::read_any_game(bytes, path);
    return opened ? Action(std::move(*opened)) : SetNotice{notice::CannotOpen{opened.error()}};
}

}  // namespace

Action open_pasted(std::string_view text, bool text_first) {
    return trim(text).empty() ? SetNotice{notice::NothingToPaste{}}
                              : open_bytes(text, {}, text_first);
}

Action export_game(const AnyTable& table, const Destination& to, const std::string& data_folder,
                   std::optional<GameId> gives_away) {
    const auto bytes = store::write_game_for(table, to.path);
    return bytes ? write_file(to, *bytes, data_folder, gives_away)
                 : SetNotice{notice::CannotExport{bytes.error()}};
}

Action open_file(const std::string& path, bool text_first) {
    std::error_code ignored;
    // Reading a pipe or a device might never end.
    if (const auto status = fs::status(path, ignored); is_other(status)) {
        return SetNotice{notice::CannotRead{path, std::make_error_code(std::errc::not_supported)}};
    }
    const auto bytes = read_file(path);
    return bytes ? open_bytes(*bytes, path, text_first)
                 : SetNotice{notice::CannotRead{path, bytes.error()}};
}

Action list_folder(const std::string& path) {
    std::error_code error;
    const fs::path folder = fs::canonical(path.empty() ? home_folder() : fs::path(path), error);
    FolderListing listing{folder};
    for (auto entry = error ? fs::directory_iterator() : fs::directory_iterator(folder, error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        std::error_code ignored;
        if (std::string name = entry->path().filename(); !name.starts_with('.')) {
            listing.entries.push_back({std::move(name), entry->is_directory(ignored)});
        }
    }
    if (error) {
        return SetNotice{notice::CannotRead{path, error}};
    }
    std::ranges::sort(listing.entries, [](const FolderEntry& a, const FolderEntry& b) {
        return a.is_folder != b.is_folder ? a.is_folder : a.name < b.name;
    });
    return FolderListed{std::move(listing)};
}

Action write_file(const Destination& to, std::string_view content, const std::string& data_folder,
                  std::optional<GameId> gives_away) {
    if (store::is_database_file(data_folder, to.path)) {
        return SetNotice{notice::OutputIsInput{to.path}};
    }
    std::error_code error = check_writable(to.path);
    std::error_code ignored;
    if (!error && !to.may_replace && fs::exists(to.path, ignored)) {
        return AskToReplace{to.path};
    }
    error = error ? error : replace_file(to.path, content);
    return error ? Action(SetNotice{notice::CannotWrite{to.path, error}})
                 : FileWritten{to.path, gives_away};
}

}  // namespace noripan::app
