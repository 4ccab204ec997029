#include <algorithm>
#include <set>

#include "os/files.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"
#include "toolkit/text/fonts.hpp"

namespace noripan::test {
namespace {

struct Shaping {
    Headless window{"play tictactoe --preset two-players"};
    ui::Shaper shaper{window.host()};

    const ui::ShapedLine& line(std::string_view text) {
        return shaper.shape(text, Weight::regular);
    }
    bool is_whole(std::string_view text) {
        return std::ranges::count(line(text).glyphs, 0, &ui::PlacedGlyph::id) == 0;
    }
    std::size_t faces_in(std::string_view text) {
        std::set<const ui::Typeface*> faces;
        for (const ui::PlacedGlyph& glyph : line(text).glyphs) {
            faces.insert(glyph.face);
        }
        return faces.size();
    }
};

}  // namespace

#ifndef _WIN32
TEST_CASE_FIXTURE(Shaping, "an emoji and its sequence are one picture in colour") {
    for (const std::string emoji : {"🐶", "👍🏽", "👩‍👩‍👧", "🇰🇷", "1️⃣", "❤️", "⚾"}) {
        CAPTURE(emoji);
        const ui::ShapedLine& shaped = line(emoji);
        const ui::PlacedGlyph& first = shaped.glyphs.at(0);
        CHECK(shaped.width() == first.advance);
        const ui::GlyphImage image = first.face->render(first.id, 20);
        CHECK(image.coloured);
        CHECK(image.pixels.size().height == doctest::Approx(22).epsilon(0.2));
        CHECK(shaped.end_within(0, 0) == emoji.size());
    }
    CHECK_FALSE(line("© 1").glyphs.at(0).face->is_coloured());
}
#endif

TEST_CASE_FIXTURE(Shaping, "a name that the main font lacks is drawn whole in another") {
    for (const std::string name : {"Nguyễn", "น้ำฝน", "אבי"}) {
        CAPTURE(name);
        CHECK(is_whole(name));
        CHECK(faces_in(name) == 1);
    }
    CHECK(line("Nguye\u0302\u0303n").width() == line("Nguyễn").width());
    // The tone mark stands above its letter.
    CHECK(line("น้").width() == line("น").width());
    CHECK(line("\u1112\u1161\u11AB").width() == line("한").width());
}

TEST_CASE_FIXTURE(Shaping, "a backslash does not come from a Korean font, which draws a won sign") {
    CHECK(is_whole("\\"));
    CHECK_FALSE(line("\\").glyphs.at(0).face->has(U'가'));
}

TEST_CASE_FIXTURE(Shaping, "the sheet grows when one pass needs more glyphs than it holds") {
    ui::GlyphSheet sheet(window.host());
    const ui::ShapedLine& alphabet = line("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    int passes = 0;
    bool all_placed = false;
    do {
        all_placed = true;
        for (const ui::PlacedGlyph& glyph : alphabet.glyphs) {
            all_placed &= !sheet.find(glyph, 200, 0).place.empty();
        }
    } while (sheet.end_pass() && ++passes < 5);
    CHECK(passes == 1);
    CHECK(all_placed);
}

TEST_CASE_FIXTURE(Shaping,
                  "an emoji is visible, although its only font is one that cannot be drawn") {
    const std::string font = read_file(source_path("tests/fixtures/colr-v1.ttf")).value();
    window.host().only_other_font = {
        {reinterpret_cast<const unsigned char*>(font.data()), font.size()}};
    REQUIRE(ui::Typeface(*window.host().only_other_font).has(U'🐶'));
    const ui::PlacedGlyph& glyph = line("🐶").glyphs.at(0);
    CHECK(glyph.advance > 0.3F);
    CHECK(std::ranges::any_of(glyph.face->render(glyph.id, 20).pixels.values(),
                              [](Colour ink) { return ink.alpha > 128; }));
}

}  // namespace noripan::test
