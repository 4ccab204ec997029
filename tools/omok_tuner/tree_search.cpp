#include "omok_tuner/tree_search.hpp"

#include <algorithm>
#include <cmath>

#include "games/omok/solver/board/tactics.hpp"

namespace noripan::omok::tuner {

namespace {

/// Below the root, a move whose prior is further than this below the best is left out.
constexpr float widest_lag = 5;
/// Below 1, so that the network does not grow ever surer of its own habits.
constexpr float root_sharpness = 0.85F;
constexpr float curiosity = 0.8F;

}  // namespace

float TreeSearch::Node::chance() const {
    if (proof) {
        return *proof ? 1 : 0;
    }
    return total / static_cast<float>(visits);
}

std::span<TreeSearch::Node> TreeSearch::children_of(int node) {
    return std::span(nodes_).subspan(nodes_[node].first_child, nodes_[node].child_count);
}

/// Adds the likely moves that it lacks; at the root, all of them.
void TreeSearch::expand(Board& board, int node) {
    const Side mover = board.to_move();
    const Point block = allowed_point(board, opponent(mover), Threat::five);
    candidates_.clear();
    if (block != no_point) {
        candidates_.push_back({block, 0});
    } else {
        for (const Point point : answers_to_open_three(board).value_or(board.near_points())) {
            candidates_.push_back({point, 0});
        }
        evaluator_.rank(board, candidates_);
    }
    std::erase_if(candidates_, [&](Candidate move) { return !board.allows(move.point, mover); });
    if (candidates_.empty()) {
        nodes_[node].proof = false;
        return;
    }
    const float top = std::ranges::max(candidates_, {}, &Candidate::prior).prior;
    const int first = static_cast<int>(nodes_.size());
    float total = 0;
    for (const auto [move, prior] : candidates_) {
        if (node == root_ || top - prior < widest_lag) {
            const auto known = children_of(node);
            const auto same = std::ranges::find(known, move, &Node::move);
            nodes_.push_back(same == known.end() ? Node{move} : *same);
            total += nodes_.back().prior =
                std::exp((prior - top) * (node == root_ ? root_sharpness : 1));
        }
    }
    nodes_[node].first_child = first;
    nodes_[node].child_count = static_cast<int>(nodes_.size()) - first;
    for (Node& child : children_of(node)) {
        child.prior /= total;
    }
}

void TreeSearch::look_at_leaf(Board& board, int node) {
    Node& leaf = nodes_[node];
    if (const auto plain = plain_result(board)) {
        leaf.proof = is_win(plain->score);
    } else if (board.count(opponent(board.to_move()), Threat::five) > 0) {
        expand(board, node);
        visit(board, node, 1);
        return;
    } else if (FourChase(board).find_win()) {
        leaf.proof = true;
    }
    leaf.visits = 1;
    leaf.total = leaf.proof ? leaf.chance() : win_chance(evaluator_.score(board));
}

/// 0 if every move loses.
int TreeSearch::most_urgent_child(int node) {
    const Node& parent = nodes_[node];
    const float own = parent.visits > 0 ? parent.chance() : 0.5F;
    const float spread = 2 * std::sqrt(own * (1 - own)) + 0.05F;
    const float bonus = curiosity * spread * std::sqrt(static_cast<float>(parent.visits + 1));
    int best = 0;
    float most = -1;
    for (const Node& child : children_of(node)) {
        const float urgency = (child.visits > 0 ? 1 - child.chance() : own) +
                              bonus * child.prior / static_cast<float>(child.visits + 1);
        if (urgency > most && child.proof != true) {
            most = urgency;
            best = static_cast<int>(&child - nodes_.data());
        }
    }
    return best;
}

void TreeSearch::visit(Board& board, int node, int times) {
    if (nodes_[node].visits == 0 && nodes_[node].child_count == 0) {
        look_at_leaf(board, node);
        --times;
    }
    if (times > 0 && nodes_[node].child_count == 0 && !nodes_[node].proof) {
        expand(board, node);
    }
    while (times > 0 && !nodes_[node].proof) {
        const int child = most_urgent_child(node);
        if (child == 0) {
            nodes_[node].proof = false;
            break;
        }
        const Node before = nodes_[child];
        // Several at once, since most of a visit's time goes on getting there.
        const int batch = std::min(times, 1 + before.visits / 2);
        if (!before.proof) {
            board.play(before.move);
            visit(board, child, batch);
            board.undo();
        }
        const Node& after = nodes_[child];
        Node& parent = nodes_[node];
        if (after.proof == false) {
            parent.proof = true;
        } else if (after.proof && parent.visits > before.visits) {
            // What was thought of a move that loses says nothing about the others.
            parent.visits -= before.visits;
            parent.total -= static_cast<float>(before.visits) - before.total;
            parent.total = std::clamp(parent.total, 0.0F, static_cast<float>(parent.visits));
        } else {
            parent.visits += after.visits - before.visits;
            parent.total +=
                static_cast<float>(after.visits - before.visits) - after.total + before.total;
        }
        times -= batch;
    }
    nodes_[node].visits = std::max(nodes_[node].visits, 1);
}

/// Gives a few moves a try whatever the network thinks, so that it can learn what it overlooks.
void TreeSearch::unsettle_root(Random& random) {
    const auto children = children_of(root_);
    for (int lucky = 0; lucky < 6 && !children.empty(); ++lucky) {
        children[random.below(static_cast<int>(children.size()))].prior += 0.02F;
    }
}

TreeSearch::Finding TreeSearch::run(Board& board, int visits, Random& random) {
    if (const auto plain = plain_result(board)) {
        return {is_win(plain->score) ? 1.0F : 0.0F};
    }
    if (board.count(opponent(board.to_move()), Threat::five) == 0) {
        if (const auto win = FourChase(board).find_win()) {
            return {1, {{win->move, 1}}};
        }
    }
    // A loss below the root was proved with the likely moves only.
    nodes_[root_].proof.reset();
    expand(board, root_);
    unsettle_root(random);
    visit(board, root_, nodes_[root_].child_count == 1 ? 1 : visits);

    const std::optional<bool> proof = nodes_[root_].proof;
    Finding found;
    float total = 0;
    float best_chance = 0;
    float most = 0;
    for (const Node& child : children_of(root_)) {
        // A single visit shows only that a move was tried.
        float share = child.proof ? 0 : static_cast<float>(child.visits) - 0.999F;
        if (proof) {
            share = *proof ? (child.proof == false ? 1 : 0) : static_cast<float>(child.visits);
        }
        if (share > 0) {
            found.choices.push_back({child.move, share});
            total += share;
        }
        if (share > most) {
            most = share;
            best_chance = 1 - child.chance();
        }
    }
    if (found.choices.empty() && nodes_[root_].child_count > 0) {
        const int child = most_urgent_child(root_);
        found.choices.push_back(
            {nodes_[child == 0 ? nodes_[root_].first_child : child].move, total = 1});
    }
    std::ranges::stable_sort(found.choices, std::greater{}, &Choice::share);
    for (Choice& choice : found.choices) {
        choice.share /= total;
    }
    found.chance = proof ? nodes_[root_].chance() : unproven(best_chance);
    return found;
}

void TreeSearch::follow(Point move) {
    const auto children = children_of(root_);
    const auto next = std::ranges::find(children, move, &Node::move);
    nodes_.push_back(next == children.end() ? Node{move} : *next);
    root_ = static_cast<int>(nodes_.size()) - 1;
}

}  // namespace noripan::omok::tuner
