#include "os/window_lock.hpp"

#include <cerrno>
#include <filesystem>

#include <fcntl.h>
#include <unistd.h>

#include "os/files.hpp"

namespace noripan {
namespace {

/// Window n holds a lock on byte n of an empty file.
flock byte_of(int number) {
    return {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = number, .l_len = 1};
}

}  // namespace

WindowLock::WindowLock(const std::string& folder)
    : file_(open(path_in(folder, file_name).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644)) {
    if (file_ < 0) {
        throw std::filesystem::filesystem_error("lock", {errno, std::generic_category()});
    }
    for (flock byte = byte_of(0); fcntl(static_cast<int>(file_), F_OFD_SETLK, &byte) != 0 &&
                                  (errno == EAGAIN || errno == EACCES);) {
        byte = byte_of(++number_);
    }
}

WindowLock::~WindowLock() {
    close(static_cast<int>(file_));
}

bool WindowLock::is_another_windows(int number) const {
    flock byte = byte_of(number);
    return fcntl(static_cast<int>(file_), F_OFD_GETLK, &byte) == 0 && byte.l_type != F_UNLCK;
}

}  // namespace noripan
