#include "os/child_process.hpp"

#include <array>
#include <csignal>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace noripan {
namespace {

constexpr std::size_t most_unsent = 1 << 20;

std::vector<char*> as_argv(const std::vector<std::string>& words) {
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (const std::string& word : words) {
        argv.push_back(const_cast<char*>(word.c_str()));
    }
    argv.push_back(nullptr);
    return argv;
}

/// Both ends of a pipe or of a pair of sockets.
struct Ends {
    Ends() = default;
    Ends(const Ends&) = delete;
    Ends& operator=(const Ends&) = delete;
    ~Ends() {
        close_end(0);
        close_end(1);
    }

    void close_end(int end) {
        if (fds[end] >= 0) {
            close(std::exchange(fds[end], -1));
        }
    }

    std::array<int, 2> fds{-1, -1};
};

class PosixChild final : public ChildProcess {
public:
    ~PosixChild() override {
        if (id_ > 0) {
            kill(-id_, SIGKILL);
            kill(id_, SIGKILL);
            waitpid(id_, nullptr, 0);
        }
    }

    std::error_code start(const std::vector<std::string>& command, const std::string& folder) {
        const std::vector argv = as_argv(command);
        // Its input is a socket, since only that can be written to without a SIGPIPE.
        if (Ends failure;
            socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, input_.fds.data()) == 0 &&
            pipe2(output_.fds.data(), O_CLOEXEC) == 0 &&
            pipe2(errors_.fds.data(), O_CLOEXEC) == 0 &&
            pipe2(failure.fds.data(), O_CLOEXEC) == 0) {
            id_ = fork();
            if (id_ == 0) {
                become(argv, folder, failure.fds[1]);
            }
            int error = id_ < 0 ? errno : 0;
            for (Ends* ends : {&input_, &output_, &errors_, &failure}) {
                ends->close_end(1);
            }
            while (read(failure.fds[0], &error, sizeof error) < 0 && errno == EINTR) {
            }
            return {error, std::generic_category()};
        }
        return {errno, std::generic_category()};
    }

    void send(std::string_view text) override {
        unsent_ += unsent_.size() < most_unsent ? text : "";
        const auto sent =
            ::send(input_.fds[0], unsent_.data(), unsent_.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        unsent_.erase(0, std::max<ssize_t>(sent, 0));
    }

    Heard listen(Millis patience) override {
        Heard heard;
        // Its children may keep its pipes open, so those do not tell whether it has ended.
        const bool is_silent = !take(heard, patience);
        siginfo_t end{};
        if (is_silent && waitid(P_PID, id_, &end, WEXITED | WNOHANG | WNOWAIT) == 0 &&
            end.si_pid != 0 && !take(heard, {})) {
            heard.exit_status = end.si_code == CLD_EXITED ? end.si_status : 128 + end.si_status;
        }
        if (!unsent_.empty()) {
            send("");
        }
        return heard;
    }

private:
    /// Between `fork` and `exec`, where nothing may take a lock.
    [[noreturn]] void become(const std::vector<char*>& argv, const std::string& folder,
                             int failure) const {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(input_.fds[1], STDIN_FILENO);
        dup2(output_.fds[1], STDOUT_FILENO);
        dup2(errors_.fds[1], STDERR_FILENO);
        // A room's sockets and the database's lock are not for it.
        close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
        if (chdir(folder.c_str()) == 0) {
            execvp(argv.front(), argv.data());
        }
        const int error = errno;
        _exit(write(failure, &error, sizeof error) > 0 ? 1 : 2);
    }

    /// Errors come after output, so that what was printed before an answer comes with it.
    bool take(Heard& heard, Millis patience) {
        std::array<pollfd, 2> waits{{{output_.fds[0], POLLIN, 0}, {errors_.fds[0], POLLIN, 0}}};
        poll(waits.data(), waits.size(), static_cast<int>(patience.count()));
        if (waits[0].revents != 0) {
            read_from(output_, heard.output);
            poll(&waits[1], 1, 0);
        }
        if (waits[1].revents != 0) {
            read_from(errors_, heard.errors);
        }
        return !heard.output.empty() || !heard.errors.empty();
    }

    void read_from(Ends& pipe, std::string& text) {
        const auto size = read(pipe.fds[0], buffer_.data(), buffer_.size());
        text.append(buffer_.data(), std::max<ssize_t>(size, 0));
        if (size == 0) {
            pipe.close_end(0);
        }
    }

    pid_t id_ = -1;
    Ends input_;
    Ends output_;
    Ends errors_;
    std::string unsent_;
    std::array<char, 1 << 16> buffer_{};
};

}  // namespace

Result<std::unique_ptr<ChildProcess>, std::error_code> ChildProcess::start(
    const std::vector<std::string>& command, const std::string& folder) {
    auto child = std::make_unique<PosixChild>();
    if (const std::error_code error = child->start(command, folder)) {
        return unexpected(error);
    }
    return child;
}

bool open_in_editor(const std::string& path) {
    const std::vector<std::string> command{"xdg-open", path};
    pid_t id = 0;
    if (posix_spawnp(&id, "xdg-open", nullptr, nullptr, as_argv(command).data(), environ) != 0) {
        return false;
    }
    // It may last as long as the editor.
    std::thread([id] { waitpid(id, nullptr, 0); }).detach();
    return true;
}

}  // namespace noripan
