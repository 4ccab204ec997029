#include <cstdint>

#include "support/rooms.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    noripan::test::talk_to_host({reinterpret_cast<const char*>(data), size});
    return 0;
}
