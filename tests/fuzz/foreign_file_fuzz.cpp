#include <cstdint>
#include <cstdlib>

#include "games/mines/rules/game.hpp"
#include "table/exchange.hpp"
#include "table/game_file.hpp"

namespace noripan {
namespace {

const std::string& fuzzed_name() {
    static const char* const extension = std::getenv("NORIPAN_FUZZ_FORMAT");
    static const std::string name = extension != nullptr ? std::string("a.") + extension : "a";
    return name;
}

/// Two bytes can ask for 65,025 cells, which take a thousand times as long as a small board.
bool has_large_board(const Table& table) {
    constexpr int max_cells = 500;
    const auto* minefield = std::any_cast<mines::Setup>(&table.match->setup);
    return minefield != nullptr && minefield->board.size.count() > max_cells;
}

}  // namespace
}  // namespace noripan

// For other programs' formats; NORIPAN_FUZZ_FORMAT gives the file's extension. Any input is either
// refused in words, or is a game that can be saved as our own file and opened again.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace noripan;
    const auto game = read_any_game({reinterpret_cast<const char*>(data), size}, fuzzed_name());
    if (game ? !read_game_file(write_game_file(game->table, {}))
             : game.error()(Language::korean).empty()) {
        std::abort();
    }
    // A large board is checked like any other, but -1 keeps it out of the corpus.
    return game && has_large_board(game->table) ? -1 : 0;
}
