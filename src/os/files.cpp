#include "os/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

#include <sys/stat.h>
#include <unistd.h>

#include "base/random.hpp"
#include "os/paths.hpp"

namespace noripan {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// Where a chain of symbolic links ends, even if no file is there yet.
std::string link_target(const std::string& link) {
    fs::path path = native_path(link);
    constexpr int max_links = 40;
    std::error_code error;
    for (int links = 0; links < max_links && fs::is_symlink(path, error); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path_text(path);
}

bool write_all(std::FILE* file, std::string_view content, Durability durability) {
    return std::fwrite(content.data(), 1, content.size(), file) == content.size() &&
           std::fflush(file) == 0 &&
           (durability == Durability::passing || fsync(fileno(file)) == 0);
}

}  // namespace

bool file_exists(const std::string& path) {
    std::error_code ignored;
    return exists(native_path(path), ignored);
}

bool is_special_file(const std::string& path) {
    std::error_code ignored;
    return is_other(native_path(path), ignored);
}

Result<FolderListing, std::error_code> list_folder(const std::string& path) {
    std::error_code error;
    const fs::path folder = canonical(native_path(path), error);
    FolderListing listing{path_text(folder)};
    for (auto entry = error ? fs::directory_iterator() : fs::directory_iterator(folder, error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        std::error_code ignored;
        if (std::string name = path_text(entry->path().filename()); !name.starts_with('.')) {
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
        if (path_text(entry->path().filename()).starts_with('.')) {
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

std::error_code make_private_folder(const std::string& path) {
    fs::path made;
    for (const fs::path& part : native_path(path)) {
        made /= part;
        if (std::error_code ignored; !fs::is_directory(made, ignored) &&
                                     mkdir(made.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
            return last_error();
        }
    }
    return {};
}

std::string draft_beside(const std::string& path) {
    // Not made from the file's own name, which may be as long as a name can be.
    const std::string name = ".noripan-" + std::to_string(Random(Seed{}).below(1 << 30)) + ".part";
    return path_text(native_path(path).replace_filename(name));
}

Result<std::string, std::error_code> read_file(const std::string& path) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) {
        return unexpected(last_error());
    }
    std::string content;
    std::array<char, 1 << 16> chunk{};
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
        content.append(chunk.data(), count);
        if (content.size() > max_input_bytes) {
            return unexpected(std::make_error_code(std::errc::file_too_large));
        }
    }
    if (std::ferror(file.get()) != 0) {
        return unexpected(last_error());
    }
    return content;
}

std::error_code check_writable(const std::string& path) {
    std::error_code error;
    const auto status = fs::status(native_path(path), error);
    if (error && error != std::errc::no_such_file_or_directory) {
        return error;
    }
    if (exists(status) && !is_regular_file(status)) {
        return std::make_error_code(is_directory(status) ? std::errc::is_a_directory
                                                         : std::errc::not_supported);
    }
    if (exists(status) && access(path.c_str(), W_OK) != 0) {
        return last_error();
    }
    const std::string draft = draft_beside(link_target(path));
    const File file(std::fopen(draft.c_str(), "wbx"));
    return file && std::remove(draft.c_str()) == 0 ? std::error_code{} : last_error();
}

std::error_code replace_file(const std::string& path, std::string_view content,
                             Durability durability) {
    const std::string target = link_target(path);
    const std::string draft = draft_beside(target);
    const File file(std::fopen(draft.c_str(), "wbx"));
    if (!file) {
        return last_error();
    }
    struct stat old {};
    if (stat(target.c_str(), &old) == 0) {
        // Only root may give a file away, and some file systems have no modes.
        [[maybe_unused]] const int given = fchown(fileno(file.get()), old.st_uid, old.st_gid);
        fchmod(fileno(file.get()), old.st_mode & ACCESSPERMS);
    }
    bool done = write_all(file.get(), content, durability);
    if (done && old.st_nlink > 1) {
        const File shared(std::fopen(target.c_str(), "r+b"));
        done = shared != nullptr;
        if (done && (!write_all(shared.get(), content, durability) ||
                     ftruncate(fileno(shared.get()), std::ssize(content)) != 0)) {
            // The draft stays, as the only whole copy.
            return last_error();
        }
    } else if (done) {
        done = std::rename(draft.c_str(), target.c_str()) == 0;
    }
    const std::error_code error = done ? std::error_code{} : last_error();
    static_cast<void>(std::remove(draft.c_str()));
    return error;
}

}  // namespace noripan
