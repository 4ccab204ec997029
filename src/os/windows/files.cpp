#include "os/files.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>

#include <fcntl.h>
#include <io.h>

#include "os/paths.hpp"
#include "os/system.hpp"
#include "os/windows/win32.hpp"

namespace noripan {
namespace {

using win32::last_error;
using win32::wide;

bool has_attribute(const std::wstring& path, DWORD attribute) {
    const DWORD all = GetFileAttributesW(path.c_str());
    return all != INVALID_FILE_ATTRIBUTES && (all & attribute) != 0;
}

/// Fails if a file is there already.
std::error_code write_new(const std::wstring& path, std::string_view content,
                          Durability durability) {
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    DWORD written = 0;
    const bool done = WriteFile(file, content.data(), static_cast<DWORD>(content.size()), &written,
                                nullptr) != 0 &&
                      (durability == Durability::passing || FlushFileBuffers(file) != 0);
    const std::error_code error = done ? std::error_code{} : last_error();
    CloseHandle(file);
    if (error) {
        DeleteFileW(path.c_str());
    }
    return error;
}

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Null if there is no such file. Links are followed.
Handle open_existing(const std::wstring& path, DWORD access) {
    HANDLE file =
        CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, 0, nullptr);
    return {file != INVALID_HANDLE_VALUE ? file : nullptr, CloseHandle};
}

/// Where a symbolic link leads; any other path as it is.
std::wstring link_target(const std::wstring& path) {
    const Handle file = has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT)
                            ? open_existing(path, 0)
                            : Handle(nullptr, CloseHandle);
    std::wstring target(file ? GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0) : 0, L'\0');
    if (target.empty()) {
        return path;
    }
    target.resize(
        GetFinalPathNameByHandleW(file.get(), target.data(), static_cast<DWORD>(target.size()), 0));
    return target;
}

bool has_several_names(const std::wstring& path) {
    const Handle file = open_existing(path, 0);
    BY_HANDLE_FILE_INFORMATION facts{};
    return file && GetFileInformationByHandle(file.get(), &facts) != 0 && facts.nNumberOfLinks > 1;
}

/// The draft has shown that there is room. If this fails it stays, as the only whole copy.
std::error_code write_in_place(const std::wstring& path, std::string_view content,
                               const std::wstring& draft) {
    const Handle file = open_existing(path, GENERIC_WRITE);
    DWORD written = 0;
    const bool done = file &&
                      WriteFile(file.get(), content.data(), static_cast<DWORD>(content.size()),
                                &written, nullptr) != 0 &&
                      SetEndOfFile(file.get()) != 0 && FlushFileBuffers(file.get()) != 0;
    const std::error_code error = done ? std::error_code{} : last_error();
    if (done || !file) {
        DeleteFileW(draft.c_str());
    }
    return error;
}

}  // namespace

Result<os::File, std::error_code> os::open_for_reading(const std::string& path) {
    if (path == standard_input_path) {
        return File(_fdopen(_dup(_fileno(stdin)), "rb"));
    }
    if (has_attribute(wide(path), FILE_ATTRIBUTE_DIRECTORY)) {
        return unexpected(std::make_error_code(std::errc::is_a_directory));
    }
    // Shared in every way, so that a spreadsheet may have it open.
    HANDLE file = CreateFileW(wide(path).c_str(), GENERIC_READ,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return unexpected(last_error());
    }
    return File(_fdopen(
        _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_RDONLY | _O_BINARY), "rb"));
}

bool os::is_hidden(const std::filesystem::path& path) {
    return path.filename().native().starts_with(L'.') ||
           has_attribute(path.native(), FILE_ATTRIBUTE_HIDDEN);
}

bool is_special_file(const std::string& path) {
    // Names such as CON and NUL are devices in any folder, and have whole paths of this form.
    std::array<wchar_t, MAX_PATH> whole{};
    GetFullPathNameW(wide(path).c_str(), whole.size(), whole.data(), nullptr);
    return std::wstring_view(whole.data()).starts_with(LR"(\\.\)");
}

std::error_code make_private_folder(const std::string& path) {
    // It takes the rights of the folder above, which in a user's profile are that user's alone.
    std::error_code error;
    create_directories(native_path(path), error);
    return error;
}

bool can_share_mapped_files(const std::string& /*folder*/) {
    // A profile is often on a share. And the SQLite that is built in is older than 3.44.6, in which
    // two windows that write such a log at the same moment can damage the database.
    return false;
}

std::error_code check_writable(const std::string& path) {
    if (is_special_file(path)) {
        return std::make_error_code(std::errc::not_supported);
    }
    if (has_attribute(wide(path), FILE_ATTRIBUTE_DIRECTORY)) {
        return std::make_error_code(std::errc::is_a_directory);
    }
    if (has_attribute(wide(path), FILE_ATTRIBUTE_READONLY)) {
        return std::make_error_code(std::errc::permission_denied);
    }
    const std::wstring draft = wide(draft_beside(path));
    const std::error_code error = write_new(draft, "", Durability::passing);
    if (!error) {
        DeleteFileW(draft.c_str());
    }
    return error;
}

std::error_code replace_file(const std::string& path, std::string_view content,
                             Durability durability) {
    const std::wstring target = link_target(wide(path));
    const std::wstring draft = wide(draft_beside(win32::narrow(target)));
    if (const std::error_code error = write_new(draft, content, durability)) {
        return error;
    }
    if (has_several_names(target)) {
        return write_in_place(target, content, draft);
    }
    const DWORD flags = MOVEFILE_REPLACE_EXISTING |
                        (durability == Durability::passing ? 0 : MOVEFILE_WRITE_THROUGH);
    // A file cannot be replaced while it is open, as it is for a moment in a virus scanner.
    constexpr int most_tries = 25;
    for (int tries = 1; MoveFileExW(draft.c_str(), target.c_str(), flags) == 0; ++tries) {
        const std::error_code error = last_error();
        if ((error.value() != ERROR_ACCESS_DENIED && error.value() != ERROR_SHARING_VIOLATION) ||
            tries == most_tries) {
            DeleteFileW(draft.c_str());
            return error;
        }
        Sleep(10);
    }
    return {};
}

}  // namespace noripan
