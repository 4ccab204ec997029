#include <algorithm>

#include "games/baseball/rules/game.hpp"

namespace noripan::baseball {

Move Game::reply(const Visible& game, Random& random, const std::stop_token& stop) {
    const Setup& setup = game.setup;
    const std::span<const Try> tries = game.sheets.second.tries;
    // On the first try and the last every candidate is as good as another, so even the best level
    // picks at random.
    if (setup.rival == Rival::best && !tries.empty() && setup.max_tries != std::ssize(tries) + 1) {
        return Guess{advise(setup.secrets(), tries, setup.max_tries, stop).guess};
    }
    // The others guess something that could be right, but `easy` keeps only two scores in mind.
    constexpr std::size_t short_memory = 2;
    std::vector<Code> plausible = candidates_after(
        setup.secrets(),
        setup.rival == Rival::easy ? tries.last(std::min(tries.size(), short_memory)) : tries);
    for (const Try& one : tries) {
        std::erase(plausible, to_code(one.guess));
    }
    return Guess{to_text(random.pick(plausible), setup.digits)};
}

Possibilities Game::analyse(const Visible& game, const std::stop_token& /*stop*/) {
    Possibilities found{candidates_after(game.setup.secrets(), game.sheets[game.in_hand()].tries)};
    for (const Code secret : found.secrets) {
        for (int place = 0; place < game.setup.digits; ++place) {
            ++found.counts[place][secret.digit_at(place, game.setup.digits)];
        }
    }
    return found;
}

Advice Game::hint(const Visible& game, const std::stop_token& stop) {
    return advise(game.setup.secrets(), game.sheets[game.to_move].tries, game.setup.max_tries,
                  stop);
}

Game::Review Game::review(const Setup& setup, std::span<const Move> moves,
                          const std::stop_token& stop) {
    State state = *start(setup);
    for (const Move& move : moves) {
        apply(state, move);
    }
    Review review;
    for (const Side side : {Side::first, Side::second}) {
        const std::span<const Try> tries = state.sheets[side].tries;
        std::vector<Code> left = candidates_after(setup.secrets(), {});
        for (std::size_t made = 0; made < tries.size() && !stop.stop_requested(); ++made) {
            const Try& one = tries[made];
            TryReview row{.before = static_cast<int>(left.size()),
                          .could_have_won = std::ranges::count(left, to_code(one.guess)) > 0};
            row.coach =
                left.size() == 1
                    ? to_text(left.front(), setup.digits)
                    : advise(setup.secrets(), tries.first(made), setup.max_tries, stop).guess;
            // The coach's first guess is only one of many equals.
            if (made == 0 && row.could_have_won && setup.zero != Zero::not_first) {
                row.coach = one.guess;
            }
            std::erase_if(left, [&](Code secret) {
                return baseball::score(to_text(secret, setup.digits), one.guess) != one.score;
            });
            row.after = static_cast<int>(left.size());
            review[static_cast<int>(side)].push_back(std::move(row));
        }
    }
    return review;
}

}  // namespace noripan::baseball
