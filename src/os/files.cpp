#include "os/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "base/random.hpp"
#include "os/paths.hpp"
#include "os/system.hpp"

namespace noripan {
namespace {

namespace fs = std::filesystem;

}  // namespace

bool file_exists(const std::string& path) {
    std::error_code ignored;
    return exists(native_path(path), ignored);
}

Result<FolderListing, std::error_code> list_folder(const std::string& path) {
    std::error_code error;
    const fs::path folder = whole_path(native_path(path));
    FolderListing listing{.path = path_text(folder),
                          .is_root = !folder.has_relative_path(),
                          .usual = usual_folders()};
    for (auto entry = fs::directory_iterator(folder, error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        std::error_code ignored;
        if (std::string name = path_text(entry->path().filename()); !os::is_hidden(entry->path())) {
            listing.entries.push_back({std::move(name), entry->is_directory(ignored)});
        }
    }
    if (error) {
        return unexpected(error);
    }
    std::ranges::sort(listing.entries, [](const FolderEntry& a, const FolderEntry& b) {
        return a.is_folder != b.is_folder ? a.is_folder : a.name < b.name;
    });
    return listing;
}

Result<std::vector<std::string>, std::error_code> files_under(const std::string& path, int limit) {
    std::error_code error;
    if (is_regular_file(native_path(path), error)) {
        return std::vector{path};
    }
    std::vector<std::string> files;
    fs::recursive_directory_iterator entry(native_path(path),
                                           fs::directory_options::skip_permission_denied, error);
    for (int seen = 0; !error && entry != end(entry); entry.increment(error)) {
        std::error_code ignored;
        if (++seen > limit) {
            return unexpected(std::make_error_code(std::errc::argument_list_too_long));
        }
        if (os::is_hidden(entry->path())) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(ignored)) {
            files.push_back(path_text(entry->path()));
        }
    }
    if (error) {
        return unexpected(error);
    }
    std::ranges::sort(files);
    return files;
}

std::optional<CalendarTime> last_changed(const std::string& path) {
    std::error_code error;
    const auto time = fs::last_write_time(native_path(path), error);
    if (error) {
        return std::nullopt;
    }
    return std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(time));
}

bool is_same_file(const std::string& one, const std::string& other) {
    std::error_code ignored;
    return equivalent(native_path(one), native_path(other), ignored);
}

std::string draft_beside(const std::string& path) {
    // Not made from the file's own name, which may be as long as a name can be.
    const std::string name = ".noripan-" + std::to_string(Random(Seed{}).below(1 << 30)) + ".part";
    return path_text(native_path(path).replace_filename(name));
}

Result<std::string, std::error_code> read_file(const std::string& path, std::size_t max_bytes) {
    const auto file = os::open_for_reading(path);
    if (!file) {
        return unexpected(file.error());
    }
    std::string content;
    std::array<char, 1 << 16> chunk{};
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file->get())) {
        content.append(chunk.data(), count);
        if (content.size() > max_bytes) {
            return unexpected(std::make_error_code(std::errc::file_too_large));
        }
    }
    if (std::ferror(file->get()) != 0) {
        return unexpected(std::error_code(errno, std::generic_category()));
    }
    return content;
}

}  // namespace noripan
