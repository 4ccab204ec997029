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

TEST_CASE("only a guess at Korean is taken unasked") {
    using Basis = DecodedText::Basis;
    // 번호,이름 and three pupils.
    const std::string_view korean =
        "\xB9\xF8\xC8\xA3,\xC0\xCC\xB8\xA7\n1,\xB1\xE8\xB9\xCE\xBC\xF6\n"
        "2,\xC0\xCC\xBC\xAD\xBF\xAC\n3,\xB9\xDA\xC1\xF6\xC8\xC6\n";
    CHECK(decode_file(korean)->text.starts_with("번호,이름\n1,김민수"));
    CHECK(decode_file(korean)->basis == Basis::guessed);
    CHECK(decode_file("가은")->basis == Basis::stated);
    CHECK(decode_file("Jos\xE9\nM\xFCller")->basis == Basis::suggested);
    CHECK(decode_file("Jos\xE9", "windows-1252")->text == "José");
    CHECK(decode_file("\uFEFF가", "CP949")->text == "가");
    CHECK_FALSE(decode_file("a", "no such encoding"));
}

TEST_CASE("each name of a code page decodes it") {
    for (const std::string_view name :
         {"CP949", "windows-949", "MS949", "x-windows-949", "EUC-KR", "uhc", "ks_c_5601-1987"}) {
        CAPTURE(name);
        // EUC-KR itself lacks this syllable.
        CHECK(decode("\x8C\x63", name).value().text == "똠");
    }
}

TEST_CASE("a moment is written in ISO 8601") {
    CHECK(iso_utc(CalendarTime(std::chrono::seconds(1'772'341'505))) == "2026-03-01T05:05:05Z");
}

}  // namespace noripan::test
