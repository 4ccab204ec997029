#include "os/terminal.hpp"

#include <array>
#include <cstdio>
#include <iostream>
#include <span>
#include <sstream>

#include <fcntl.h>
#include <io.h>

#include "os/windows/win32.hpp"

// After windows.h, which it needs.
#include <shellapi.h>

namespace noripan {
namespace {

// A console is spoken to in UTF-16. Its code page belongs to the shell, and is left alone.

class ConsoleOutput final : public std::stringbuf {
public:
    explicit ConsoleOutput(HANDLE console) : console_(console) {
        // For the line that follows long work.
        DWORD mode = 0;
        GetConsoleMode(console_, &mode);
        SetConsoleMode(console_, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }

protected:
    int sync() override {
        const std::wstring text = win32::wide(view());
        str({});
        DWORD written = 0;
        return text.empty() || WriteConsoleW(console_, text.data(), static_cast<DWORD>(text.size()),
                                             &written, nullptr) != 0
                   ? 0
                   : -1;
    }

private:
    HANDLE console_;
};

class ConsoleInput final : public std::streambuf {
protected:
    int_type underflow() override {
        constexpr wchar_t ctrl_z = 0x1A;
        std::array<wchar_t, 8192> typed{};
        DWORD count = 0;
        if (ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), typed.data(), typed.size(), &count,
                         nullptr) == 0 ||
            count == 0 || typed[0] == ctrl_z) {
            return traits_type::eof();
        }
        line_ = win32::narrow({typed.data(), count});
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_.front());
    }

private:
    std::string line_;
};

bool is_console(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

/// As noripan.exe is, but not noripan.com.
bool is_built_without_console() {
    const auto* start = reinterpret_cast<const char*>(GetModuleHandleW(nullptr));
    const LONG offset = reinterpret_cast<const IMAGE_DOS_HEADER*>(start)->e_lfanew;
    return reinterpret_cast<const IMAGE_NT_HEADERS*>(start + offset)->OptionalHeader.Subsystem ==
           IMAGE_SUBSYSTEM_WINDOWS_GUI;
}

}  // namespace

Terminals prepare_standard_streams() {
    // Pipes and files get the same bytes as on Linux.
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    std::ios::sync_with_stdio(false);
    const DWORD errors = GetFileType(GetStdHandle(STD_ERROR_HANDLE));
    const Terminals terminals{
        is_console(STD_INPUT_HANDLE), is_console(STD_OUTPUT_HANDLE), is_console(STD_ERROR_HANDLE),
        is_built_without_console() && errors != FILE_TYPE_DISK && errors != FILE_TYPE_PIPE};
    // Never freed, since the streams are flushed after everything else has ended.
    if (terminals.in) {
        std::cin.rdbuf(new ConsoleInput);
    }
    if (terminals.out) {
        std::cout.rdbuf(new ConsoleOutput(GetStdHandle(STD_OUTPUT_HANDLE)));
    }
    if (terminals.errors) {
        std::cerr.rdbuf(new ConsoleOutput(GetStdHandle(STD_ERROR_HANDLE)));
    }
    return terminals;
}

std::vector<std::string> command_line(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> command;
    for (const wchar_t* word : std::span(words, count)) {
        command.push_back(win32::narrow(word));
    }
    LocalFree(words);
    return command;
}

}  // namespace noripan
