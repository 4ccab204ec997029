#include "state/handlers/handlers.hpp"
#include "state/people.hpp"
#include "state/secrecy.hpp"

namespace noripan::handlers {
namespace {

/// The player's own table of the game on screen.
Table& own_table(GameState& state) {
    return front_table(state, current_table(state).game());
}

/// The match whose setup a new game takes. A challenge does not change how the player likes to
/// play.
const AnyMatch& liked_match(GameState& state) {
    const Table& table = own_table(state);
    const Table* parked = parked_table(state, table.game());
    const bool has_own_setup =
        parked == nullptr || record_category(table) == table.match->terms.category;
    return *(has_own_setup ? table : *parked).match;
}

GameSeries series_in_play(GameState& state) {
    const Table& table = own_table(state);
    return table.series_to_resume.value_or(
        GameSeries{liked_match(state).setup_for_new_game(), table.tally});
}

void start_game(GameState& state, const AnyGame* game, const AnySetup& setup, const MatchInfo& info,
                Instant now) {
    if (auto match = game->start(game->renewed(setup))) {
        replace_game(state, std::move(*match), info, now);
    } else {
        front_table(state, game).refusal = match.error();
    }
}

/// Goes to the unfinished game with this seed, wherever it waits. False if there is none.
bool resume(GameState& state, const AnyGame* game, const std::string& seed, Instant now) {
    for (const bool shelved : {false, true}) {
        if (const Table* found = find_table(state, game, [&](const Table& table) {
                return (shelved ? table.role == Role::shelved : table.is_own()) &&
                       table.info.seed == seed && !table.info.first_outcome;
            })) {
            on(state, ShowTable{found->id}, now);
            return true;
        }
    }
    return false;
}

}  // namespace

void on(GameState& state, const Start& start, Instant now) {
    const Seed seed = start.keeps_seed ? front_table(state, start.game).info.seed : start.seed;
    start_game(state, start.game, start.setup, secrecy::for_new_game(seed), now);
}

void on(GameState& state, const StartFrom& start, Instant now) {
    std::optional<GameSeries> to_resume;
    if (start.is_second_try && own_table(state).game() == start.game) {
        to_resume = series_in_play(state);
    }
    Table& table =
        replace_game(state, start.game->match_of(start.transcript), secrecy::for_known_game(), now);
    set_series_to_resume(state, table, std::move(to_resume));
}

void on(GameState& state, ChoosePreset choose, Instant now) {
    const AnyGame* game = current_table(state).game();
    const bool in_document = own_table(state).role == Role::document;
    AnySetup setup = game->with_preset(liked_match(state).setup, choose.preset);
    if (Table* parked = parked_table(state, game);
        parked != nullptr && game->terms_of(setup).traits.document != in_document) {
        // A document and the game in play each come back as they were left.
        if (parked->match->size() > 0 && parked->match->terms.preset == choose.preset) {
            show_table(state, *parked);
            return;
        }
        setup = in_document ? game->with_preset(parked->match->setup, choose.preset) : setup;
    }
    if (const int level = state.game_settings[last_level(game)];
        game->terms_of(setup).computer && level >= 0 &&
        level < std::ssize(game->about.characters)) {
        setup = game->against(setup, level);
    }
    start_game(state, game, setup, {}, now);
}

void on(GameState& state, const NewGame& new_game, Instant now) {
    if (play_bot_again(state, false)) {
        return;
    }
    start_game(state, own_table(state).game(), series_in_play(state).setup,
               secrecy::for_new_game(new_game.seed), now);
}

void on(GameState& state, PlayAgain /*again*/, Instant now) {
    if (play_bot_again(state, true)) {
        return;
    }
    if (Table* parked = parked_table(state, current_table(state).game());
        own_table(state).role == Role::challenge && parked != nullptr &&
        parked->info.is_under_way()) {
        show_table(state, *parked);
        return;
    }
    on(state, NewGame{}, now);
    if (Table& table = own_table(state); table.traits().players == Players::two_people) {
        const Setting swapped = sides_swapped(table.game());
        state.game_settings.set(swapped.to(!state.game_settings[swapped]));
        std::swap(table.tally.first_wins, table.tally.second_wins);
    }
}

void on(GameState& state, Retry /*retry*/, Instant now) {
    if (const AnyMatch& match = *shown_table(state).match;
        match.can_retry() && !state.together.is_inside()) {
        on(state, StartFrom{match.game, match.retry()}, now);
    }
}

void on(GameState& state, StartChallenge challenge, Instant now) {
    const AnyGame* game = challenge.game;
    if (const std::string seed = daily_seed(challenge.day, game->id, challenge.name);
        !resume(state, game, seed, now)) {
        replace_game(state, game->match_of(game->challenge(challenge.name)),
                     secrecy::for_daily(state, seed), now)
            .info.waiting = true;
    }
}

}  // namespace noripan::handlers
