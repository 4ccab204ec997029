#include "os/child_process.hpp"

#include <algorithm>
#include <array>
#include <mutex>

#include "os/windows/win32.hpp"

// It needs windows.h first.
#include <shellapi.h>

namespace noripan {
namespace {

constexpr DWORD pipe_size = 1 << 20;

struct CloseWin32Handle {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, CloseWin32Handle>;

/// As the C runtime takes a command line apart again.
std::string quoted_word(std::string_view word) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        text.append(c == '"' ? backslashes + 1 : 0, '\\').push_back(c);
        backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, '\\') + '"';
}

class WindowsChild final : public ChildProcess {
public:
    std::error_code start(const std::vector<std::string>& command, const std::string& folder) {
        // Or a program that another thread starts meanwhile would get these pipes too.
        static std::mutex starting;
        const std::scoped_lock lock(starting);
        std::array<OwnedHandle, 3> its_ends;
        for (std::size_t stream = 0; stream < its_ends.size(); ++stream) {
            HANDLE reads = nullptr;
            HANDLE writes = nullptr;
            if (CreatePipe(&reads, &writes, nullptr, pipe_size) == 0) {
                return win32::last_error();
            }
            its_ends[stream].reset(stream == 0 ? reads : writes);
            ends_[stream].reset(stream == 0 ? writes : reads);
            SetHandleInformation(its_ends[stream].get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        }
        DWORD mode = PIPE_NOWAIT;
        SetNamedPipeHandleState(ends_[0].get(), &mode, nullptr, nullptr);
        job_.reset(CreateJobObjectW(nullptr, nullptr));
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                sizeof limits);

        std::wstring line;
        for (const std::string& word : command) {
            line += (line.empty() ? L"" : L" ") + win32::wide(quoted_word(word));
        }
        STARTUPINFOW startup{};
        startup.cb = sizeof startup;
        startup.dwFlags = STARTF_USESTDHANDLES;
        startup.hStdInput = its_ends[0].get();
        startup.hStdOutput = its_ends[1].get();
        startup.hStdError = its_ends[2].get();
        PROCESS_INFORMATION started{};
        if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                           CREATE_NO_WINDOW | CREATE_SUSPENDED, nullptr,
                           win32::wide(folder).c_str(), &startup, &started) == 0) {
            return GetLastError() == ERROR_FILE_NOT_FOUND
                       ? std::make_error_code(std::errc::no_such_file_or_directory)
                       : win32::last_error();
        }
        process_.reset(started.hProcess);
        AssignProcessToJobObject(job_.get(), started.hProcess);
        ResumeThread(OwnedHandle(started.hThread).get());
        return {};
    }

    void send(std::string_view text) override {
        DWORD written = 0;
        WriteFile(ends_[0].get(), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
    }

    Heard listen(Millis patience) override {
        const Instant began = Instant::clock::now();
        for (Heard heard;;) {
            DWORD status = 0;
            const bool has_ended = WaitForSingleObject(process_.get(), 0) == WAIT_OBJECT_0 &&
                                   GetExitCodeProcess(process_.get(), &status) != 0;
            heard = {waiting_in(ends_[1].get()), waiting_in(ends_[2].get())};
            const bool is_silent = heard.output.empty() && heard.errors.empty();
            heard.exit_status =
                is_silent && has_ended ? std::optional(static_cast<int>(status)) : std::nullopt;
            const auto waited = Instant::clock::now() - began;
            if (!is_silent || has_ended || waited >= patience) {
                return heard;
            }
            // Such a pipe cannot be waited for, and the shortest sleep is far longer than most
            // answers take.
            Sleep(waited < Millis(2) ? 0 : 1);
        }
    }

private:
    static std::string waiting_in(HANDLE pipe) {
        DWORD size = 0;
        std::string text(PeekNamedPipe(pipe, nullptr, 0, nullptr, &size, nullptr) != 0 ? size : 0,
                         '\0');
        text.resize(!text.empty() && ReadFile(pipe, text.data(), size, &size, nullptr) != 0 ? size
                                                                                            : 0);
        return text;
    }

    std::array<OwnedHandle, 3> ends_;
    OwnedHandle process_;
    OwnedHandle job_;
};

}  // namespace

Result<std::unique_ptr<ChildProcess>, std::error_code> ChildProcess::start(
    const std::vector<std::string>& command, const std::string& folder) {
    auto child = std::make_unique<WindowsChild>();
    if (const std::error_code error = child->start(command, folder)) {
        return unexpected(error);
    }
    return child;
}

bool open_in_editor(const std::string& path) {
    const auto try_with = [](const wchar_t* verb, const std::string& file,
                             const std::string& words) {
        constexpr INT_PTR last_error_code = 32;
        return reinterpret_cast<INT_PTR>(ShellExecuteW(nullptr, verb, win32::wide(file).c_str(),
                                                       win32::wide(words).c_str(), nullptr,
                                                       SW_SHOWNORMAL)) > last_error_code;
    };
    // To open a .js or a .py would run it.
    return try_with(L"edit", path, "") || try_with(L"open", "notepad.exe", quoted_word(path));
}

}  // namespace noripan
