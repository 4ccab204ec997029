#include <cstdlib>

#include "base/parse.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"

namespace noripan {
namespace {

std::filesystem::path path_in_environment(const char* name) {
    const char* value = std::getenv(name);
    return native_path(value != nullptr ? value : "");
}

}  // namespace

std::string home_folder() {
    const auto home = path_in_environment("HOME");
    std::error_code ignored;
    return path_text(is_directory(home, ignored) ? home : std::filesystem::current_path(ignored));
}

std::string default_data_folder() {
    const auto xdg = path_in_environment("XDG_DATA_HOME");
    return path_text((xdg.is_absolute() ? xdg : path_in_environment("HOME") / ".local/share") /
                     "noripan");
}

std::map<UsualFolder, std::string> usual_folders() {
    const std::string home = home_folder();
    const auto xdg = path_in_environment("XDG_CONFIG_HOME");
    const std::string settings =
        read_file((xdg.is_absolute() ? xdg : native_path(home) / ".config") / "user-dirs.dirs")
            .value_or("");
    std::map<UsualFolder, std::string> folders{{UsualFolder::home, home}};
    const auto add = [&](UsualFolder folder, const std::string& key, std::string name) {
        // As in XDG_DESKTOP_DIR="$HOME/바탕화면".
        for (std::string_view rest = settings; !rest.empty();) {
            if (std::string_view line = take_until(rest, '\n');
                take_until(line, '"') == key + '=') {
                const std::string_view value = take_until(line, '"');
                name = value.starts_with("$HOME") ? home + std::string(value.substr(5))
                                                  : std::string(value);
            }
        }
        const std::string path = path_in(home, name);
        if (std::error_code ignored;
            is_directory(native_path(path), ignored) && !is_same_file(path, home)) {
            folders[folder] = path;
        }
    };
    add(UsualFolder::desktop, "XDG_DESKTOP_DIR", "Desktop");
    add(UsualFolder::documents, "XDG_DOCUMENTS_DIR", "Documents");
    add(UsualFolder::downloads, "XDG_DOWNLOAD_DIR", "Downloads");
    return folders;
}

std::filesystem::path whole_path(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path resolved = weakly_canonical(absolute(path, error), error);
    return error ? absolute(path, error) : resolved;
}

}  // namespace noripan
