#include "os/encoding.hpp"

#include "os/calendar.hpp"
#include "support/check.hpp"

namespace noripan::test {

using namespace std::string_view_literals;

TEST_CASE("text files read the same with every mark and every line end") {
    for (const std::string_view bytes : {"a가\n😀\n"sv, "\uFEFFa가\r\n😀\r\n"sv, "a가\r😀\r"sv,
                                         "\xFF\xFE"
                                         "a\0\0\xAC\r\0\n\0\x3D\xD8\0\xDE\n\0"sv,
                                         "\xFE\xFF\0a\xAC\0\0\n\xD8\x3D\xDE\0\0\n"sv}) {
        CHECK(text_of_file(bytes) == "a가\n😀\n");
    }
}

TEST_CASE("bytes that do not decode are reported, and cost nothing after them") {
    const std::string long_line(50'000, 'b');
    const DecodedText read = decode("a\x81" + long_line + "\x81z", "CP1252").value();
    CHECK_FALSE(read.whole);
    CHECK(read.text == 'a' + long_line + 'z');
    CHECK_FALSE(decode("a", "no such encoding"));
    // The C library reports this pair only after it has stepped over it.
    CHECK(decode("a\xA2\xE8", "CP949").value().text == "a");
    CHECK(decode("a\0\n"sv, "UTF-16LE").value().whole);
}

TEST_CASE("a list says when its code page is a guess, and a player's name can be Chinese") {
    const DecodedText korean = decode_name_list("\xB0\xA1\xC0\xBA");
    CHECK(korean.text == "가은");
    CHECK(korean.guessed);
    CHECK_FALSE(decode_name_list("가은").guessed);
    CHECK(decode_player_name("\xD5\xC5\xCE\xB0") == "张伟");
    CHECK(decode_player_name("Jos\xE9") == "José");
}

TEST_CASE("a moment is written in ISO 8601") {
    CHECK(iso_utc(CalendarTime(std::chrono::seconds(1'772'341'505))) == "2026-03-01T05:05:05Z");
}

}  // namespace noripan::test
