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

/// A challenge does not change how the player likes to play.
template <class G>
typename G::Setup own_setup(const GameState& state) {
    const Table<G>& table = table_of<G>(state);
    const bool is_own = record_category(table) == category_of<G>(table.match.setup());
    return (is_own ? table : off_table_of<G>(state).parked).match.setup();
}

template <class G>
void bring_back(GameState& state, typename std::vector<Replaced<G>>::iterator which, Instant now) {
    auto& replaced = off_table_of<G>(state).replaced;
    Replaced<G> back = std::move(*which);
    replaced.erase(which);
    const Table<G> as_recorded = back.table;
    // The one that gives way goes to the far end, so that pressing again goes through them all.
    if (auto left = replace_table(state, secrecy::brought_back(std::move(back)), now)) {
        replaced.insert(replaced.begin(), {std::move(*left)});
    }
    if (as_recorded.info.begun && G::traits(as_recorded.match.setup()).recorded) {
        state.io_requests.emplace_back(
            io::WithdrawRecord{for_the_record(as_recorded, now), table_of<G>(state).game_id});
    }
}

/// Goes to the game with this seed, wherever it waits. False if there is none that is unfinished.
template <class G>
bool resume(GameState& state, const std::string& seed, Instant now) {
    const auto fits = [&](const Table<G>& table) {
        return table.info.seed == seed && !table.info.first_outcome;
    };
    auto& [parked, replaced] = off_table_of<G>(state);
    show_game(state, G{});
    if (fits(table_of<G>(state))) {
        return true;
    }
    if (fits(parked)) {
        swap_with_parked<G>(state, now);
        return true;
    }
    const auto found = std::ranges::find_if(replaced, fits, &Replaced<G>::table);
    if (found == replaced.end()) {
        return false;
    }
    bring_back<G>(state, found, now);
    return true;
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

void on(GameState& state, const Games::Any<StartFrom>& start, Instant now) {
    std::visit(
        [&]<class G>(const StartFrom<G>& one) {
            if constexpr (G::has.study) {
                replace_game(state, Match<G>::of(one.game), secrecy::for_known_game(), now);
            }
        },
        start);
}

void on(GameState& state, ChoosePreset choose, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& table) {
        const auto setup = G::with_preset(own_setup<G>(state), choose.preset);
        const Table<G>& parked = off_table_of<G>(state).parked;
        if (G::traits(setup).study == is_study(table)) {
            start_game<G>(state, setup, {}, now);
        } else if (!parked.match.history().empty() &&
                   G::preset_of(parked.match.setup()) == choose.preset) {
            // The analysis board and the game in play each come back as they were left.
            swap_with_parked<G>(state, now);
            show_game(state, G{});
        } else {
            start_game<G>(
                state,
                is_study(table) ? G::with_preset(parked.match.setup(), choose.preset) : setup, {},
                now);
        }
    });
}

void on(GameState& state, const NewGame& new_game, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& /*table*/) {
        const typename G::Setup last = own_setup<G>(state);
        // Nobody is drawn again unasked: a new draw starts from its blank form.
        start_game<G>(state, G::has.redraws ? G::with_preset(last, G::preset_of(last)) : last,
                      secrecy::for_new_game(new_game.seed), now);
    });
}

void on(GameState& state, PlayAgain /*again*/, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& table) {
        if (is_challenge(table.info.seed, G{}) &&
            is_under_way(off_table_of<G>(state).parked.info)) {
            swap_with_parked<G>(state, now);
            return;
        }
        on(state, NewGame{}, now);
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
        const std::string seed =
            daily_seed(daily.day, G::id, without_rule(category_of<G>(table.match.setup())));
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
                    replace_game(state, Match<G>::of(G::challenge()),
                                 secrecy::for_daily(state, seed), now);
                    table_of<G>(state).info.waiting = true;
                }
            }
        },
        challenge.game);
}

void on(GameState& state, ResumeGame wanted, Instant now) {
    if (wanted.parked) {
        std::visit([&]<class G>(G) { swap_with_parked<G>(state, now); }, wanted.game);
    }
    show_game(state, wanted.game);
}

void on(GameState& state, BringBack /*bring*/, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& /*table*/) {
        if (auto& replaced = off_table_of<G>(state).replaced; !replaced.empty()) {
            bring_back<G>(state, std::prev(replaced.end()), now);
        }
    });
}

void on(GameState& state, RecordWithdrawn withdrawn, Instant /*now*/) {
    if (withdrawn.was_watched) {
        secrecy::note_seen(state, withdrawn.game);
    }
}

}  // namespace noripan::handlers
