#include <algorithm>
#include <filesystem>
#include <fstream>

#include "base/parse.hpp"
#include "support/check.hpp"
#include "support/paths.hpp"

namespace noripan::test {
namespace {

using Words = std::initializer_list<std::string_view>;

bool is_among(std::string_view word, Words words) {
    return std::ranges::count(words, word) > 0;
}

/// Where a path under src/ lies. A game's files are games/GAME/PART/.
struct Place {
    std::string_view folder;
    std::string_view game;
    std::string_view part;

    explicit Place(std::string_view path) : folder(take_until(path, '/')) {
        if (folder == "games" && contains(path, "/")) {
            game = take_until(path, '/');
            part = take_until(path, '/');
        }
    }

    /// A folder may include only those before it.
    std::ptrdiff_t rank() const {
        constexpr std::array<std::string_view, 18> order{
            "base",  "os",         "net",  "contract", "toolkit", "console",
            "table", "tournament", "room", "coding",   "state",   "store",
            "shell", "cli",        "app",  "platform", "games",   "main.cpp"};
        return std::ranges::find(order, folder) - order.begin();
    }

    bool is_pure() const { return is_among(part, {"rules", "solver", "formats"}); }
};

std::string_view fault_of_library(Place from, std::string_view header) {
    if (header.starts_with("imgui")) {
        return is_among(from.folder, {"toolkit", "shell", "platform"}) ? "" : "ImGui out of place";
    }
    if (ascii_lower(header).starts_with("sqlite")) {
        return from.folder == "store" ? "" : "SQLite outside the store";
    }
    if (header.starts_with("boost/") || header == "csignal") {
        return is_among(from.folder, {"net", "os", "platform"})
                   ? ""
                   : "a socket or a signal out of place";
    }
    if (header == "filesystem") {
        return is_among(from.folder, {"os", "store", "platform"}) || from.part == "groups"
                   ? ""
                   : "a path that is not text";
    }
    const bool of_one_system =
        header.starts_with("SDL") || header.starts_with("sys/") || header.starts_with("X11/") ||
        header.starts_with("systemd/") ||
        is_among(header, {"fcntl.h", "iconv.h", "poll.h", "unistd.h", "windows.h"});
    return of_one_system && !is_among(from.folder, {"os", "platform"}) ? "one system's header" : "";
}

std::string_view fault_of_own_header(std::string_view file, std::string_view header) {
    const Place from(file);
    const Place to(header);
    if (to.rank() > from.rank() && !is_among(header, {"shaders.hpp", "icon.hpp"})) {
        return "an include that runs back";
    }
    const bool is_shared_board = to.game == "inarow" && !from.game.empty();
    if (!to.game.empty() && to.game != from.game && !is_shared_board) {
        return "a game included from outside itself";
    }
    const bool has_words = is_among(header, {"base/phrase.hpp", "contract/about.hpp"});
    if (from.is_pure() && (has_words || (to.rank() > Place("contract").rank() && !to.is_pure()))) {
        return "rules that know words or the window";
    }
    if (from.part == "text" && (to.folder == "toolkit" || is_among(to.part, {"view", "cli"}))) {
        return "words that know who shows them";
    }
    if (from.part == "view" && to.rank() > Place("table").rank() && to.game.empty()) {
        return "a view that knows more than its scene";
    }
    const bool crosses = is_among(from.part, {"view", "cli"}) && is_among(to.part, {"view", "cli"});
    return crosses && from.part != to.part ? "a view and a subcommand that know each other" : "";
}

/// The rule that a line in a file under src/ breaks, or nothing.
std::string_view fault_of(std::string_view file, std::string_view line) {
    // MinGW's GCC 12 can lose a semaphore's wake-up, and the other two have one inside.
    for (const char* name : {"_semaphore", "stop_callback", "condition_variable_any"}) {
        if (contains(line, name)) {
            return "a wait that can hang on Windows";
        }
    }
    if (!line.starts_with("#include ")) {
        const bool marks = contains(line, ".assisted |=") || contains(line, ".assisted =");
        const bool in_play = is_among(Place(file).folder, {"state", "shell", "app"});
        return marks && in_play && !contains(file, "secrecy") && !contains(line, "secrecy::")
                   ? "a game marked from outside state/secrecy"
                   : "";
    }
    take_word(line);
    const std::string_view header = line.substr(1, line.size() - 2);
    return line.starts_with('<') ? fault_of_library(Place(file), header)
                                 : fault_of_own_header(file, header);
}

}  // namespace

TEST_CASE("includes run one way, and one module marks games") {
    const std::filesystem::path root = source_path("src");
    int files = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") {
            continue;
        }
        ++files;
        const std::string file = entry.path().lexically_relative(root);
        CHECK_MESSAGE(Place(file).rank() <= Place("main.cpp").rank(), file);
        std::ifstream in(entry.path());
        for (std::string line; std::getline(in, line);) {
            if (const std::string_view fault = fault_of(file, line); !fault.empty()) {
                FAIL_CHECK(file << ": " << line << ": " << fault);
            }
        }
    }
    CHECK(files > 100);
}

TEST_CASE("the check catches each kind of fault") {
    CHECK(fault_of("games/omok/view/view.cpp", R"(#include "games/inarow/text/duel.hpp")").empty());
    CHECK_FALSE(fault_of("state/handlers/aids.cpp", "table.info.assisted = true;").empty());
    CHECK_FALSE(fault_of("app/worker.hpp", "std::condition_variable_any has_task_;").empty());
    for (const auto& [file, header] : std::initializer_list<std::array<std::string, 2>>{
             {"base/grid.hpp", R"("contract/game.hpp")"},
             {"games/ladder/view/view.cpp", R"("state/game_state.hpp")"},
             {"games/mines/text/game.cpp", R"("games/ladder/text/game.hpp")"},
             {"table/table.hpp", R"("games/omok/rules/game.hpp")"},
             {"cli/run.cpp", R"("games/mines/cli/commands.hpp")"},
             {"games/mines/solver/guess.cpp", R"("games/mines/text/solver.hpp")"},
             {"games/mines/rules/rules.cpp", R"("base/phrase.hpp")"},
             {"games/mines/text/game.cpp", R"("toolkit/ui.hpp")"},
             {"games/mines/cli/info.cpp", R"("games/mines/view/result.hpp")"},
             {"games/mines/view/view.cpp", "<imgui.h>"},
             {"app/app.cpp", "<sqlite3.h>"},
             {"store/store.cpp", "<fcntl.h>"}}) {
        CHECK_MESSAGE(!fault_of(file, "#include " + header).empty(), file, " ", header);
    }
}

}  // namespace noripan::test
