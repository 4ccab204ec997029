#include "games/mines/solver/no_guess.hpp"

#include <set>

#include "games/mines/plain_player.hpp"
#include "games/mines/positions.hpp"
#include "games/mines/rules/deal.hpp"
#include "support/check.hpp"

namespace noripan::test {
namespace {

using namespace mines;

/// Plays by the real rules from what is visible, and shares no code with the product's solver.
class PlainSolver {
public:
    PlainSolver(const Setup& setup, const Layout& layout, Cell start)
        : state_(*Game::start(setup)) {
        Game::apply(state_, Touch{Touch::Kind::open, start});
        REQUIRE_FALSE(Game::apply(state_, layout));
    }

    bool clears_the_board() {
        while (!Game::outcome(state_).over() && make_progress()) {
        }
        return Game::outcome(state_).status == Status::won;
    }

private:
    struct Rule {
        Cell at;
        std::set<int> cells;
        int mines = 0;
    };

    bool make_progress() {
        const Visible game = Game::observe(state_, {});
        std::vector<Rule> rules;
        Rule whole_board{{}, {}, game.mines_left};
        for (const Cell cell : game.faces.cells()) {
            Rule rule{cell, {}, static_cast<int>(game.faces[cell])};
            for (const Cell near : game.faces.around(cell)) {
                rule.mines -= game.faces[near] == Face::flag ? 1 : 0;
                if (game.faces[near] == Face::covered) {
                    rule.cells.insert(game.faces.size().index_of(near));
                }
            }
            if (is_number(game.faces[cell]) && !rule.cells.empty()) {
                rules.push_back(rule);
            } else if (game.faces[cell] == Face::covered) {
                whole_board.cells.insert(game.faces.size().index_of(cell));
            }
        }
        bool progress = compare(whole_board, {}) || compare({}, whole_board);
        for (const Rule& rule : rules) {
            progress |= compare(rule, {}) || compare({}, rule);
        }
        for (auto a = rules.begin(); a != rules.end() && !progress; ++a) {
            for (const Rule& b : rules) {
                progress |= steps_between(a->at, b.at) <= 2 && compare(*a, b);
            }
        }
        return progress;
    }

    /// If `a` needs as many more mines than `b` as it has cells of its own, all is known about
    /// both.
    bool compare(const Rule& a, const Rule& b) {
        const auto own =
            std::ranges::count_if(a.cells, [&](int cell) { return !b.cells.contains(cell); });
        return a.mines - b.mines == own &&
               touch_own_cells(a, b, Touch::Kind::flag) + touch_own_cells(b, a, Touch::Kind::open) >
                   0;
    }

    int touch_own_cells(const Rule& rule, const Rule& other, Touch::Kind kind) {
        int touched = 0;
        for (const int index : rule.cells) {
            const Cell cell = state_.covers.size().cell_at(index);
            if (!other.cells.contains(index) && state_.covers[cell] == Cover::covered) {
                Game::apply(state_, Touch{kind, cell});
                ++touched;
            }
        }
        return touched;
    }

    State state_;
};

Layout dealt(const Setup& setup, Cell start, int number) {
    Random random("no guess", number);
    return deal_layout(setup, start, random).value();
}

}  // namespace

TEST_CASE("a plain solver clears no-guess boards of every preset from any first click") {
    Random random("starts");
    std::vector<Board> boards{{{30, 16}, 170}, {{9, 9}, 72}, {{40, 1}, 1}, {{5, 5}, 0}};
    for (const Level& level : levels) {
        boards.push_back(level.board);
    }
    for (const Board board : boards) {
        const Setup setup{.board = board, .no_guess = true};
        for (int number = 0; number < 8; ++number) {
            const Cell start =
                board.mines == 72
                    ? Cell{4, 4}
                    : board.size.cell_at(number == 0 ? 0 : random.below(board.size.count()));
            CAPTURE(Game::write_setup(setup));
            CHECK(PlainSolver(setup, dealt(setup, start, number), start).clears_the_board());
        }
    }
}

TEST_CASE("a board of a level needs that reasoning, and never more" *
          doctest::test_suite("sweeps")) {
    for (int level = 1; level <= puzzle_levels; ++level) {
        for (const Level& preset : levels) {
            const Setup setup{
                .board = preset.board, .no_guess = true, .level = static_cast<Reasoning>(level)};
            const GridSize size = preset.board.size;
            const int boards = preset.name == "expert" ? sweep_size(6, 1000) : sweep_size(1, 30);
            for (int number = 0; number < boards; ++number) {
                INFO(Game::write_setup(setup), ", board ", number);
                const Cell start = size.cell_at(number * 37 % size.count());
                // Without the dealer's deadline, which a busy machine could pass.
                std::optional<Layout> layout;
                Random random("levels", number);
                for (Budget budget; !layout;) {
                    const Setup ordinary{preset.board};
                    layout = without_guesses(deal_layout(ordinary, start, random).value(), setup,
                                             start, random, budget);
                }
                CHECK(is_fair_layout(*layout, setup, start));
                CHECK(clears_plainly(size, layout->mines, start, level));
                CHECK_FALSE((level > 1 && clears_plainly(size, layout->mines, start, level - 1)));
            }
        }
    }
}

TEST_CASE("a level is part of a setup, and has records of its own") {
    const Setup setup = Game::read_setup("master no-guess level-4").value();
    CHECK(Game::write_setup(setup) == "30x20/130 opening no-guess level-4");
    CHECK(Game::category_of(Game::renewed(setup)) == "master-no-guess/level-4");
    for (const char* bad :
         {"expert level-4", "expert no-guess level-6", "expert no-guess level-"}) {
        CHECK_FALSE(Game::read_setup(bad));
    }
}

TEST_CASE("the plain solver does stick on ordinary boards") {
    const Setup setup = Game::with_preset({}, "hard");
    CHECK_FALSE(PlainSolver(setup, dealt(setup, {3, 3}, 0), {3, 3}).clears_the_board());
}

TEST_CASE("no-guess Expert boards look like ordinary ones") {
    struct Totals {
        double clicks = 0;
        double densest = 0;
        double in_far_half = 0;
    };
    const auto totals = [](bool no_guess) {
        const Setup setup{.board = {{30, 16}, 99}, .no_guess = no_guess};
        Totals sum;
        for (int number = 0; number < 150; ++number) {
            const Layout layout = dealt(setup, {3, 3}, number);
            sum.clicks += fewest_clicks(setup.board.size, layout);
            sum.densest += densest_square(setup.board.size, layout);
            sum.in_far_half += static_cast<double>(
                std::ranges::count_if(layout.mines, [](int index) { return index % 30 >= 15; }));
        }
        return sum;
    };
    const Totals ordinary = totals(false);
    const Totals mended = totals(true);
    CHECK(std::abs(mended.clicks / ordinary.clicks - 1) < 0.15);
    CHECK(mended.densest / ordinary.densest < 1.1);
    CHECK(std::abs(mended.in_far_half / ordinary.in_far_half - 1) < 0.03);
}

TEST_CASE("where every board needs a guess none is dealt, and the first click is taken back") {
    const Setup setup{.board = {{2, 2}, 1}, .no_guess = true};
    Random random("dense");
    Budget budget(100'000);
    CHECK_FALSE(without_guesses(Layout{{3}}, setup, {0, 0}, random, budget));

    State state = *Game::start(setup);
    Game::apply(state, Touch{Touch::Kind::open, {0, 0}});
    REQUIRE_FALSE(Game::apply(state, Game::read_move("no-board").value()));
    CHECK_FALSE(Game::awaits_deal(state));
    CHECK(Game::observe(state, {}).deal_failed);
    CHECK_FALSE(state.laid);
}

}  // namespace noripan::test
