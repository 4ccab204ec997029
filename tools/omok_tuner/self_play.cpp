#include "omok_tuner/self_play.hpp"

#include <istream>
#include <ostream>

namespace noripan::omok::tuner {
namespace {

/// Games this long are nearly always drawn.
constexpr int longest_game = 130;

Search search_for(const Player& player, Rule rule) {
    return {player.networks[static_cast<int>(rule)], std::size_t{64} * player.nodes, 1,
            player.selectivity};
}

/// `vary(search, board, found)` gives the move to play.
PlayedGame play_game(const Opening& opening, const Player& as_black, const Player& as_white,
                     const auto& vary) {
    PlayedGame game{opening};
    Board board = opening.board();
    std::array searches{search_for(as_black, opening.rule), search_for(as_white, opening.rule)};
    while (board.ply() < longest_game) {
        const bool is_black = board.to_move() == black;
        if (const auto result = plain_result(board)) {
            game.for_black = is_win(result->score) == is_black ? 1 : 0;
            break;
        }
        Search& search = searches[is_black ? 0 : 1];
        const SearchResult found = search.run(
            board, node_budget((is_black ? as_black : as_white).nodes), Forced::play_at_once);
        game.moves.push_back(
            {vary(search, board, found), found.depth > 0 ? found.move : no_point, found.score});
        board.play(game.moves.back().played);
    }
    return game;
}

}  // namespace

std::vector<Network> networks_of(const Weights& weights) {
    std::vector<Network> networks;
    networks.reserve(every_rule.size());
    for (const Rule rule : every_rule) {
        networks.emplace_back(weights, rule);
    }
    return networks;
}

Board Opening::empty_board() const {
    return {Position({size, size}, goal_of(rule)), rule};
}

Board Opening::board() const {
    Board board = empty_board();
    for (const Point point : stones) {
        board.play(point);
    }
    return board;
}

Rule any_rule(Random& random) {
    using enum Rule;
    return random.pick(std::array{freestyle, freestyle, freestyle, standard, standard, korean,
                                  renju, renju, renju, renju});
}

Opening even_opening(Rule rule, const Player& judge, Random& random) {
    Opening opening{rule, random.pick(std::array{15, 15, 15, 15, 19, 20})};
    Search search = search_for(judge, rule);
    Board board = opening.empty_board();
    const int stones = 2 + random.below(6);
    // Now and then a lopsided one, so that the network learns those too.
    for (Score most = random.below(8) == 0 ? 600 : 100;; most += 5) {
        const int spread = 4 + random.below(5);
        const int room = opening.size - spread + 1;
        const Cell corner{random.below(room), random.below(room)};
        while (board.ply() < stones) {
            const Point point = point_at(corner + Cell{random.below(spread), random.below(spread)});
            if (board.is_free(point) && board.allows(point, board.to_move())) {
                board.play(point);
                opening.stones.push_back(point);
            }
        }
        if (std::abs(search.run(board, node_budget(0)).score) <= 3 * most &&
            std::abs(search.run(board, node_budget(300)).score) <= most) {
            return opening;
        }
        for (; !opening.stones.empty(); opening.stones.pop_back()) {
            board.undo();
        }
    }
}

PlayedGame practice_game(const Player& player, Random& random) {
    constexpr int moves_to_a_slip = 16;
    constexpr std::size_t likely_slips = 6;
    const auto slip = [&](Search& search, const Board& board, const SearchResult& found) {
        if (is_proven(found.score) || random.below(moves_to_a_slip) != 0) {
            return found.move;
        }
        const std::vector<Candidate> moves = search.candidates(board);
        return random.pick(std::span(moves).first(std::min(moves.size(), likely_slips))).point;
    };
    return play_game(even_opening(any_rule(random), player, random), player, player, slip);
}

float play_pair(const Opening& opening, const Player& first, const Player& second) {
    const auto best = [](Search&, const Board&, const SearchResult& found) { return found.move; };
    const float as_black = play_game(opening, first, second, best).for_black;
    return (as_black + 1 - play_game(opening, second, first, best).for_black) / 2;
}

std::ostream& operator<<(std::ostream& out, const PlayedGame& game) {
    const auto& [rule, size, stones] = game.opening;
    out << rule_names[rule] << ' ' << size << ' ' << game.for_black << ' ' << stones.size() << ' '
        << game.moves.size();
    for (const Point point : stones) {
        out << ' ' << point;
    }
    for (const auto& [played, best, score] : game.moves) {
        out << ' ' << played << ' ' << best << ' ' << score;
    }
    return out << '\n';
}

std::istream& operator>>(std::istream& in, PlayedGame& game) {
    std::string rule;
    std::size_t stones = 0;
    std::size_t moves = 0;
    if (!(in >> rule >> game.opening.size >> game.for_black >> stones >> moves)) {
        return in;
    }
    game.opening.rule = rule_names.find(rule).value();
    game.opening.stones.resize(stones);
    game.moves.resize(moves);
    for (Point& point : game.opening.stones) {
        in >> point;
    }
    for (auto& [played, best, score] : game.moves) {
        in >> played >> best >> score;
    }
    return in;
}

}  // namespace noripan::omok::tuner
