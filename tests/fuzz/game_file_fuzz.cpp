#include <cstdint>
#include <cstdlib>

#include "shell/text/notices.hpp"
#include "store/game_file.hpp"

// Any input is either refused in words, or is a game that survives being written and read again.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace noripan;
    const auto table = store::read_game_file({reinterpret_cast<const char*>(data), size});
    if (!table) {
        if (text::describe(Language::korean, table.error()).empty()) {
            std::abort();
        }
        return 0;
    }
    std::visit([](const auto& one) { one.match.visible(); }, *table);
    const std::string written = store::write_game_file(*table, {});
    const auto again = store::read_game_file(written);
    if (!again || store::write_game_file(*again, {}) != written) {
        std::abort();
    }
    return 0;
}
