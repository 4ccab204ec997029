#include "os/paths.hpp"

#include <cstdlib>

#include "base/parse.hpp"
#include "os/files.hpp"

namespace noripan {
namespace {

std::filesystem::path path_in_environment(const char* name) {
    const char* value = std::getenv(name);
    return native_path(value != nullptr ? value : "");
}

}  // namespace

std::filesystem::path native_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string path_text(const std::filesystem::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

std::string path_in(const std::string& folder, const std::string& name) {
    return path_text(native_path(folder) / native_path(name));
}

std::string file_name_of(const std::string& path) {
    return path_text(native_path(path).filename());
}

std::string extension_of(const std::string& path) {
    const std::string dotted = path_text(native_path(path).extension());
    return ascii_lower(dotted.empty() ? dotted : dotted.substr(1));
}

std::string with_extension(const std::string& path, std::string_view extension) {
    return path_text(native_path(path).replace_extension(native_path(extension)));
}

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

}  // namespace noripan
