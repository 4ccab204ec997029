#include "games/omok/solver/opponent/bargaining.hpp"

#include <algorithm>

#include "games/omok/solver/search/study.hpp"

namespace noripan::omok::engine {
namespace {

class Bargainer {
public:
    Bargainer(const State& state, std::int64_t nodes, const Budget& limits)
        : state_(state),
          nodes_(nodes),
          limits_(limits),
          board_(state.position, state.rules.rule),
          search_(search_sized_for(state.rules.rule, nodes)) {}

    /// For the side whose stone is next.
    Score score() { return search_.run(board_, node_budget(nodes_ / 2, limits_.part(0.5))).score; }

    /// The other player will choose a colour, so the best stone is one that favours neither.
    Cell level_stone(Random& random) {
        constexpr std::size_t tries = 20;
        std::vector<Cell> points = state_.position.free_cells();
        std::erase_if(points, [&](Cell point) { return !is_worth_a_try(point); });
        random.shuffle(points);
        points.resize(std::min(points.size(), tries));
        if (state_.position.played().empty()) {
            return points.front();
        }
        return cell_at(std::ranges::min(rate(points), {}, [](Verdict one) {
                           return std::abs(one.score);
                       }).move);
    }

    /// The best that are neither offered already nor mirror images of each other.
    std::vector<Verdict> fifth_moves() {
        constexpr std::size_t tries = 48;
        Opening opening = state_.opening;
        std::vector<Cell> points;
        for (const Candidate& move : search_.candidates(board_)) {
            points.push_back(cell_at(move.point));
        }
        points.resize(std::min(points.size(), tries));
        std::vector<Verdict> rated = rate(points);
        // Against a three there are too few moves worth a look, and any others will have to do.
        for (const Cell point : state_.position.free_cells()) {
            rated.push_back({-best_guess, point_at(point)});
        }
        std::vector<Verdict> best;
        for (const Verdict& one : rated) {
            if (opening.offers().size() < Opening::fifth_moves &&
                !opening.repeats_an_offer(state_.position, cell_at(one.move))) {
                opening.offer(cell_at(one.move));
                best.push_back(one);
            }
        }
        return best;
    }

    Act choice_of_colour() {
        constexpr Score clear_edge = 40;
        // Ten fifth moves are worth offering only if even the worst of them is good.
        if (state_.rules.opening == OpeningRule::taraguchi &&
            state_.opening.can_extend(state_.position) && fifth_moves().back().score > clear_edge) {
            return Act::extend_opening;
        }
        const Side better = score() >= 0 ? board_.to_move() : opponent(board_.to_move());
        return better == black ? Act::take_black : Act::take_white;
    }

    /// Best first, for the side that plays them.
    std::vector<Verdict> rate(std::span<const Cell> points) {
        std::vector<Verdict> rated;
        for (const Cell point : points) {
            const double share = 0.5 / static_cast<double>(points.size() - rated.size());
            const Budget budget = node_budget(nodes_ / 2 / std::ssize(points), limits_.part(share));
            board_.play(point_at(point));
            rated.push_back({-search_.run(board_, budget).score, point_at(point)});
            board_.undo();
        }
        std::ranges::stable_sort(rated, std::greater{}, &Verdict::score);
        return rated;
    }

private:
    bool is_worth_a_try(Cell point) const {
        if (!state_.opening.allows(state_.position, point)) {
            return false;
        }
        const std::vector<Cell>& stones = state_.position.played();
        if (state_.rules.opening == OpeningRule::taraguchi) {
            return true;
        }
        // Towards an edge, Black's first move is worth less.
        const int middle = state_.rules.size / 2;
        return stones.empty() ? steps_between(point, {middle, middle}) == middle - 3
                              : steps_between(point, stones.back()) <= 3;
    }

    const State& state_;
    std::int64_t nodes_;
    const Budget& limits_;
    Board board_;
    Search search_;
};

}  // namespace

Move opening_move(const State& state, std::int64_t nodes, Random& random, const Budget& limits) {
    const Duty duty = state.opening.duty();
    Bargainer computer(state, duty == Duty::offer_fifth ? nodes / 4 : nodes, limits);
    switch (duty) {
    case Duty::choose_colour: return computer.choice_of_colour();
    case Duty::offer_fifth: return OfferFifth{cell_at(computer.fifth_moves().front().move)};
    case Duty::pick_fifth: return cell_at(computer.rate(state.opening.offers()).back().move);
    default: return computer.level_stone(random);
    }
}

Act answer_to_draw_offer(const State& state, std::int64_t nodes, const Budget& limits) {
    // It plays on unless it stands worse, or the game is long and level.
    constexpr std::size_t long_game = 60;
    const float own_chance =
        1 - chance_of(Bargainer(state, nodes, limits).score(), state.rules.rule);
    const float least = state.position.played().size() >= long_game ? 0.55F : 0.3F;
    return own_chance < least ? Act::accept_draw : Act::decline_draw;
}

}  // namespace noripan::omok::engine
