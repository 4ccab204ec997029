#pragma once

#include "tournament/changes.hpp"

namespace noripan::test {

/// Of tic-tac-toe, among "P1", "P2" and so on, with its first round paired.
inline tournament::Tournament tournament_of(tournament::System system, int players,
                                            int rounds = 0) {
    tournament::Tournament draft{.game = find_game("tictactoe"),
                                 .setup = "two-players",
                                 .system = system,
                                 .swiss_rounds = rounds};
    for (int number = 1; number <= players; ++number) {
        draft.players.push_back({fmt::format("P{}", number)});
    }
    return tournament::set_up(draft, "seed").value();
}

/// Gives each open game of the last round a result.
inline void finish_round(tournament::Tournament& event, Random& random) {
    while (event.open_games() > 0) {
        const auto open = std::ranges::find_if(event.rounds.back(), &tournament::Pairing::is_open);
        tournament::make_change(
            event, tournament::EnterResult{open->bouts.back().id,
                                           static_cast<tournament::Verdict>(1 + random.below(3))});
    }
}

}  // namespace noripan::test
