#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "base/result.hpp"
#include "os/calendar.hpp"

// os: paths, files, locks, the console, encodings and the calendar. With `platform`, it is all that
// knows which system this is. Paths are UTF-8.

namespace noripan {

/// The most that is read from one file or one line of input.
inline constexpr int max_input_mib = 16;
inline constexpr std::size_t max_input_bytes = std::size_t{max_input_mib} << 20;

/// Fails with std::errc::file_too_large past the limit.
Result<std::string, std::error_code> read_file(const std::string& path,
                                               std::size_t max_bytes = max_input_bytes);

/// A name that is a whole path stands for itself.
std::string path_in(const std::string& folder, const std::string& name);
std::string file_name_of(const std::string& path);
/// In lower case and without its dot.
std::string extension_of(const std::string& path);
std::string with_extension(const std::string& path, std::string_view extension);
/// The working folder, for a user without one.
std::string home_folder();
std::string default_data_folder();
/// What `read_file` takes for the standard input.
inline constexpr std::string_view standard_input_path = "/dev/stdin";

bool file_exists(const std::string& path);
/// A pipe or a device, which might be read for ever.
bool is_special_file(const std::string& path);

struct FolderEntry {
    std::string name;
    bool is_folder = false;
};

/// Where people keep their files.
enum class UsualFolder { home, desktop, documents, downloads };
/// The paths of those that exist.
std::map<UsualFolder, std::string> usual_folders();

struct FolderListing {
    std::string path;
    /// Folders first, then files, each by name. Hidden ones are left out.
    std::vector<FolderEntry> entries;
    bool is_root = false;
    std::map<UsualFolder, std::string> usual;
};

Result<FolderListing, std::error_code> list_folder(const std::string& path);

/// The plain files in a folder and those within it, by path; of a file, itself. Hidden ones are
/// left out. Fails with std::errc::argument_list_too_long past so many entries.
Result<std::vector<std::string>, std::error_code> files_under(const std::string& path, int limit);

std::optional<CalendarTime> last_changed(const std::string& path);

/// Whether both paths lead to one file that exists, by whatever links.
bool is_same_file(const std::string& one, const std::string& other);

/// Makes whatever is missing of it, for its owner alone.
std::error_code make_private_folder(const std::string& path);

/// Whether SQLite's write-ahead log is safe there. It is on the usual local file systems of Linux.
bool can_share_mapped_files(const std::string& folder);

/// A free name in the same folder, under which a file can be made before it takes its place.
std::string draft_beside(const std::string& path);

/// Whether `replace_file` could put a file there. Devices and folders are never replaced.
std::error_code check_writable(const std::string& path);

enum class Durability { outlasts_power_cut, passing };

/// A reader sees the old content or the new, never a part. The file keeps its links, and on
/// POSIX its mode. One with several hard links can only be written in place, once the disk has
/// shown room for it.
std::error_code replace_file(const std::string& path, std::string_view content,
                             Durability durability = Durability::outlasts_power_cut);

}  // namespace noripan
