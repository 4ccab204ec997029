#pragma once

#include <optional>

#include "os/line_file.hpp"
#include "os/window_lock.hpp"
#include "room/room.hpp"

namespace noripan::room {

/// A room's orders on the disk, in a folder that is named for its port. It lasts until the room is
/// closed.
class Journal {
public:
    /// Gives the room the orders that are there if it `resumes`, and otherwise drops them.
    Journal(const std::string& rooms_folder, int port, Room* resumes);

    /// False if the disk refuses.
    bool append(std::string_view lines) { return file_ && file_->append(lines); }
    /// False if the orders did not make a room.
    bool was_whole() const { return was_whole_; }
    void erase();

private:
    std::string folder_;
    /// Tells other windows that the room is still open.
    std::optional<WindowLock> lock_;
    std::optional<LineFile> file_;
    bool was_whole_ = true;
};

std::string room_folder(const std::string& rooms_folder, int port);

/// The ports of rooms that were never closed, and whose programs have ended. Those that are over
/// twelve hours old are erased. It opens no socket.
std::vector<int> stranded_rooms(const std::string& rooms_folder, CalendarTime now);
void erase_room(const std::string& rooms_folder, int port);

}  // namespace noripan::room
