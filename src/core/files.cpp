#include "core/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

#include "core/parse.hpp"
#include "core/random.hpp"

namespace noripan {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

}  // namespace

std::string extension_of(const std::string& path) {
    const std::string dotted = std::filesystem::path(path).extension();
    return ascii_lower(dotted.empty() ? dotted : dotted.substr(1));
}

std::string draft_beside(const std::string& path) {
    return path + '.' + std::to_string(Random(Seed{}).below(1 << 30)) + ".part";
}

Result<std::string, std::error_code> read_file(const std::string& path) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) {
        return last_error();
    }
    std::string content;
    std::array<char, 1 << 16> chunk{};
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
        content.append(chunk.data(), count);
        if (content.size() > max_input_bytes) {
            return std::make_error_code(std::errc::file_too_large);
        }
    }
    if (std::ferror(file.get()) != 0) {
        return last_error();
    }
    return content;
}

std::error_code check_writable(const std::string& path) {
    std::error_code ignored;
    const auto status = std::filesystem::status(path, ignored);
    if (exists(status) && !is_regular_file(status)) {
        return std::make_error_code(is_directory(status) ? std::errc::is_a_directory
                                                         : std::errc::not_supported);
    }
    const std::string draft = draft_beside(path);
    const File file(std::fopen(draft.c_str(), "wbx"));
    return file && std::remove(draft.c_str()) == 0 ? std::error_code{} : last_error();
}

std::error_code replace_file(const std::string& path, std::string_view content) {
    const std::string draft = draft_beside(path);
    const File file(std::fopen(draft.c_str(), "wbx"));
    if (!file) {
        return last_error();
    }
    if (std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
        std::fflush(file.get()) != 0 || std::rename(draft.c_str(), path.c_str()) != 0) {
        const std::error_code error = last_error();
        static_cast<void>(std::remove(draft.c_str()));
        return error;
    }
    return {};
}

}  // namespace noripan
