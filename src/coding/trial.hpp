// Measures a bot on the same deals every time.
#pragma once

#include "coding/bot.hpp"

namespace noripan::coding {

/// A game that a bot has played, to be watched.
struct BotGame {
    /// Of the measured games, from 0.
    int number = 0;
    Table table;
    /// By the number of steps before each of its moves.
    std::map<std::size_t, Reply> replies;
    /// What stopped it, in which file, and what that printed in its last turn.
    std::optional<Fault> fault;
    std::string stopped_by;
    std::string last_printed;
    /// If it went badly.
    std::optional<Slip> slip;
};

/// Plays one of the measured games or, with a rival, a game between the two.
BotGame play_game(const AnyGame* game, int number, Bot& bot, Bot* rival,
                  const std::stop_token& stop);

/// How a bot has done so far.
struct Trial {
    int played = 0;
    int total = 0;
    /// As the game's Kit has it. A share is from 0 to 100, and levels count from 1.
    double figure = 0;
    std::vector<std::shared_ptr<const BotGame>> losses;
    /// It ended the trial.
    std::optional<Fault> fault;

    bool is_whole() const { return played == total && total > 0 && !fault; }
};

/// Without a bot it measures Noripan's own solver. `progress` is called after each game.
Trial run_trial(const AnyGame* game, Bot* bot, const std::stop_token& stop,
                const std::function<void(const Trial&)>& progress = {});

}  // namespace noripan::coding
