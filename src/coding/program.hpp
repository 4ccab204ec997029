#pragma once

#include <stop_token>

#include "coding/kit.hpp"
#include "os/child_process.hpp"

namespace noripan::coding {

/// Why a program gave no answer that can be used.
struct Fault {
    Sentence what;
    /// In its file, or 0.
    int line = 0;
    /// It cannot be asked again.
    bool is_fatal = false;

    std::string operator()(Language in) const;
};

/// None for a file that is a program by itself.
std::optional<Script> script_of(const std::string& path);

/// Someone's program while it runs. It is used by the thread that started it.
class Program {
public:
    static Result<Program, Fault> start(const std::string& path, std::stop_token stop = {});

    /// The limits on its time and its printing count from here.
    void tell(std::string_view line);
    Result<std::string, Fault> next_line();
    /// The next line as JSON, if it is an object, and otherwise as a string.
    Result<Json, Fault> next_answer();
    /// The end of what it has printed since the last call.
    std::string take_printed() { return std::exchange(printed_, {}); }
    void put_printed_back(const std::string& text) { printed_.insert(0, text); }

private:
    Program(std::unique_ptr<ChildProcess> child, std::stop_token stop)
        : child_(std::move(child)), stop_(std::move(stop)) {}
    Fault end_with(Sentence why);

    std::unique_ptr<ChildProcess> child_;
    std::stop_token stop_;
    std::string unread_;
    std::string printed_;
    std::size_t bytes_this_turn_ = 0;
    Instant told_at_;
    bool has_answered_ = false;
};

}  // namespace noripan::coding
