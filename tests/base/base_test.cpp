#include <algorithm>
#include <filesystem>

#include "base/csv.hpp"
#include "base/parse.hpp"
#include "base/random.hpp"
#include "base/time.hpp"
#include "base/unicode.hpp"
#include "os/files.hpp"
#include "support/check.hpp"
#include "support/paths.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;
using namespace std::string_view_literals;

std::vector<int> draws(Random random, int count, int limit) {
    std::vector<int> numbers(count);
    std::ranges::generate(numbers, [&] { return random.below(limit); });
    return numbers;
}

}  // namespace

TEST_CASE("a seed gives the same numbers everywhere") {
    // From BLAKE2b-256 of the seed and ChaCha20, computed apart from this code.
    CHECK(draws(Random("noripan"), 4, 1000) == std::vector{666, 980, 576, 938});
    CHECK(draws(Random("noripan", 1), 20, 1000) != draws(Random("noripan"), 20, 1000));
    CHECK(draws(Random(Seed{}), 20, 1000) != draws(Random(Seed{}), 20, 1000));
}

TEST_CASE("large ranges have no modulo bias") {
    // Taking remainders alone would put 3/4 of the draws below two thirds of this limit.
    constexpr int limit = 3 << 29;
    const auto numbers = draws(Random("bias"), 30000, limit);
    const auto low = std::ranges::count_if(numbers, [](int n) { return n < limit / 3 * 2; });
    CHECK(std::abs(low - 20000) < 400);
}

TEST_CASE("a caret steps over whole characters") {
    const std::u32string text = U"a\n👩‍👩‍👧e\u0301🇰🇷🇯🇵\n";
    const std::array<std::size_t, 8> edges{0, 1, 2, 7, 9, 11, 13, 14};
    for (std::size_t i = 0; i < edges.size(); ++i) {
        CHECK(character_edge(text, edges[i], true) == edges[std::min(i + 1, edges.size() - 1)]);
        CHECK(character_edge(text, edges[i], false) == edges[std::max<std::size_t>(i, 1) - 1]);
    }
}

TEST_CASE("a quote out of place is a character, and swallows no other row") {
    const std::vector<CsvRow> rows{
        {"\"Al"}, {"Bo", "Kim, \"M\""}, {"\"Big\" Cy", ""}, {"two\nlines"}, {"\"Di"}, {"Ed"}};
    CHECK(split_csv("\"Al\nBo, \"Kim, \"\"M\"\"\" \n\"Big\" Cy,\n\"two\nlines\"\n\"Di\nEd", ',',
                    100) == rows);
}

TEST_CASE("look-alikes become plain and excerpts are safe to print") {
    CHECK(fold_look_alikes("２\u3000８\u00A0０\u200B") == "2 8 0");
    CHECK(excerpt("가나다라", 2) == "가나…");
    CHECK(excerpt("a\x1B[2J") == "a [2J");
}

TEST_CASE("numbers and pairs are read whole or not at all") {
    CHECK(parse_cell("3,4") == Cell{3, 4});
    CHECK(parse_size("30x16") == GridSize{30, 16});
    for (const char* bad : {"", "-1", "+1", "1.5", "1 ", "99999999999"}) {
        CHECK_FALSE(parse_count(bad));
    }
    CHECK_FALSE(parse_cell("3"));
    CHECK_FALSE(parse_cell("3,4,5"));
}

TEST_CASE("a stopwatch counts only while it runs") {
    const Instant start;
    Stopwatch watch;
    watch.set_running(true, start + 1s);
    watch.set_running(false, start + 3s);
    watch.set_running(true, start + 60s);
    CHECK(watch.elapsed(start + 61s) == 3s);
}

TEST_CASE("files are replaced whole and read up to the limit") {
    const Scratch scratch;
    const std::string path = scratch.write("file", "old");
    CHECK_FALSE(replace_file(path, "new"));
    CHECK(*read_file(path) == "new");
    CHECK(check_writable(scratch.path("missing/file")) == std::errc::no_such_file_or_directory);

    std::filesystem::resize_file(path, max_input_bytes);
    CHECK(read_file(path)->size() == max_input_bytes);
    std::filesystem::resize_file(path, max_input_bytes + 1);
    CHECK(read_file(path).error() == std::errc::file_too_large);
}

}  // namespace noripan::test
