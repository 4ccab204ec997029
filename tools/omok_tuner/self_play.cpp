#include "omok_tuner/self_play.hpp"

#include <cmath>
#include <istream>
#include <ostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace noripan::omok::tuner {
namespace {

/// Games this long are nearly always drawn.
constexpr int longest_game = 130;
constexpr int short_game = 56;
constexpr float written_shares = 1000;

Search search_for(const Player& player, Rule rule) {
    return {player.networks[static_cast<int>(rule)], std::size_t{64} * player.nodes, 1,
            player.selectivity};
}

/// Black's share.
float play_game(const Opening& opening, const Player& as_black, const Player& as_white) {
    Board board = opening.board();
    std::array searches{search_for(as_black, opening.rule), search_for(as_white, opening.rule)};
    while (board.ply() < longest_game) {
        const bool is_black = board.to_move() == black;
        const Budget budget = node_budget((is_black ? as_black : as_white).nodes);
        const SearchResult found =
            searches[is_black ? 0 : 1].run(board, budget, Forced::play_at_once);
        if (is_proven(found.score)) {
            return is_win(found.score) == is_black ? 1 : 0;
        }
        board.play(found.move);
    }
    return 0.5F;
}

/// The best move has the whole share. The network's favourites follow, as moves to vary with.
TreeSearch::Finding finding_of(Search& search, Board& board, int nodes) {
    if (const auto plain = plain_result(board)) {
        return {is_win(plain->score) ? 1.0F : 0.0F};
    }
    const SearchResult best = search.run(board, node_budget(nodes));
    if (is_proven(best.score)) {
        return {is_win(best.score) ? 1.0F : 0.0F, {{best.move, 1}}};
    }
    TreeSearch::Finding found{unproven(win_chance(best.score)), {{best.move, 1}}};
    for (const Candidate other : search.candidates(board)) {
        if (other.point != best.move && found.choices.size() < 4) {
            found.choices.push_back({other.point, 0});
        }
    }
    return found;
}

/// Mostly the best move. The others show the network positions that a search meets on its way.
Point varied_move(const Board& board, const TreeSearch::Finding& found, Random& random) {
    constexpr int moves_to_a_slip = 10;
    constexpr int moves_to_a_blunder = 50;
    if (found.is_proven() || found.choices.size() == 1) {
        return found.choices.front().move;
    }
    if (random.below(moves_to_a_blunder) == 0) {
        const Point move =
            board.move_back(1 + random.below(2)) + (1 + random.below(2)) * random.pick(ray_steps);
        if (move > 0 && move < point_count && board.is_free(move) &&
            board.allows(move, board.to_move())) {
            return move;
        }
    }
    return (random.below(moves_to_a_slip) == 0 ? random.pick(found.choices) : found.choices.front())
        .move;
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
    return random.pick(std::array{freestyle, freestyle, freestyle, standard, korean, renju, renju,
                                  renju, renju, renju});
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

PlayedGame practice_game(const Player& player, Teacher teacher, Random& random) {
    constexpr std::size_t most_choices = 16;
    PlayedGame game{even_opening(any_rule(random), player, random)};
    Board board = game.opening.board();
    TreeSearch tree(player.networks[static_cast<int>(board.rule())]);
    Search alpha_beta = search_for(player, board.rule());
    // A crowded board is slow to search and teaches little, so most games stop early.
    const int length = random.below(4) == 0 ? longest_game : short_game;
    while (board.ply() < longest_game) {
        TreeSearch::Finding found = teacher == Teacher::tree
                                        ? tree.run(board, player.nodes, random)
                                        : finding_of(alpha_beta, board, player.nodes);
        if (found.choices.empty() || board.ply() == length) {
            game.for_black = board.to_move() == black ? found.chance : 1 - found.chance;
            break;
        }
        found.choices.resize(std::min(found.choices.size(), most_choices));
        const Point move = varied_move(board, found, random);
        game.moves.push_back({move, std::move(found)});
        board.play(move);
        tree.follow(move);
    }
    return game;
}

float play_pair(const Opening& opening, const Player& first, const Player& second) {
    return (play_game(opening, first, second) + 1 - play_game(opening, second, first)) / 2;
}

std::ostream& operator<<(std::ostream& out, const PlayedGame& game) {
    const auto& [rule, size, stones] = game.opening;
    out << fmt::format("{} {} {} {} {} {}", rule_names[rule], size, game.for_black, stones.size(),
                       game.moves.size(), fmt::join(stones, " "));
    for (const auto& [played, found] : game.moves) {
        out << fmt::format(" {} {:.3g} {}", played, found.chance, found.choices.size());
        for (const auto [move, share] : found.choices) {
            out << ' ' << move << ' ' << std::lround(share * written_shares);
        }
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
    for (auto& [played, found] : game.moves) {
        std::size_t choices = 0;
        in >> played >> found.chance >> choices;
        found.choices.resize(choices);
        for (auto& [move, share] : found.choices) {
            int written = 0;
            in >> move >> written;
            share = static_cast<float>(written) / written_shares;
        }
    }
    return in;
}

}  // namespace noripan::omok::tuner
