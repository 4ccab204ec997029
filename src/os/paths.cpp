#include "os/paths.hpp"

#include "base/parse.hpp"
#include "os/files.hpp"

namespace noripan {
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

}  // namespace noripan
