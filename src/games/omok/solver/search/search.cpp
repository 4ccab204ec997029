#include "games/omok/solver/search/search.hpp"

#include <algorithm>
#include <system_error>
#include <thread>

#include "os/cores.hpp"

namespace noripan::omok::engine {
namespace {

/// A proof outweighs any guess, and a deeper guess a shallower one.
bool tells_more(const SearchResult& one, const SearchResult& other) {
    if (is_win(one.score) || is_win(other.score)) {
        return one.score > other.score;
    }
    return is_loss(one.score) != is_loss(other.score) ? is_loss(one.score)
                                                      : one.depth > other.depth;
}

}  // namespace

int usable_threads(std::int64_t wanted) {
    return static_cast<int>(
        std::clamp<std::int64_t>(wanted, 1, std::min(core_count(), most_threads)));
}

Search::Search(const Network& network, std::size_t memory_bytes, int threads,
               const Selectivity& selectivity)
    : table_(std::make_unique<TranspositionTable>(memory_bytes / 2)) {
    searchers_.reserve(threads);
    while (std::ssize(searchers_) < threads) {
        searchers_.emplace_back(network, memory_bytes / 2 / threads, *table_, selectivity);
    }
}

void Search::fear_forced_fouls() {
    std::ranges::for_each(searchers_, &AlphaBeta::fear_forced_fouls);
}

SearchResult Search::run(Board& board, Budget budget, Forced forced) {
    table_->grow_older();
    std::vector<SearchResult> helpers_found(searchers_.size() - 1);
    std::vector<std::jthread> helpers;
    const auto start_helpers = [&] {
        try {
            for (SearchResult& found : helpers_found) {
                AlphaBeta& searcher = searchers_[helpers.size() + 1];
                helpers.emplace_back(
                    [&found, &searcher, forced, own = board](std::stop_token stop) mutable {
                        found = searcher.run(own, Budget(std::move(stop)), forced);
                    });
            }
        } catch (const std::system_error&) {
            // The search goes on with the threads that the system allows.
        }
    };
    // Starting them would only slow a short search.
    SearchResult best = searchers_.front().run(board, std::move(budget), forced, start_helpers);
    std::ranges::for_each(helpers, &std::jthread::request_stop);
    helpers.clear();

    std::int64_t nodes = best.nodes;
    for (const SearchResult& found : helpers_found) {
        nodes += found.nodes;
        best = tells_more(found, best) ? found : best;
    }
    best.nodes = nodes;
    return best;
}

}  // namespace noripan::omok::engine
