#include <algorithm>
#include <cmath>

#include "contract/match.hpp"
#include "games/ladder/formats/picture.hpp"
#include "games/ladder/rules/game.hpp"
#include "support/check.hpp"

namespace noripan::ladder {
namespace {

constexpr int rails = 5;
using Chances = std::array<double, rails>;

struct FilledRow {
    Ladder row;
    double chance = 1;
};

/// All 256 rows of the classic ladder, each with its chance under random fill.
std::vector<FilledRow> all_rows() {
    std::vector<FilledRow> rows;
    for (int code = 0; code < 256; ++code) {
        FilledRow filled{Ladder({rails - 1, 1})};
        for (const Cell gap : filled.row.cells()) {
            filled.row[gap] = static_cast<Rung>(code >> (2 * gap.x) & 3);
            filled.chance *= filled.row[gap] == Rung::none ? 1.0 / 2 : 1.0 / 6;
        }
        rows.push_back(filled);
    }
    return rows;
}

double percent(double chance) {
    return std::round(chance * 10000) / 100;
}

}  // namespace

TEST_CASE("a picture reads back and its last row sends 0 1 2 3 4 to 1 2 0 3 4") {
    const std::string picture = "|---|   |\\-\\|   |\n|   |/-/|   |---|\n|\\-\\|\\-\\|   |   |\n";
    CHECK(write_picture(*read_picture(picture)) == picture);
    CHECK(arrivals(*read_picture(R"(|\-\|\-\|   |   |)")) == std::vector{1, 2, 0, 3, 4});
}

TEST_CASE("exactly three pairs of neighbours clash") {
    std::string clashing;
    for (const std::string_view left : rung_pictures.words) {
        for (const std::string_view right : rung_pictures.words) {
            const std::string row = '|' + std::string(left) + '|' + std::string(right) + '|';
            clashing += find_clashes(*read_picture(row)).empty() ? "" : row + ' ';
        }
    }
    CHECK(clashing == R"(|---|---| |\-\|/-/| |/-/|\-\| )");
}

TEST_CASE("142 rows are valid and each pairs starts with ends one to one") {
    int valid = 0;
    for (const auto& [row, chance] : all_rows()) {
        if (find_clashes(row).empty()) {
            ++valid;
            CHECK(std::ranges::is_permutation(arrivals(row), std::vector{0, 1, 2, 3, 4}));
        }
    }
    CHECK(valid == 142);
}

TEST_CASE("29.32% of filled ladders are valid and they favour the near ends") {
    Chances at{1};
    for (int y = 0; y < classic_gaps.height; ++y) {
        Chances next{};
        for (const auto& [row, chance] : all_rows()) {
            for (int rail = 0; rail < rails && find_clashes(row).empty(); ++rail) {
                next[arrivals(row)[rail]] += at[rail] * chance;
            }
        }
        at = next;
    }
    const double valid = at[0] + at[1] + at[2] + at[3] + at[4];
    CHECK(percent(valid) == 29.32);
    for (double& chance : at) {
        chance = percent(chance / valid);
    }
    CHECK(at == Chances{29.98, 26.75, 19.81, 13.17, 10.28});
}

TEST_CASE("random fill leaves half the gaps empty and uses each kind equally") {
    Random random("fill");
    const Ladder ladder = random_fill({60, 1000}, random);
    CHECK(std::abs(std::ranges::count(ladder.values(), Rung::none) - 30000) < 500);
    for (const Rung rung : {Rung::level, Rung::falls_left, Rung::falls_right}) {
        CHECK(std::abs(std::ranges::count(ladder.values(), rung) - 10000) < 400);
    }
}

TEST_CASE("an invalid ladder cannot be traced and a change of rungs clears the traces") {
    const Match<Game> empty = *Match<Game>::start(Game::with_preset({}, "classic"));
    Match<Game> match = empty;
    match.play(SetRung{{0, 0}, Rung::level});
    match.play(Trace{0});
    CHECK(match.visible().paths.at(0).end() == 1);
    match.play(Trace{});
    CHECK(match.outcome().status == Status::done);

    match.play(SetRung{{1, 0}, Rung::level});
    CHECK(match.visible().paths.empty());
    CHECK(match.play(Trace{0})->reason == Refusal::Reason::invalid_ladder);
    match.play(Reset{});
    CHECK(match.state() == empty.state());
}

TEST_CASE("a picture may be indented or squeezed or typed on a Korean keyboard") {
    CHECK(*read_picture("\n  |₩-₩| |  \n\n｜－－－｜\u00A0\u00A0\u00A0｜") ==
          *read_picture("|\\-\\|   |\n|---|   |"));
}

TEST_CASE("a picture may come with a code fence and padded rungs") {
    CHECK(*read_picture("```txt\n| --- |     |\n```") == *read_picture("|---|   |"));
}

TEST_CASE("a bad picture names its line and cause") {
    using Reason = PictureError::Reason;
    CHECK(read_picture(" \n").error().reason == Reason::empty);
    CHECK(read_picture("|---|\n---|").error().reason == Reason::no_rails);
    CHECK(read_picture("|---|\n\n|-x-|").error().line == 3);
    CHECK(read_picture("|---|\n|---|---|").error().reason == Reason::uneven_rows);
    CHECK(read_picture("|").error().reason == Reason::player_count);
    CHECK(read_picture(write_picture(Ladder({100, 1}))).error().reason == Reason::player_count);
    CHECK(read_picture(write_picture(Ladder({99, 1}))));
}

}  // namespace noripan::ladder
