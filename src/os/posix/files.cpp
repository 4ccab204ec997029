#include "os/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "os/paths.hpp"
#include "os/system.hpp"

namespace noripan {
namespace {

namespace fs = std::filesystem;
using os::File;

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

Result<File, std::error_code> os::open_for_reading(const std::string& path) {
    if (File file{std::fopen(path.c_str(), "rb")}) {
        return file;
    }
    return unexpected(last_error());
}

bool os::is_hidden(const fs::path& path) {
    return path.filename().native().starts_with('.');
}

bool is_special_file(const std::string& path) {
    std::error_code ignored;
    return is_other(native_path(path), ignored);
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

bool can_share_mapped_files(const std::string& folder) {
    constexpr unsigned zfs_magic = 0x2FC12FC1;
    constexpr auto local =
        std::to_array<unsigned>({EXT4_SUPER_MAGIC, BTRFS_SUPER_MAGIC, XFS_SUPER_MAGIC,
                                 F2FS_SUPER_MAGIC, TMPFS_MAGIC, OVERLAYFS_SUPER_MAGIC, zfs_magic});
    struct statfs system {};
    return statfs(folder.c_str(), &system) == 0 &&
           std::ranges::count(local, static_cast<unsigned>(system.f_type)) > 0;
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
