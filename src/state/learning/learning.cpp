#include "state/learning/learning.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/digest.hpp"
#include "base/overloaded.hpp"

namespace noripan {
namespace {

/// Beyond the limit, the one that has been failed most makes room.
void add_mistake(GameLearning& game, const std::string& exercise) {
    constexpr std::size_t digest_length = 16;
    const std::string key = sha256(exercise).substr(0, digest_length);
    if (game.mistakes.size() >= most_mistakes && !game.mistakes.contains(key)) {
        game.mistakes.erase(std::ranges::max_element(
            game.mistakes, {}, [](const auto& kept) { return kept.second.failures; }));
    }
    game.mistakes[key] = {exercise};
}

void retry_mistake(GameLearning& game, const learnt::MistakeTried& tried) {
    constexpr std::array days_until_it_returns{1, 3, 7, 14, 30};
    const auto found = game.mistakes.find(tried.key);
    if (found == game.mistakes.end() || tried.solved) {
        game.mistakes.erase(tried.key);
        return;
    }
    KeptMistake& mistake = found->second;
    const int failures = std::min<int>(mistake.failures, days_until_it_returns.size() - 1);
    mistake.failures = failures + 1;
    mistake.due = tried.today + std::chrono::days(days_until_it_returns[failures]);
}

/// A solved day stays as it is, and a solution after an earlier try counts as helped.
void note_daily_puzzle(Learning& learning, const learnt::DailyPuzzleTried& tried) {
    const auto [earlier, is_first] = learning.daily_puzzles.emplace(tried.day, tried.result);
    if (!is_first && earlier->second.ending != Ending::won) {
        earlier->second = {tried.result.ending, true, {}, tried.result.played_on};
    }
}

}  // namespace

int rating_change(int rating, learnt::PuzzleTried puzzle) {
    constexpr double largest_change = 80;
    const int gap = first_level_rating + (puzzle.level - 1) * rating_between_levels - rating;
    const double expected = 1 / (1 + std::pow(10, gap / 400.0));
    const auto change =
        static_cast<int>(std::lround(largest_change * ((puzzle.solved ? 1 : 0) - expected)));
    return std::max(change, -rating);
}

void apply_event(Learning& learning, const LearningEvent& event) {
    GameLearning& game = learning.games[std::string(event.game->id)];
    std::visit(
        Overloaded{
            [&](learnt::MetGame) { game.met = true; },
            [&](const learnt::StepSolved& solved) {
                int& done = game.steps_done[solved.lesson];
                int& slips = game.slips[solved.lesson];
                if (!solved.slipped) {
                    slips &= ~(1 << solved.step);
                } else if (solved.step >= done) {
                    slips |= 1 << solved.step;
                }
                done = std::max(done, solved.step + 1);
            },
            [&](learnt::PuzzleTried puzzle) {
                constexpr std::size_t most_kept = 60;
                game.past_ratings.push_back(game.rating);
                if (game.past_ratings.size() > most_kept) {
                    game.past_ratings.erase(game.past_ratings.begin());
                }
                game.rating += rating_change(game.rating, puzzle);
                ++game.puzzles_tried;
            },
            [&](const learnt::DailyPuzzleTried& tried) { note_daily_puzzle(learning, tried); },
            [&](const learnt::MistakeMade& made) { add_mistake(game, made.exercise); },
            [&](const learnt::MistakeTried& tried) { retry_mistake(game, tried); }},
        event.what);
}

}  // namespace noripan
