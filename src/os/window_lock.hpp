#pragma once

#include <cstdint>
#include <string>

namespace noripan {

/// Gives each running window a number of its own, by which it marks the open games that it holds.
/// The system frees the number when the process ends, however it ends.
class WindowLock {
public:
    static constexpr const char* file_name = "windows.lock";

    /// Throws if the lock file cannot be made.
    explicit WindowLock(const std::string& folder);
    WindowLock(const WindowLock&) = delete;
    WindowLock& operator=(const WindowLock&) = delete;
    ~WindowLock();

    int number() const { return number_; }
    bool is_another_windows(int number) const;

private:
    /// A descriptor, or on Windows a handle.
    std::intptr_t file_;
    int number_ = 0;
};

}  // namespace noripan
