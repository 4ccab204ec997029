#pragma once

#include <optional>

#include "games/omok/solver/forced_wins/four_search.hpp"
#include "games/omok/solver/forced_wins/line_store.hpp"

namespace noripan::omok::engine {

/// A depth-first proof-number search for a win by threats. A threat is any move after which a
/// chain of fours would win if the defender passed: a four, a three or a quiet move.
class ThreatSearch {
public:
    /// Every search is of the position that the board has now, in which the side to move has no
    /// five to make.
    ThreatSearch(Board& board, FourSearch& fours, Effort& effort);

    /// A line of so many plies at most, up to the four that cannot be stopped. It goes on from
    /// what earlier calls learnt, so the limit must not rise from one to the next.
    std::optional<std::vector<Point>> find(int plies);
    /// Whether its memory has run out.
    bool is_full() const { return lines_.is_full(); }

private:
    static constexpr int out_of_reach = 1 << 29;

    /// How many more positions it would take to show that the side to move gets its way, or not.
    struct Numbers {
        int to_succeed = 1;
        int to_fail = 1;
    };

    struct Node {
        Numbers numbers;
        /// Once the attacker is known to win.
        LineStore::Handle line;
        std::uint32_t work = 0;
    };

    struct Child {
        Point move;
        Node node;
    };

    /// The chain that the attacker threatens.
    struct Danger {
        LineStore::Handle chain;
        WeakPoints weak;
        std::uint32_t work = 0;
    };

    static constexpr Numbers success{0, out_of_reach};
    static constexpr Numbers failure{out_of_reach, 0};

    bool must_stop() const { return effort_->must_stop() || is_full(); }
    Child child_by(Point move, Numbers guess) const;
    Node visit(Numbers limits);
    Node attack(Numbers limits);
    Node defend(Numbers limits);
    Node answer(const Danger& danger, Numbers limits);
    Node explore(std::span<Child> children, Numbers limits);
    Node sum_up(std::span<const Child> children, Numbers numbers);
    std::optional<Danger> find_danger();
    bool chain_wins_after(Point move, const Danger& danger);
    void try_distant_defences(Danger& danger);

    Board* board_;
    FourSearch* fours_;
    Effort* effort_;
    Side attacker_;
    /// Of the moves since the start. Unlike the board's, it is known before a move is played.
    std::uint64_t key_ = 1;
    int plies_left_ = 0;
    LineStore lines_;
    GrowingTable<Node> nodes_{std::size_t{1} << 19};
    GrowingTable<Danger> dangers_{std::size_t{1} << 16};
};

}  // namespace noripan::omok::engine
