#include "net/address.hpp"

#include "support/check.hpp"

namespace noripan::test {

TEST_CASE("an address is read as people type it and as browsers write it") {
    const auto read = [](std::string_view text) {
        const auto url = net::parse_url(text, 7470);
        return url ? url->origin() + url->path + '#' + url->fragment : "refused";
    };
    CHECK(read("192.0.2.1") == "http://192.0.2.1:7470/#");
    CHECK(read(" HTTP://Room.example:81/#abc ") == "http://room.example:81/#abc");
    CHECK(read("https://room.example/class#123456") == "https://room.example/class/#123456");
    CHECK(read("http://[::1]:80") == "http://[::1]/#");
    for (const char* bad :
         {"", "ftp://a", "a:65536", "a:", ":80", "a b", "a@b", "::1", "a/b\r\nc"}) {
        CHECK_MESSAGE(read(bad) == "refused", bad);
    }
}

}  // namespace noripan::test
