#include "os/window_lock.hpp"

#include <filesystem>

#include "os/files.hpp"
#include "os/windows/win32.hpp"

namespace noripan {
namespace {

HANDLE handle_of(std::intptr_t file) {
    return reinterpret_cast<HANDLE>(file);  // NOLINT(performance-no-int-to-ptr)
}

/// Window n holds a lock on byte n of an empty file. True if someone else has that byte.
bool is_taken(std::intptr_t file, int number, DWORD kind) {
    OVERLAPPED place{};
    place.Offset = number;
    return LockFileEx(handle_of(file), kind | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) == 0 &&
           GetLastError() == ERROR_LOCK_VIOLATION;
}

}  // namespace

WindowLock::WindowLock(const std::string& folder)
    : file_(reinterpret_cast<std::intptr_t>(
          CreateFileW(win32::wide(path_in(folder, file_name)).c_str(), GENERIC_READ | GENERIC_WRITE,
                      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_ALWAYS,
                      0, nullptr))) {
    if (handle_of(file_) == INVALID_HANDLE_VALUE) {
        throw std::filesystem::filesystem_error("lock", win32::last_error());
    }
    while (is_taken(file_, number_, LOCKFILE_EXCLUSIVE_LOCK)) {
        ++number_;
    }
}

WindowLock::~WindowLock() {
    UnlockFile(handle_of(file_), number_, 0, 1, 0);
    CloseHandle(handle_of(file_));
}

bool WindowLock::is_another_windows(int number) const {
    if (number == number_) {
        return false;
    }
    // A lock cannot be asked about, only tried. A shared one is no obstacle to others who ask.
    if (is_taken(file_, number, 0)) {
        return true;
    }
    UnlockFile(handle_of(file_), number, 0, 1, 0);
    return false;
}

}  // namespace noripan
