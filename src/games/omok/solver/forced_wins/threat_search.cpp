#include "games/omok/solver/forced_wins/threat_search.hpp"

#include <algorithm>
#include <random>

#include "games/omok/solver/board/tactics.hpp"

namespace noripan::omok::engine {
namespace {

/// Of the chains looked for in every position. A longer one is still found, a four at a time, but
/// the move before it does not count as a threat.
constexpr int longest_threat = 11;

std::uint64_t key_of_stone(Point point, Side side) {
    static const auto keys = [] {
        std::array<std::uint64_t, 2 * std::size_t{point_count}> all{};
        std::ranges::generate(all, std::mt19937_64{});
        return all;
    }();
    return keys[2 * point + number_of(side)];
}

/// First guesses at how many positions it takes to prove a move, tuned on random openings.
constexpr int cost_of_idle_attack = 30;
constexpr int cost_of_forced_move = 6;

/// Falls with what the stone adds to each line: less for a four than for a three, since most fours
/// lead nowhere.
int cost_of_attack(const Board& board, Point point) {
    int cost = cost_of_idle_attack;
    for (int direction = 0; direction < 4; ++direction) {
        switch (board.shape(point, board.to_move(), direction)) {
        case Shape::none:
        case Shape::overline: break;
        case Shape::open_two: cost -= 4; break;
        case Shape::closed_three: cost -= 5; break;
        case Shape::open_three: cost -= 14; break;
        default: cost -= 7; break;
        }
    }
    return std::max(1, cost);
}

/// The only moves that do not lose at once, if the opponent has a four or an open three.
std::optional<PointSet> forced_moves(const Board& board) {
    if (board.count(opponent(board.to_move()), Threat::five) == 0) {
        return answers_to_open_three(board);
    }
    PointSet blocks;
    if (const Point block = saving_block(board); block != no_point) {
        blocks.insert(block);
    }
    return blocks;
}

}  // namespace

ThreatSearch::ThreatSearch(Board& board, FourSearch& fours, Effort& effort)
    : board_(&board), fours_(&fours), effort_(&effort), attacker_(board.to_move()) {}

std::optional<std::vector<Point>> ThreatSearch::find(int plies) {
    plies_left_ = plies;
    if (must_stop()) {
        return std::nullopt;
    }
    const Node root = visit({out_of_reach, out_of_reach});
    return root.numbers.to_succeed == 0 ? std::optional(lines_.moves_of(root.line)) : std::nullopt;
}

ThreatSearch::Child ThreatSearch::child_by(Point move, Numbers guess) const {
    effort_->spend(1);
    const Node* known = nodes_.find(key_ ^ key_of_stone(move, board_->to_move()));
    // A win from an earlier search may be too long for this one.
    const bool holds = known != nullptr && static_cast<int>(known->line.plies) < plies_left_;
    return {move, holds ? *known : Node{guess}};
}

/// Searches until one of the position's numbers reaches its limit.
ThreatSearch::Node ThreatSearch::visit(Numbers limits) {
    const std::int64_t nodes_before = effort_->nodes();
    effort_->spend(1);
    Node node = board_->to_move() == attacker_ ? attack(limits) : defend(limits);
    if (must_stop()) {
        // A chain may have been missed, or a defence not tried.
        return {};
    }
    const Node* known = nodes_.find(key_);
    node.work = static_cast<std::uint32_t>(effort_->nodes() - nodes_before) +
                (known != nullptr ? known->work : 0);
    nodes_.keep(key_, node);
    return node;
}

ThreatSearch::Node ThreatSearch::attack(Numbers limits) {
    const Board& board = *board_;
    const int plies = std::min(plies_left_, longest_threat);
    if (const auto chain = fours_->find_shortest(plies, FourSearch::Scope::linked)) {
        return {success, lines_.keep(*chain)};
    }
    if (plies_left_ < 3) {
        return {failure};
    }
    const auto forced = forced_moves(board);
    std::vector<Child> children;
    for (const Point move : forced ? *forced : board.near_points()) {
        const int cost = forced ? cost_of_forced_move : cost_of_attack(board, move);
        if (cost < cost_of_idle_attack && board.allows(move, attacker_)) {
            children.push_back(child_by(move, {1, cost}));
        }
    }
    return explore(children, limits);
}

ThreatSearch::Node ThreatSearch::defend(Numbers limits) {
    const Board& board = *board_;
    // The attacker has blocked any four, so the defender has no five to make.
    if (board.count(attacker_, Threat::five) > 0) {
        const Point block = saving_block(board);
        if (block == no_point) {
            return {failure};
        }
        std::array only{child_by(block, {})};
        return explore(only, limits);
    }
    auto danger = find_danger();
    if (!danger) {
        return {success};
    }
    const Node node = answer(*danger, limits);
    if (node.numbers.to_fail > 0 || !danger->weak.depend_on_bans) {
        return node;
    }
    // This is dear, so it waits until all the likely defences have failed.
    try_distant_defences(*danger);
    return answer(*danger, limits);
}

/// Tries the weak points. Every other move loses to the chain.
ThreatSearch::Node ThreatSearch::answer(const Danger& danger, Numbers limits) {
    const Board& board = *board_;
    const Side defender = board.to_move();
    std::vector<Child> children;
    for (const Point move : danger.weak.points) {
        if (board.allows(move, defender)) {
            children.push_back(child_by(move, {2, 2}));
        }
    }
    const Node lost{success, danger.chain};
    const PointSet free = board.free_points();
    for (const Point move : free) {
        if (danger.weak.points.contains(move) || !board.allows(move, defender)) {
            continue;
        }
        // One stands for them all, in case no defence lasts as long. It goes into the line, so it
        // must not ban a block that follows.
        if (!has_bans(board.rule(), defender) || chain_wins_after(move, danger)) {
            children.push_back({move, lost});
            break;
        }
        children.push_back(child_by(move, {}));
    }
    if (children.empty()) {
        children.push_back({no_point, lost});
    }
    return explore(children, limits);
}

ThreatSearch::Node ThreatSearch::explore(std::span<Child> children, Numbers limits) {
    while (true) {
        Numbers numbers = failure;
        int second_best = out_of_reach;
        Child* best = nullptr;
        for (Child& child : children) {
            const auto [to_succeed, to_fail] = child.node.numbers;
            second_best = std::min(second_best, std::max(to_fail, numbers.to_succeed));
            best = to_fail < numbers.to_succeed ? &child : best;
            numbers = {std::min(numbers.to_succeed, to_fail),
                       std::min(numbers.to_fail + to_succeed, out_of_reach - 1)};
        }
        if (best == nullptr || numbers.to_succeed == 0 || numbers.to_succeed >= limits.to_succeed ||
            numbers.to_fail >= limits.to_fail || must_stop()) {
            return sum_up(children, numbers);
        }
        // Staying a little past the second best saves much going back and forth.
        const Numbers child_limits{limits.to_fail - numbers.to_fail + best->node.numbers.to_succeed,
                                   std::min(limits.to_succeed, second_best + second_best / 4 + 1)};
        const std::uint64_t stone = key_of_stone(best->move, board_->to_move());
        board_->play(best->move);
        key_ ^= stone;
        --plies_left_;
        best->node = visit(child_limits);
        ++plies_left_;
        key_ ^= stone;
        board_->undo();
    }
}

/// If the attacker wins, adds the line: the quickest attack, or the defence that lasts longest.
ThreatSearch::Node ThreatSearch::sum_up(std::span<const Child> children, Numbers numbers) {
    const bool attacking = board_->to_move() == attacker_;
    if (numbers.to_succeed == 0) {
        numbers = success;
    }
    if ((attacking ? numbers.to_succeed : numbers.to_fail) > 0) {
        return {numbers};
    }
    const Child& chosen = *std::ranges::min_element(children, {}, [&](const Child& child) {
        const auto plies = static_cast<int>(child.node.line.plies);
        if (attacking) {
            return child.node.numbers.to_fail == 0 ? plies : any_plies;
        }
        return -plies;
    });
    return {numbers, lines_.joined(chosen.move, chosen.node.line)};
}

/// What the attacker would do if the defender passed.
std::optional<ThreatSearch::Danger> ThreatSearch::find_danger() {
    const int plies = std::min(plies_left_ - 1, longest_threat);
    if (const Danger* known = dangers_.find(key_);
        known != nullptr && static_cast<int>(known->chain.plies) <= plies) {
        return *known;
    }
    std::optional<Danger> danger;
    board_->pass();
    if (const auto chain = fours_->find_shortest(plies, FourSearch::Scope::linked)) {
        // The latest are the likeliest to be needed again, so the time stands in for the work.
        danger = {lines_.keep(*chain), weak_points_of(*board_, *chain, *effort_),
                  static_cast<std::uint32_t>(effort_->nodes())};
        dangers_.keep(key_, *danger);
    }
    board_->undo();
    return danger;
}

bool ThreatSearch::chain_wins_after(Point move, const Danger& danger) {
    effort_->spend(1);
    board_->play(move);
    const bool wins = chain_wins(*board_, lines_.moves_of(danger.chain), *effort_);
    board_->undo();
    return wins;
}

/// Makes weak points of all the other moves that break the chain.
void ThreatSearch::try_distant_defences(Danger& danger) {
    const PointSet free = board_->free_points();
    for (const Point move : free) {
        if (must_stop()) {
            return;
        }
        if (!danger.weak.points.contains(move) && !chain_wins_after(move, danger)) {
            danger.weak.points.insert(move);
        }
    }
    danger.weak.depend_on_bans = false;
    dangers_.keep(key_, danger);
}

}  // namespace noripan::omok::engine
