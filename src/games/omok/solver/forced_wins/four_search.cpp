#include "games/omok/solver/forced_wins/four_search.hpp"

#include <algorithm>

#include "games/omok/solver/board/tactics.hpp"

namespace noripan::omok::engine {
namespace {

/// Whether a stone on the point would make a four or a three along the line to an earlier stone.
bool builds_on(const Board& board, Point point, Point stone) {
    const int gap = std::abs(point - stone);
    for (int direction = 0; direction < 4; ++direction) {
        const int step = std::abs(ray_steps[2 * direction]);
        if (gap <= 4 * step && gap % step == 0) {
            return board.shape(point, board.to_move(), direction) >= Shape::closed_three;
        }
    }
    return false;
}

}  // namespace

std::optional<Chain> FourSearch::find(int plies, Scope scope) {
    scope_ = scope;
    found_.clear();
    if (plies < 1 || !wins(plies, no_point)) {
        return std::nullopt;
    }
    return Chain(found_.rbegin(), found_.rend());
}

std::optional<Chain> FourSearch::find_shortest(int plies, Scope scope) {
    std::optional<Chain> best;
    while (auto chain = find(plies, scope)) {
        best = without_idle_fours(*board_, std::move(*chain), *effort_);
        plies = static_cast<int>(best->size()) - 2;
    }
    return best;
}

bool FourSearch::wins(int plies, Point last_four) {
    const Board& board = *board_;
    if (effort_->must_stop()) {
        return false;
    }
    // What a narrow search misses depends on the four that it came by.
    const std::uint64_t key = board.key() * (scope_ == Scope::all ? 1 : 2 * last_four + 3);
    if (const Failure* known = failures_.find(key); known != nullptr && known->plies >= plies) {
        lines_cut_ += known->plies < any_plies ? 1 : 0;
        return false;
    }
    const std::int64_t cut_before = lines_cut_;
    const std::int64_t nodes_before = effort_->nodes();
    const std::size_t others = fours_.size();
    list_fours(plies, last_four);
    bool won = false;
    while (fours_.size() > others && !won && !effort_->must_stop()) {
        const Point four = fours_.back().point;
        fours_.pop_back();
        won = wins_by(four, plies);
    }
    fours_.resize(others);
    const auto work = static_cast<std::uint32_t>(effort_->nodes() - nodes_before);
    if (!won && work > 0 && !effort_->must_stop()) {
        failures_.keep(key, {lines_cut_ == cut_before ? any_plies : plies, work});
    }
    return won;
}

bool FourSearch::wins_by(Point four, int plies) {
    Board& board = *board_;
    if (!board.allows(four, board.to_move())) {
        return false;
    }
    effort_->spend(1);
    board.play(four);
    const Point block = saving_block(board);
    bool won = block == no_point;
    if (!won && plies >= 3) {
        effort_->spend(1);
        board.play(block);
        won = wins(plies - 2, four);
        board.undo();
        if (won) {
            found_.push_back(block);
        }
    }
    board.undo();
    if (won) {
        found_.push_back(four);
    }
    return won;
}

/// Adds them to `fours_`, with the most promising last.
void FourSearch::list_fours(int plies, Point last_four) {
    const Board& board = *board_;
    const Side attacker = board.to_move();
    const Side defender = opponent(attacker);
    const int fives = board.count(defender, Threat::five);
    if (fives > 1) {
        return;
    }
    const auto others = std::ssize(fours_);
    for (const Point point : board.strong_points(attacker)) {
        const Threat threat = board.threat(point, attacker);
        if (threat < Threat::four || (fives > 0 && board.threat(point, defender) != Threat::five)) {
            continue;
        }
        const bool decisive = threat == Threat::open_four;
        if (plies < 3) {
            ++lines_cut_;
            if (!decisive && !has_bans(board.rule(), defender)) {
                continue;
            }
        }
        const bool linked =
            decisive || fives > 0 || (last_four != no_point && builds_on(board, point, last_four));
        if (linked || scope_ == Scope::all || last_four == no_point) {
            const int strength = static_cast<int>(threat) + (linked ? threat_count : 0);
            fours_.push_back({point, strength * point_count + point});
        }
    }
    std::ranges::sort(fours_.begin() + others, fours_.end(), {}, &Four::promise);
}

}  // namespace noripan::omok::engine
