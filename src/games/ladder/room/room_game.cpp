#include "games/ladder/room/room_game.hpp"

#include "base/unicode.hpp"
#include "games/ladder/room/picking.hpp"
#include "games/ladder/text/course.hpp"
#include "games/ladder/text/game.hpp"
#include "games/ladder/text/stakes.hpp"
#include "games/ladder/text/steps.hpp"
#include "room/words.hpp"
#include "table/typed_match.hpp"

namespace noripan::ladder {
namespace {

constexpr std::array room_variants{room::Variant{"order", {"An order", "순서"}},
                                   room::Variant{"win", {"One winner", "당첨 1명"}},
                                   room::Variant{"pay", {"Who pays", "한 명이 쏘기"}},
                                   room::Variant{"teams", {"Two teams", "두 팀"}},
                                   room::Variant{"groups", {"Groups of 4", "4명씩 모둠"}}};

Stakes stakes_of(std::string_view variant) {
    const auto kind = Stakes::kind_names.find(variant);
    return {.kind = kind.value_or(Stakes::Kind::teams), .by_size = !kind, .as_groups = !kind};
}

Result<room::Plan, Sentence> plan_draw(std::string_view setup) {
    const auto* variant = setup == Game::presets.front()
                              ? room_variants.begin()
                              : std::ranges::find(room_variants, setup, &room::Variant::setup);
    if (variant == room_variants.end()) {
        return unexpected(setup == Game::presets.back()
                              ? room::words::not_for_a_room
                              : room::words::bad_setup.with(excerpt(setup)));
    }
    return room::Plan{find_game(Game::id), room::Format::draw, std::string(variant->setup),
                      variant->name};
}

room::RoundResult start_draw(const room::Lineup& lineup) {
    const auto group = with_results(lineup.language, {lineup.names}, stakes_of(lineup.plan.setup));
    if (!group) {
        return unexpected(Phrase<std::string>{"{}", "{}"}.with(group.error().sentence));
    }
    return start_picking(lineup, *group);
}

Facts board_for_page(Language /*in*/, const Table& table, Viewer /*viewer*/, Millis /*clock*/) {
    const Visible draw = seen_while_picking(*table.match);
    const auto as_text = [](std::span<const Joint> joints) {
        std::string points;
        for (const Joint joint : joints) {
            points += fmt::format("{},{} ", joint.rail, joint.depth + 1);
        }
        return points;
    };
    std::vector<std::string> rungs;
    for (const Cell gap : draw.ladder.cells()) {
        if (const auto ends = ends_at(draw.ladder, gap)) {
            rungs.push_back(as_text(std::array{ends->left, ends->right}));
        }
    }
    return {{"depth", draw.ladder.size().height * points_per_row + 1},
            Fact::list("names", draw.names, std::identity()),
            Fact::list("results", draw.results, std::identity()),
            Fact::list("owners", owners_of_rails(*table.match), std::identity()),
            Fact::list("rungs", rungs, std::identity()),
            Fact::list("paths", draw.paths, [&](const Path& path) {
                return Facts{{"start", path.start()},
                             {"end", path.end()},
                             {"points", as_text(path.corners)}};
            })};
}

}  // namespace

constexpr room::RoomGame room_game{
    {"Pick your own rail", "내 자리는 내가"}, room_variants, plan_draw, start_draw, board_for_page};

}  // namespace noripan::ladder
