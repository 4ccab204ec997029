#include <cstdint>
#include <cstdlib>

#include "store/exchange.hpp"
#include "store/game_file.hpp"
#include "text/notices.hpp"

// Built once for each of the other programs' formats, which FUZZED_EXTENSION names. Any input is
// either refused in words, or is a game that can be saved as our own file and opened again.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace noripan;
    const auto game =
        store::read_any_game({reinterpret_cast<const char*>(data), size}, "a." FUZZED_EXTENSION);
    if (game ? !store::read_game_file(store::write_game_file(game->table, {}))
             : text::describe(Language::korean, game.error()).empty()) {
        std::abort();
    }
    return 0;
}
