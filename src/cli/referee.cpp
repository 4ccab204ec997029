#include "cli/referee.hpp"

#include <optional>
#include <string>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "cli/preset.hpp"
#include "console/json.hpp"
#include "console/words.hpp"

namespace noripan::cli {
namespace {

constexpr int most_games = 100'000'000;
constexpr Names<Side, 2> side_names{{"first", "second"}};

/// One game, in which the program on the other end of the console takes every person's seat.
template <class G>
class RefereedGame {
public:
    RefereedGame(const typename G::Setup& setup, Seed seed, const Console& console)
        : match_(*Match<G>::start(setup)), seed_(std::move(seed)), console_(console) {}

    /// How it ended for that program. None if its input ended first.
    std::optional<Status> play() {
        while (!match_.outcome().over() && !match_.is_full()) {
            if (match_.turn() != Turn::person) {
                move_for_machine();
            } else if (!ask_for_move()) {
                return std::nullopt;
            }
        }
        const auto [status, winner] = match_.outcome();
        Json last{{"status", match_.outcome().over() ? status_names[status] : "abandoned"}};
        if (winner) {
            last["winner"] = side_names[*winner];
        }
        last["last_view"] = to_object(G::view_for_bot(match_.visible()));
        console_.say(dump(last));
        return status;
    }

private:
    void move_for_machine() {
        if constexpr (G::has.opponent) {
            if (match_.turn() == Turn::computer) {
                const auto [level, side] = match_.setup().seats.computer.value();
                Random random = match_.next_random(seed_);
                match_.play(G::reply(observe<G>(match_.state(), side), level, random, {}));
                return;
            }
        }
        if constexpr (G::has.chance) {
            match_.deal(seed_);
        }
    }

    bool ask_for_move() {
        // Between two people this is what the screen that they share shows.
        console_.say(
            dump({{"status", "playing"}, {"view", to_object(G::view_for_bot(match_.visible()))}}));
        const auto refuse = [&](const std::string& sentence) { say_error(console_, sentence); };
        while (const auto line = console_.next_line(refuse)) {
            const auto move = G::read_move(trim(ascii_lower(fold_look_alikes(*line))));
            if (!move) {
                refuse(text::not_a_move(console_.language, excerpt(trim(*line)), G::sample_move));
            } else if (const auto refusal = match_.play(*move)) {
                refuse(describe(console_.language, *refusal));
            } else {
                return true;
            }
        }
        return false;
    }

    Match<G> match_;
    Seed seed_;
    const Console& console_;
};

template <class G>
Exit referee_games(const Arguments& arguments, const Console& console) {
    const auto games = count_option(arguments, "--games", 1, most_games, console);
    if (!games) {
        return games.error();
    }
    const auto preset = arguments.find("--preset");
    const auto setup = preset ? read_preset<G>(*preset, console) : typename G::Setup{};
    if (!setup) {
        return setup.error();
    }
    if constexpr (G::has.bots) {
        if (G::traits(*setup).players != Players::no_contest) {
            const Seed seed = arguments.find("--seed");
            int played = 0;
            int wins = 0;
            for (; played < *games; ++played) {
                // The first game is the one that the window deals from this seed.
                const Seed own =
                    seed && played > 0 ? fmt::format("{}/{}", *seed, played + 1) : seed;
                const auto status = RefereedGame<G>(*setup, own, console).play();
                if (!status) {
                    break;
                }
                wins += status == Status::won ? 1 : 0;
            }
            console.say(dump({{"games", played}, {"wins", wins}}));
            return Exit::success;
        }
    }
    return console.fail(Exit::bad_usage, text::nothing_to_win(console.language));
}

Exit referee(const Arguments& arguments, Console& console) {
    return std::visit([&]<class G>(G) { return referee_games<G>(arguments, console); },
                      find_game(arguments["GAME"]).value());
}

}  // namespace

Command referee_command() {
    return {"referee",
            text::referee_summary,
            {{"GAME", "", text::referee_game_option, {Games::ids.begin(), Games::ids.end()}},
             {"--preset", "P", text::referee_preset_option},
             seed_option(),
             {"--games", "N", text::referee_games_option},
             json_option()},
            referee};
}

}  // namespace noripan::cli
