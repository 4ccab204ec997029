#include "coding/trial.hpp"

#include "coding/words.hpp"
#include "room/duel.hpp"
#include "table/driver.hpp"
#include "table/sight.hpp"

namespace noripan::coding {
namespace {

constexpr int measured_games = 1000;
/// A level is beaten by winning most of them.
constexpr int games_a_level = 10;
/// A hunt that takes more is listed with the losses.
constexpr int innings = 9;

Table deal_of(const AnyGame* game, int number, bool is_for_two) {
    const AnySetup setup = game->kit->setup_of(number);
    return {
        .match =
            game->start(is_for_two ? game->read_setup(
                                         game->room->plan(room::usual_duel(game)).value().setup)
                                   : setup)
                .value(),
        .info = {.seed = number > 0 ? fmt::format("bot/{}", number + 1) : "bot", .assisted = true},
        .linked = {true, true}};
}

/// False once the game is over or stopped.
bool go_on(Table& table, const std::stop_token& stop) {
    while (const auto job = stop.stop_requested() ? std::nullopt : driver::machine_job(table)) {
        driver::take_answer(table, *job, driver::prepare(table, *job).work(Budget(stop)), {});
    }
    return !stop.stop_requested() && !table.match->outcome().over();
}

/// A bot takes every person's seat of a game without the computer, one at a time.
Viewer seat_to_move(const Table& table) {
    return table.traits().players == Players::one ? std::nullopt
                                                  : Viewer(table.match->situation().to_move);
}

std::optional<Slip> slip_in(const BotGame& played) {
    const AnyMatch& match = *played.table.match;
    const Kit& kit = *match.game->kit;
    const int moves = match.moves_by(Turn::person);
    if (played.fault) {
        return Slip{match.size(), *played.fault};
    }
    if (match.outcome().status != Status::lost) {
        return kit.figure == Kit::Figure::tries && moves > innings
                   ? std::optional(Slip{innings + 1, words::many_tries.with(moves)})
                   : std::nullopt;
    }
    const auto found = kit.slip_in != nullptr ? kit.slip_in(match) : std::nullopt;
    const Sentence beaten = [game = match.game, level = match.terms.level](Language in) {
        return words::was_beaten(in, game->about.characters[level].name(in));
    };
    return found.value_or(
        Slip{played.replies.empty() ? 0 : played.replies.rbegin()->first, beaten});
}

BotGame solver_game(const AnyGame* game, int number, const std::stop_token& stop) {
    BotGame played{number, deal_of(game, number, false)};
    Table& table = played.table;
    while (go_on(table, stop) && driver::play(table, table.match->situation().to_move,
                                              game->kit->best_move(*table.match), {})) {
    }
    return played;
}

}  // namespace

BotGame play_game(const AnyGame* game, int number, Bot& bot, Bot* rival,
                  const std::stop_token& stop) {
    BotGame played{number, deal_of(game, number, rival != nullptr)};
    Table& table = played.table;
    // Two bots take turns at moving first.
    const Viewer computer = table.match->terms.computer;
    const Side own =
        computer ? opponent(*computer) : static_cast<Side>(rival != nullptr ? number % 2 : 0);
    if (game->has.opponent && table.traits().players != Players::one) {
        table.info.source.players[number_of(own)] = bot.name();
        table.info.source.players[number_of(opponent(own))] = rival != nullptr ? rival->name() : "";
    }
    const int most_moves = game->kit->most_moves * (rival != nullptr ? 2 : 1);
    while (!played.fault && go_on(table, stop)) {
        Bot& mover = table.match->situation().to_move == own ? bot : *rival;
        const std::size_t steps = table.match->size();
        if (std::ssize(played.replies) == most_moves) {
            played.fault = Fault{words::never_ends.with(most_moves)};
        } else if (auto reply = mover.move_at(table, seat_to_move(table))) {
            played.replies[steps] = std::move(*reply);
        } else {
            played.fault = reply.error();
            played.stopped_by = mover.name();
            played.last_printed = mover.take_printed();
        }
    }
    for (const auto& [player, side] : {std::pair(&bot, own), {rival, opponent(own)}}) {
        cli::Json end = referee_line(
            table, game->has.opponent && table.traits().players != Players::one ? Viewer(side)
                                                                                : std::nullopt);
        if (player != nullptr) {
            player->hear_end(end.contains("view")
                                 ? cli::dump({{"status", "abandoned"}, {"last_view", end["view"]}})
                                 : cli::dump(end));
        }
    }
    played.slip = rival == nullptr && !stop.stop_requested() ? slip_in(played) : std::nullopt;
    return played;
}

Trial run_trial(const AnyGame* game, Bot* bot, const std::stop_token& stop,
                const std::function<void(const Trial&)>& progress) {
    const Kit& kit = *game->kit;
    const bool climbs = kit.figure == Kit::Figure::level;
    Trial trial{.total = climbs ? games_a_level * static_cast<int>(game->about.characters.size())
                                : measured_games};
    for (int sum = 0; trial.played < trial.total && !trial.fault && !stop.stop_requested();) {
        BotGame played = bot != nullptr ? play_game(game, trial.played, *bot, nullptr, stop)
                                        : solver_game(game, trial.played, stop);
        const bool has_won = played.table.match->outcome().status == Status::won;
        // Or to fail at once would make a good mean.
        const int tries = has_won ? played.table.match->moves_by(Turn::person) : kit.most_moves;
        sum += kit.figure == Kit::Figure::tries ? tries : (has_won ? 1 : 0);
        ++trial.played;
        if (!climbs) {
            trial.figure = (kit.figure == Kit::Figure::wins ? 100.0 : 1.0) * sum / trial.played;
        } else if (trial.played % games_a_level == 0) {
            const bool is_beaten = 2 * std::exchange(sum, 0) > games_a_level;
            trial.figure += is_beaten ? 1 : 0;
            trial.total = is_beaten ? trial.total : trial.played;
        }
        trial.fault = played.fault && played.fault->is_fatal ? played.fault : std::nullopt;
        if (played.slip) {
            trial.losses.push_back(std::make_shared<const BotGame>(std::move(played)));
        }
        if (progress) {
            progress(trial);
        }
    }
    return trial;
}

}  // namespace noripan::coding
