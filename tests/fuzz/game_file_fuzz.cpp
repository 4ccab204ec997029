#include <cstdint>
#include <cstdlib>

#include "table/game_file.hpp"

// Any input is either refused in words, or is a game that survives being written and read again.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace noripan;
    const auto table = read_game_file({reinterpret_cast<const char*>(data), size});
    if (!table) {
        if (table.error()(Language::korean).empty()) {
            std::abort();
        }
        return 0;
    }
    table->match->view_for({});
    const std::string written = write_game_file(*table, {});
    const auto again = read_game_file(written);
    if (!again || write_game_file(*again, {}) != written) {
        std::abort();
    }
    return 0;
}
