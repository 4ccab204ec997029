#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include "core/parse.hpp"
#include "support/check.hpp"
#include "support/paths.hpp"

namespace noripan::test {
namespace {

using Folders = std::set<std::string_view>;

Folders allowed_for(std::string_view layer) {
    const std::map<std::string_view, Folders> allowed{
        {"core", {}},
        {"games", {"core"}},
        {"state", {"core", "games"}},
        {"store", {"core", "games", "state"}},
        {"text", {"core", "games", "state"}},
        {"ui", {"core", "games", "state", "text"}},
        {"app", {"core", "games", "state", "store", "text", "ui"}},
        {"cli", {"core", "games", "state", "store", "text"}},
        {"platform", {"core", "shaders.hpp"}},
    };
    return allowed.at(layer);
}

/// The game that a path such as games/mines/game.hpp or ui/mines/view.hpp belongs to.
std::string_view game_of(std::string_view path) {
    const std::string_view layer = take_until(path, '/');
    const std::string_view folder = take_until(path, '/');
    const bool own_folder = (layer == "games" || layer == "ui") && !path.empty();
    return own_folder && folder != "shell" ? folder : "";
}

/// The rule that an include line in a file under src/ breaks, or nothing.
std::string broken_rule(std::string_view file, std::string_view line) {
    std::string_view rest = file;
    const std::string_view layer = take_until(rest, '/');
    if (take_word(line) != "#include" || rest.empty()) {
        return "";
    }
    std::string_view header = line.substr(1, line.size() - 2);
    if (line.starts_with('<')) {
        const bool graphical = header.starts_with("SDL") || header.starts_with("imgui");
        return graphical && !Folders{"ui", "app", "platform"}.contains(layer)
                   ? "SDL or ImGui below the window"
                   : "";
    }
    const std::string_view game = game_of(header);
    const bool may_name_games = layer == "text" || layer == "cli" || rest == "all.hpp";
    if (!game.empty() && game != game_of(file) && !may_name_games) {
        return "a game included from outside itself";
    }
    const std::string_view target = take_until(header, '/');
    return target == layer || allowed_for(layer).contains(target) ? "" : "an include that runs up";
}

}  // namespace

TEST_CASE("includes run one way") {
    const std::filesystem::path root = source_path("src");
    int files = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") {
            continue;
        }
        ++files;
        const std::string file = entry.path().lexically_relative(root);
        std::ifstream in(entry.path());
        for (std::string line; std::getline(in, line);) {
            if (const std::string rule = broken_rule(file, line); !rule.empty()) {
                FAIL_CHECK(file << ": " << line << ": " << rule);
            }
        }
    }
    CHECK(files > 100);
}

TEST_CASE("the include check catches each kind of fault") {
    CHECK(broken_rule("ui/panels.cpp", "#include \"core/grid.hpp\"").empty());
    CHECK_FALSE(broken_rule("core/grid.hpp", "#include \"games/game.hpp\"").empty());
    CHECK_FALSE(broken_rule("ui/panels.cpp", "#include \"store/store.hpp\"").empty());
    CHECK_FALSE(broken_rule("games/mines/game.hpp", "#include \"games/ladder/game.hpp\"").empty());
    CHECK_FALSE(broken_rule("state/table.hpp", "#include \"games/mines/game.hpp\"").empty());
    CHECK_FALSE(broken_rule("cli/run.cpp", "#include <SDL.h>").empty());
}

TEST_CASE("only the secrecy module marks a game that is in play") {
    for (const char* folder : {"state", "ui", "app"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(
                 std::filesystem::path(source_path("src")) / folder)) {
            std::ifstream in(entry.path());
            for (std::string line; entry.is_regular_file() && std::getline(in, line);) {
                if ((contains(line, ".assisted |=") || contains(line, ".assisted =")) &&
                    !contains(line, "secrecy::")) {
                    CHECK(entry.path().stem() == "secrecy");
                }
            }
        }
    }
}

}  // namespace noripan::test
