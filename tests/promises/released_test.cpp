#include <filesystem>
#include <fstream>
#include <regex>
#include <sstream>

#include <nlohmann/json.hpp>

#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/headless.hpp"
#include "support/real_window.hpp"

// Holds this version to what each release answered and stored, as tests/fixtures/released/README.md
// lays it out. Only the command line and the UI map are used, so that anything else may change.

namespace noripan::test::promises {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

json read_json(const fs::path& path) {
    return json::parse(std::ifstream(path));
}

std::vector<json> json_lines(std::istream&& in) {
    std::vector<json> lines;
    for (std::string line; std::getline(in, line);) {
        lines.push_back(json::parse(line));
    }
    return lines;
}

/// Opening a data folder changes it, and the original may be read-only.
std::string copy_into(const Scratch& scratch, const fs::path& folder) {
    const fs::path copy = scratch.path(folder.filename().string());
    fs::create_directory(copy);
    for (const auto& entry : fs::directory_iterator(folder)) {
        const fs::path file = copy / entry.path().filename();
        if (entry.is_directory()) {
            fs::rename(copy_into(Scratch(), entry), file);
        } else {
            fs::copy_file(entry, file);
            fs::permissions(file, fs::perms::owner_write, fs::perm_options::add);
        }
    }
    return copy;
}

/// The first place where `now` breaks the promise of `then`, or nothing. Objects may gain keys, and
/// a key in `varying` need only keep its type.
std::string broken(const json& then, const json& now, const json& varying = json::array()) {
    const bool same_length = then.is_array() && now.is_array() && then.size() == now.size();
    if (!same_length && !(then.is_object() && now.is_object())) {
        const bool near = then.is_number_float() && now.is_number() &&
                          std::abs(then.get<double>() - now.get<double>()) < 1e-9;
        return near || then == now ? "" : " was " + then.dump() + " and is " + now.dump();
    }
    for (const auto& [key, old] : then.items()) {
        if (now.is_object() && !now.contains(key)) {
            return '/' + key + " is gone";
        }
        const json& value = now.is_object() ? now.at(key) : now.at(std::stoul(key));
        const bool excused = std::count(varying.begin(), varying.end(), json(key)) > 0 &&
                             std::string_view(old.type_name()) == value.type_name();
        if (const std::string fault = excused ? "" : broken(old, value, varying); !fault.empty()) {
            return ('/' + key).append(fault);
        }
    }
    return "";
}

class WorkingFolder {
public:
    explicit WorkingFolder(const fs::path& folder) { fs::current_path(folder); }
    WorkingFolder(const WorkingFolder&) = delete;
    WorkingFolder& operator=(const WorkingFolder&) = delete;
    ~WorkingFolder() {
        std::error_code ignored;
        fs::current_path(before_, ignored);
    }

private:
    fs::path before_ = fs::current_path();
};

void check_command(const fs::path& release, const json& row) {
    const json& command = row.at("command");
    INFO(command.dump());
    const Scratch scratch;
    auto words = command.is_array() ? command.get<std::vector<std::string>>()
                                    : split_words(command.get<std::string>());
    const bool in_json = row.contains("answer") || row.contains("answers");
    if (in_json) {
        words.emplace_back("--json");
    }
    if (!contains_word(words, "--lang")) {
        words.insert(words.end(), {"--lang", "en"});
    }
    const bool stored = row.value("stored", false);
    words.insert(words.end(), {"--data-dir", stored ? copy_into(scratch, release / "data")
                                                    : scratch.path("data")});
    const Printed printed = run_words(words, row.value("input", ""));
    INFO(printed.errors);
    CHECK(printed.status == row.value("status", 0));
    if (in_json) {
        const json then = row.contains("answer") ? json::array({row["answer"]}) : row["answers"];
        const json now = json_lines(std::istringstream(printed.out));
        CHECK(broken(then, now, row.value("varying", json::array())) == "");
    } else if (row.contains("out")) {
        CHECK(printed.out == row["out"].get<std::string>());
    } else if (row.contains("pattern")) {
        const std::regex pattern(row["pattern"].get<std::string>());
        CHECK_MESSAGE(std::regex_search(printed.out, pattern), printed.out);
    } else {
        CHECK_FALSE(printed.errors.empty());
    }
}

void check_commands(const fs::path& release) {
    const Scratch scratch;
    const WorkingFolder inside(copy_into(scratch, release / "files"));
    const std::vector<json> rows = json_lines(std::ifstream(release / "commands.jsonl"));
    CHECK_FALSE(rows.empty());
    for (const json& row : rows) {
        check_command(release, row);
    }
}

/// Clicks an id, or right-clicks "right:ID", or types "type:TEXT".
void take_step(Player& window, const std::string& step) {
    const std::string rest = step.substr(step.find(':') + 1);
    if (step.starts_with("type:")) {
        window.type(rest);
    } else {
        window.click(rest, step.starts_with("right:") ? Button::right : Button::left);
    }
}

void check_ids(const fs::path& release) {
    const json screens = read_json(release / "ids.json");
    CHECK_FALSE(screens.empty());
    for (const auto& screen : screens.items()) {
        INFO(screen.key());
        const std::vector<std::string> words = split_words(screen.key());
        std::string arguments = "play " + words.at(0) + " --preset " + words.at(1);
        auto word = words.begin() + 2;
        for (; word != words.end() && word->starts_with("--"); ++word) {
            arguments += ' ' + *word;
        }
        const Scratch scratch;
        Headless window(arguments + " --data-dir " + scratch.path("data"));
        for (; word != words.end(); ++word) {
            take_step(window, *word);
        }
        for (const json& id : screen.value()) {
            CHECK_MESSAGE(window.sees(id), id.dump());
        }
    }
}

/// A copy of what a release stored, and the arguments that open it.
struct StoredCopy {
    explicit StoredCopy(const fs::path& release)
        : data_option(" --data-dir " + copy_into(scratch, release / "data")),
          window_options(data_option + " --ui-map " + scratch.path("map.json")) {}

    json map() const { return read_json(scratch.path("map.json")); }

    Scratch scratch;
    std::string data_option;
    std::string window_options;
};

/// A game whose clock was running comes back hidden.
void resume_if_paused(Player& window) {
    if (window.sees("resume")) {
        window.click("resume");
    }
}

void check_boards(const StoredCopy& copy, const json& boards) {
    CHECK_FALSE(boards.empty());
    Headless window(copy.window_options.substr(1));
    for (const auto& board : boards.items()) {
        window.click("nav/" + board.key());
        resume_if_paused(window);
        const json widgets = copy.map().at("widgets");
        json texts = json::object();
        for (const auto& [id, widget] : widgets.items()) {
            if (id.starts_with(board.value().at("prefix").get<std::string>()) &&
                !widget.at("text").get<std::string>().empty()) {
                texts[id] = widget.at("text");
            }
        }
        CHECK(texts.dump() == board.value().at("texts").dump());
    }
}

void check_records_and_boards(const fs::path& release) {
    const json stored = read_json(release / "stored.json");
    const StoredCopy copy(release);
    // The second round opens what this version made of the folder in the first.
    for (int round = 1; round <= 2; ++round) {
        CAPTURE(round);
        const json records = json::parse(run_command("records --json" + copy.data_option).out);
        CHECK(broken(stored.at("records"), records.at("games")) == "");
        check_boards(copy, stored.at("boards"));
    }
}

void check_visit(const StoredCopy& copy, const json& visit) {
    INFO(visit.at("about").get<std::string>());
    Headless window(visit.at("arguments").get<std::string>() + copy.window_options);
    if (visit.contains("time")) {
        window.host().date = std::chrono::sys_seconds(std::chrono::seconds(visit["time"]));
    }
    resume_if_paused(window);
    for (const json& step : visit.at("steps")) {
        if (step.is_string()) {
            take_step(window, step);
            continue;
        }
        json map = copy.map();
        for (const auto& [id, widget] : map.at("widgets").items()) {
            map["texts"][id] = widget.at("text");
        }
        CHECK(broken(step, map, json::array({"frame", "rect"})) == "");
    }
}

void check_visits(const fs::path& release) {
    for (const json& visit : read_json(release / "stored.json").value("visits", json::array())) {
        const StoredCopy copy(release);
        if (visit.value("reopened", false)) {
            const Headless earlier("play mines" + copy.data_option);
        }
        check_visit(copy, visit);
    }
}

/// Headless picks the language itself, and the theme shows only in pixels.
void check_look(const fs::path& release) {
    const json look = read_json(release / "stored.json").value("look", json());
    if (look.is_null()) {
        return;
    }
    const StoredCopy copy(release);
    Desktop desktop;
    RealWindow window(desktop, copy.data_option.substr(1));
    CHECK(window.map().game == look.at("game").get<std::string>());
    for (const auto& label : look.at("texts").items()) {
        CHECK(window.text(label.key()) == label.value().get<std::string>());
    }
    const Headless unscaled("play mines");
    CHECK(window.rect("new").height / unscaled.rect("new").height ==
          doctest::Approx(look.at("scale").get<double>()).epsilon(0.03));
    window.expect("the stored theme", [&] {
        return (window.colour_in("nav/help", 0.95F, 0.5F).green > 128) == look.at("light");
    });
}

void check_releases(const fs::path& folder) {
    int releases = 0;
    for (const auto& entry : fs::directory_iterator(fs::absolute(folder))) {
        if (entry.is_directory()) {
            INFO(entry.path().string());
            ++releases;
            check_commands(entry);
            check_ids(entry);
            check_records_and_boards(entry);
            check_visits(entry);
            check_look(entry);
        }
    }
    CHECK(releases > 0);
}

}  // namespace

TEST_CASE("a promise lets an answer gain keys, and nothing else") {
    const json then = R"({"a": [{"b": 1}], "ms": 2})"_json;
    const json varying = json::array({"ms"});
    CHECK(broken(then, R"({"a": [{"b": 1, "c": 0}], "ms": 3.5})"_json, varying) == "");
    CHECK(broken(then, R"({"a": [{"c": 1}], "ms": 2})"_json) == "/a/0/b is gone");
    CHECK(broken(then, R"({"a": [{"b": 1}], "ms": 3})"_json) == "/ms was 2 and is 3");
    CHECK(broken(then, R"({"a": [{"b": 1}], "ms": "2"})"_json, varying) != "");
    CHECK(broken(then, R"({"a": [{"b": 1}, {"b": 1}], "ms": 2})"_json) != "");
}

TEST_CASE("the promises hold for the releases in the fixtures") {
    check_releases(source_path("tests/fixtures/released"));
}

TEST_CASE("the promises hold for the releases beside the reference data" *
          doctest::test_suite("reference")) {
    const auto folder = reference_path("../released");
    if (!folder || !fs::exists(*folder)) {
        MESSAGE("Skipped: NORIPAN_REFERENCE_DATA is not set, or has no ../released.");
        return;
    }
    check_releases(*folder);
}

}  // namespace noripan::test::promises
