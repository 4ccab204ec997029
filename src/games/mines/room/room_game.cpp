#include "games/mines/room/room_game.hpp"

#include "games/mines/solver/solver.hpp"
#include "games/mines/text/course.hpp"
#include "games/mines/text/game.hpp"
#include "games/mines/text/steps.hpp"
#include "room/race.hpp"
#include "table/typed_match.hpp"

namespace noripan::mines {
namespace {

/// A phone has to draw it, and each move sends all of it.
constexpr int longest_race_side = 50;

constexpr Phrase<int> too_large_to_race{"A race's board can be at most {0}×{0}.",
                                        "경주하는 판은 {0}×{0}까지예요."};
constexpr Label too_dense_to_race{"No board without guesses was found. Choose fewer mines.",
                                  "찍지 않고 풀 수 있는 판을 찾지 못했어요. 지뢰를 줄여 보세요."};

constexpr std::array race_variants{room::Variant{"easy", {"Easy", "쉬움"}},
                                   room::Variant{"normal", {"Normal", "보통"}},
                                   room::Variant{"hard", {"Hard", "어려움"}}};

Result<room::Plan, Sentence> plan_race(std::string_view text) {
    const auto read = room::read_setup(find_game(Game::id), text);
    if (!read) {
        return unexpected(read.error());
    }
    const auto& asked = std::any_cast<const Setup&>(*read);
    const Setup race{.board = asked.board, .no_guess = true, .race = true, .level = asked.level};
    if (std::max(race.board.size.width, race.board.size.height) > longest_race_side) {
        return unexpected(too_large_to_race.with(longest_race_side));
    }
    return room::Plan{find_game(Game::id), room::Format::race, Game::write_setup(race),
                      in_words(race)};
}

room::Progress progress_in(const AnyMatch& match) {
    const State& state = match_in<Game>(match)->state();
    const int safe = state.setup.board.size.count() - state.setup.board.mines;
    return {.cells = safe - state.safe_cells_left, .goal = safe, .held_until = state.held_until};
}

room::RoundResult start_race(const room::Lineup& lineup) {
    const Setup setup = Game::read_setup(lineup.plan.setup).value();
    const auto table = room::lay_table(lineup, lineup.plan.game->start(setup).value(),
                                       {Move(Touch{Touch::Kind::open, first_move(setup)})});
    if (!table || !match_in<Game>(*table->match)->state().laid) {
        return unexpected(Sentence(too_dense_to_race));
    }
    // Five minutes for each hundred cells, and twenty at most.
    const int minutes = std::clamp(setup.board.size.count() / 100, 1, 4) * 5;
    return room::start_race(lineup, *table, {progress_in, std::chrono::minutes(minutes)});
}

Facts board_for_page(Language /*in*/, const Table& table, Viewer viewer, Millis /*clock*/) {
    return {{"left", match_in<Game>(*table.match)->visible(viewer).mines_left}};
}

}  // namespace

constexpr room::RoomGame room_game{{"One board: who is first?", "같은 판, 누가 먼저?"},
                                   race_variants,
                                   plan_race,
                                   start_race,
                                   board_for_page};

}  // namespace noripan::mines
