#include "room/round.hpp"

#include "base/unicode.hpp"
#include "room/words.hpp"

namespace noripan::room {

Result<AnySetup, Sentence> read_setup(const AnyGame* game, std::string_view text) {
    AnySetup setup = std::ranges::count(game->presets, text) > 0
                         ? game->with_preset(game->usual_setup, text)
                         : game->read_setup(text);
    if (!setup.has_value()) {
        return unexpected(words::bad_setup.with(excerpt(text)));
    }
    if (const auto match = game->start(setup); !match) {
        return unexpected(match.error());
    }
    return Result<AnySetup, Sentence>(tl::in_place, std::move(setup));
}

Result<Table, Sentence> lay_table(const Lineup& lineup, Cloned<AnyMatch> match,
                                  const std::vector<AnyMove>& first_moves) {
    Table table{.match = std::move(match),
                .info = {.seed = lineup.seed, .assisted = lineup.practice || lineup.seed_is_chosen},
                .linked = {true, true},
                .tally = lineup.tally};
    for (const AnyMove& move : first_moves) {
        if (!driver::play(table, Side::first, move, lineup.begins)) {
            return unexpected(table.refusal);
        }
    }
    driver::let_machines_move(table, lineup.begins);
    table.info.seed = lineup.seed_is_chosen ? table.info.seed : std::nullopt;
    return table;
}

}  // namespace noripan::room
