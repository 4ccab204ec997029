// Whether the engine's chances come true: it plays itself, and each call is set against the result.
#include <fmt/core.h>

#include "games/omok/rules/game.hpp"
#include "games/omok/solver/assessment.hpp"
#include "support/benchmark.hpp"

namespace noripan::test {
namespace {

using namespace omok;

struct Band {
    int calls = 0;
    double called = 0;
    double scored = 0;
};

/// Of the side that is called ahead: 50 to 60%, and so on.
using Bands = std::array<Band, 5>;

void play_and_count(Rule rule, Random& random, Bands& bands) {
    constexpr std::size_t random_stones = 5;
    constexpr std::size_t longest_game = 120;
    State state{{rule}};
    const Cell corner{random.below(5), random.below(5)};
    while (state.plies.size() < random_stones) {
        Game::apply(state, corner + Cell{random.below(7), random.below(7)});
    }
    std::vector<float> for_black;
    while (!state.over() && state.plies.size() < longest_game) {
        engine::Board board(state.position, rule);
        engine::Search search = engine::search_sized_for(rule, engine::nodes_at(0));
        const auto [score, move] =
            engine::best_move(search, board, engine::nodes_at(0), {}).verdict;
        if (!engine::is_proven(score)) {
            for_black.push_back(engine::chance_of(board.to_move() == black ? score : -score, rule));
        }
        Game::apply(state, engine::cell_at(move));
    }
    const auto winner = state.result().winner;
    for (const float chance : for_black) {
        const float called = std::max(chance, 1 - chance);
        Band& band = bands[static_cast<int>(called * 10) - 5];
        ++band.calls;
        band.called += called;
        band.scored += winner ? (winner == (chance > 0.5F ? black : white) ? 1 : 0) : 0.5;
    }
}

void compare_calls() {
    constexpr int games = 500;
    for (const Rule rule : {Rule::freestyle, Rule::renju}) {
        // The chances were fitted to the games of other seeds.
        Random random("report", static_cast<std::uint32_t>(rule));
        Bands bands;
        for (int game = 0; game < games; ++game) {
            play_and_count(rule, random, bands);
        }
        for (const auto& [calls, called, scored] : bands) {
            fmt::print("{}: {} positions called {:.0f}% scored {:.0f}%\n", rule_names[rule], calls,
                       100 * called / calls, 100 * scored / calls);
        }
    }
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::compare_calls);
}
