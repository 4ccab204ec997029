#include "state/handlers/starts.hpp"

#include "state/daily.hpp"
#include "state/handlers/pages.hpp"
#include "state/handlers/replace_game.hpp"
#include "state/people.hpp"
#include "state/secrecy.hpp"

namespace noripan::handlers {
namespace {

template <class G>
void start_game(GameState& state, const typename G::Setup& setup, const MatchInfo& info,
                Instant now) {
    if (auto match = Match<G>::start(renewed<G>(setup))) {
        replace_game(state, std::move(*match), info, now);
    } else {
        table_of<G>(state).refusal = match.error();
    }
}

template <class G>
typename G::Setup own_setup(const Table<G>& table) {
    return table.own_setup.value_or(table.match.setup());
}

/// Goes to the game with this seed, if it is under way or can be brought back.
template <class G>
bool resume(GameState& state, const std::string& seed, Instant now) {
    const MatchInfo& info = table_of<G>(state).info;
    const auto& replaced = replaced_of<G>(state).table;
    show_game(state, G{});
    if (info.seed == seed && !info.first_outcome) {
        return true;
    }
    if (replaced && replaced->info.seed == seed) {
        on(state, BringBack{}, now);
        return true;
    }
    return false;
}

}  // namespace

void on(GameState& state, const Games::Any<Start>& start, Instant now) {
    std::visit(
        [&]<class G>(const Start<G>& one) {
            const Seed seed = one.keeps_seed ? table_of<G>(state).info.seed : one.seed;
            start_game<G>(state, one.setup, secrecy::for_new_game(seed), now);
        },
        start);
}

void on(GameState& state, ChoosePreset choose, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& table) {
        start_game<G>(state, G::with_preset(own_setup(table), choose.preset), {}, now);
    });
}

void on(GameState& state, const NewGame& new_game, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& table) {
        start_game<G>(state, own_setup(table), secrecy::for_new_game(new_game.seed), now);
    });
}

void on(GameState& state, PlayAgain /*again*/, Instant now) {
    on(state, NewGame{}, now);
    with_current_table(state, [&]<class G>(Table<G>& table) {
        if (G::traits(table.match.setup()).players == Players::two_people) {
            std::string& swapped = state.game_settings[swap_setting(G::id)];
            swapped = swapped.empty() ? "on" : "";
            std::swap(table.tally.first_wins, table.tally.second_wins);
        }
    });
}

void on(GameState& state, Retry /*retry*/, Instant now) {
    with_shown_table(state, [&]<class G>(Table<G>& table) {
        if constexpr (G::has.retry) {
            if (can_retry(state)) {
                replace_game(state, Match<G>::of(G::retry(table.match.state())),
                             secrecy::for_known_game(), now);
            }
        }
    });
}

void on(GameState& state, StartDaily daily, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& table) {
        const std::string seed = daily_seed(daily.day, G::id, category_of<G>(table.match.setup()));
        if (G::has.score.has_value() && !resume<G>(state, seed, now)) {
            start_game<G>(state, table.match.setup(), secrecy::for_daily(state, seed), now);
        }
    });
}

void on(GameState& state, StartChallenge challenge, Instant now) {
    const std::string seed = challenge_seed(challenge.day, challenge.game);
    std::visit(
        [&]<class G>(G) {
            if constexpr (G::has.challenge) {
                if (!resume<G>(state, seed, now)) {
                    const auto own = own_setup(table_of<G>(state));
                    replace_game(state, Match<G>::of(G::challenge()),
                                 secrecy::for_daily(state, seed), now);
                    table_of<G>(state).own_setup = own;
                    table_of<G>(state).info.waiting = true;
                }
            }
        },
        challenge.game);
}

void on(GameState& state, BringBack /*bring*/, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& /*table*/) {
        Replaced<G> replaced = std::exchange(replaced_of<G>(state), {});
        if (!replaced.table) {
            return;
        }
        if (replaced.table->info.begun) {
            record_game<io::WithdrawRecord>(state, *replaced.table, now);
        }
        replace_table(state, secrecy::brought_back(std::move(replaced)), now);
    });
}

}  // namespace noripan::handlers
