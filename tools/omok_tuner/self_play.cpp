#include "omok_tuner/self_play.hpp"

#include <istream>
#include <ostream>

namespace noripan::omok::tuner {
namespace {

constexpr GridSize board_size{15, 15};
/// Games this long are nearly always drawn.
constexpr int longest_game = 130;
constexpr Score unscored = win_now + 1;

Search search_for(const Player& player) {
    return {Rule::freestyle, std::size_t{64} * player.nodes, *player.weights, player.selectivity};
}

}  // namespace

Board empty_board() {
    return {Position(board_size, goal_of(Rule::freestyle)), Rule::freestyle};
}

std::vector<Point> even_opening(const Player& judge, Random& random) {
    Search search = search_for(judge);
    Board board = empty_board();
    const int stones = 2 + random.below(6);
    // Now and then a lopsided one, so that the network learns those too.
    for (Score most = random.below(8) == 0 ? 600 : 100;; most += 5) {
        const int spread = 4 + random.below(5);
        const int room = board_size.width - spread + 1;
        const Cell corner{random.below(room), random.below(room)};
        std::vector<Point> opening;
        while (board.ply() < stones) {
            const Point point = point_at(corner + Cell{random.below(spread), random.below(spread)});
            if (board.is_free(point)) {
                board.play(point);
                opening.push_back(point);
            }
        }
        if (std::abs(search.run(board, node_budget(300)).score) <= most) {
            return opening;
        }
        while (board.ply() > 0) {
            board.undo();
        }
    }
}

PlayedGame play_game(std::span<const Point> opening, const Player& as_black,
                     const Player& as_white) {
    PlayedGame game;
    Board board = empty_board();
    for (const Point point : opening) {
        board.play(point);
        game.moves.push_back({point});
    }
    std::array searches{search_for(as_black), search_for(as_white)};
    while (board.ply() < longest_game) {
        const bool is_black = board.to_move() == black;
        if (const auto result = plain_result(board)) {
            game.for_black = is_win(result->score) == is_black ? 1 : 0;
            break;
        }
        const SearchResult found = searches[is_black ? 0 : 1].run(
            board, node_budget((is_black ? as_black : as_white).nodes),
            Search::Forced::play_at_once);
        game.moves.push_back(
            {found.move, found.depth > 0 ? std::optional(found.score) : std::nullopt});
        board.play(found.move);
    }
    return game;
}

float play_pair(const Player& first, const Player& second, Random& random) {
    const std::vector<Point> opening = even_opening(second, random);
    const float as_black = play_game(opening, first, second).for_black;
    return (as_black + 1 - play_game(opening, second, first).for_black) / 2;
}

std::ostream& operator<<(std::ostream& out, const PlayedGame& game) {
    out << game.for_black << ' ' << game.moves.size();
    for (const auto& [point, score] : game.moves) {
        out << ' ' << point << ' ' << score.value_or(unscored);
    }
    return out << '\n';
}

std::istream& operator>>(std::istream& in, PlayedGame& game) {
    std::size_t count = 0;
    in >> game.for_black >> count;
    game.moves.assign(count, {});
    for (auto& move : game.moves) {
        Score score = 0;
        in >> move.point >> score;
        move.score = score == unscored ? std::nullopt : std::optional(score);
    }
    return in;
}

}  // namespace noripan::omok::tuner
