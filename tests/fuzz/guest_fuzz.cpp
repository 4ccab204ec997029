#include <cstdint>

#include "support/rooms.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static noripan::test::GuestScreen guest;
    noripan::test::talk_to_guest(guest, {reinterpret_cast<const char*>(data), size});
    return 0;
}
