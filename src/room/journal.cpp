#include "room/journal.hpp"

#include "os/files.hpp"

namespace noripan::room {
namespace {

/// Another version may deal another game from the same orders.
constexpr std::string_view journal_name = "journal-" NORIPAN_VERSION;

std::string journal_in(const std::string& folder) {
    return path_in(folder, std::string(journal_name));
}

bool is_open_elsewhere(const std::string& folder) {
    try {
        return WindowLock(folder).number() > 0;
    } catch (const std::exception&) {
        return true;
    }
}

}  // namespace

std::string room_folder(const std::string& rooms_folder, int port) {
    return path_in(rooms_folder, std::to_string(port));
}

Journal::Journal(const std::string& rooms_folder, int port, Room* resumes)
    : folder_(room_folder(rooms_folder, port)) {
    // Two rooms can have one port, on two addresses.
    if (file_exists(folder_) && is_open_elsewhere(folder_)) {
        folder_.clear();
        return;
    }
    if (resumes == nullptr) {
        remove_folder(folder_);
    }
    if (!make_private_folder(folder_)) {
        lock_.emplace(folder_);
        file_.emplace(journal_in(folder_), [&](std::string_view line) {
            was_whole_ = was_whole_ && resumes != nullptr && resumes->restore(line);
        });
    }
}

void Journal::erase() {
    file_.reset();
    lock_.reset();
    if (!folder_.empty()) {
        remove_folder(folder_);
    }
}

std::vector<int> stranded_rooms(const std::string& rooms_folder, CalendarTime now) {
    std::vector<int> ports;
    for (const FolderEntry& entry : list_folder(rooms_folder).value_or(FolderListing{}).entries) {
        const auto port = parse_count(entry.name);
        const std::string folder = room_folder(rooms_folder, port.value_or(0));
        const auto changed = last_changed(journal_in(folder));
        if (!port || !changed || is_open_elsewhere(folder)) {
            continue;
        }
        if (now - *changed > std::chrono::hours(12)) {
            remove_folder(folder);
        } else {
            ports.push_back(*port);
        }
    }
    return ports;
}

void erase_room(const std::string& rooms_folder, int port) {
    if (const std::string folder = room_folder(rooms_folder, port); !is_open_elsewhere(folder)) {
        remove_folder(folder);
    }
}

}  // namespace noripan::room
