#include "coding/program.hpp"

#include "base/unicode.hpp"
#include "coding/starters.hpp"
#include "coding/words.hpp"
#include "os/encoding.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"

namespace noripan::coding {
namespace {

constexpr std::chrono::seconds time_to_answer{5};
/// The first answer waits for Node.js or Python to start, and perhaps for a virus scanner.
constexpr std::chrono::seconds time_to_start{10};
constexpr std::size_t most_bytes_a_turn = 1 << 20;
constexpr std::size_t most_printed_kept = 2000;
/// Of the `python.exe` that Windows has when there is no Python.
constexpr int status_of_missing_python = 9009;

/// To be tried in this order.
std::vector<std::vector<std::string>> commands_for(const std::string& path) {
    const auto script = script_of(path);
    if (!script) {
        return {{path}};
    }
    if (script == Script::javascript) {
        return {{"node", "-e", std::string(embedded_text("coding/harness/run.cjs")), path}};
    }
    std::vector<std::vector<std::string>> commands;
    // On Windows the later names may only lead to its app store.
    for (const char* python : {"py", "python3", "python"}) {
        commands.push_back({python, "-B", "-u", "-X", "utf8", "-c",
                            std::string(embedded_text("coding/harness/run.py")), path});
    }
    return commands;
}

}  // namespace

std::string Fault::operator()(Language in) const {
    return line > 0 ? words::at_line(in, line, what(in)) : what(in);
}

std::optional<Script> script_of(const std::string& path) {
    const std::string extension = extension_of(path);
    if (extension == "js" || extension == "cjs") {
        return Script::javascript;
    }
    return extension == "py" ? std::optional(Script::python) : std::nullopt;
}

Result<Program, Fault> Program::start(const std::string& path, std::stop_token stop) {
    // A link keeps its own name, by which an engine may know its job.
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(native_path(path), ignored);
    const auto cannot_start = [&](std::error_code why) {
        return words::cannot_start.with(excerpt(file_name_of(path), 60), why.message());
    };
    auto error = std::make_error_code(std::errc::no_such_file_or_directory);
    if (file_exists(path) && !is_special_file(path)) {
        const auto script = script_of(path);
        const auto bytes = script ? read_file(path) : std::string();
        const std::string source = text_of_file(bytes.value_or(""));
        if (!bytes || !is_utf8(source)) {
            return unexpected(
                Fault{bytes ? Sentence(words::not_utf8) : cannot_start(bytes.error()), 0, true});
        }
        for (const auto& command : commands_for(path_text(whole))) {
            auto child = ChildProcess::start(command, path_text(whole.parent_path()));
            if (child) {
                (*child)->send(script ? Json(source).dump() + '\n' : "");
                return Program(std::move(*child), std::move(stop));
            }
            error = child.error();
        }
        if (script) {
            return unexpected(
                Fault{script == Script::javascript ? words::no_node : words::no_python, 0, true});
        }
    }
    return unexpected(Fault{cannot_start(error), 0, true});
}

void Program::tell(std::string_view line) {
    if (child_) {
        child_->send(std::string(line) + '\n');
    }
    told_at_ = Instant::clock::now();
    bytes_this_turn_ = 0;
}

Fault Program::end_with(Sentence why) {
    child_.reset();
    return {std::move(why), 0, true};
}

Result<std::string, Fault> Program::next_line() {
    const auto limit = has_answered_ ? time_to_answer : time_to_start;
    for (;;) {
        if (!child_ || stop_.stop_requested()) {
            return unexpected(end_with(words::stopped));
        }
        if (bytes_this_turn_ > most_bytes_a_turn) {
            return unexpected(end_with(words::floods));
        }
        if (const std::size_t end = unread_.find('\n'); end != std::string::npos) {
            std::string line(trim(std::string_view(unread_).substr(0, end)));
            unread_.erase(0, end + 1);
            if (line.empty()) {
                continue;
            }
            has_answered_ = true;
            return line;
        }
        if (Instant::clock::now() > told_at_ + limit) {
            return unexpected(end_with(words::hangs.with(static_cast<int>(limit.count()))));
        }
        const auto [output, errors, exit_status] = child_->listen(Millis(20));
        unread_ += output;
        printed_ += errors;
        printed_.erase(0, printed_.size() - std::min(printed_.size(), most_printed_kept));
        bytes_this_turn_ += output.size() + errors.size();
        if (exit_status) {
            return unexpected(end_with(exit_status == status_of_missing_python
                                           ? Sentence(words::no_python)
                                           : words::exits.with(*exit_status)));
        }
    }
}

Result<Json, Fault> Program::next_answer() {
    const auto line = next_line();
    if (!line) {
        return unexpected(line.error());
    }
    auto parsed =
        line->starts_with('{') ? cli::parse_request(*line, {}) : unexpected(cli::RequestError{});
    if (!parsed || !parsed->contains("fault")) {
        return Result<Json, Fault>(tl::in_place, parsed ? std::move(*parsed) : Json(*line));
    }
    const Fact said = cli::to_fact(*parsed);
    return unexpected(
        Fault{Phrase<std::string>{"{}", "{}"}.with(excerpt(said["fault"].text(), 300)),
              said.get<int>("line").value_or(0), said.get<bool>("fatal") == true});
}

}  // namespace noripan::coding
