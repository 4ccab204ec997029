#include "tournament/matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace noripan::tournament {

std::vector<std::pair<int, int>> best_matching(int people,
                                               const std::vector<PossiblePair>& possible) {
    using Graph = lemon::SmartGraph;
    Graph graph;
    for (int person = 0; person < people; ++person) {
        graph.addNode();
    }
    Graph::EdgeMap<std::int64_t> worths(graph);
    for (const PossiblePair& pair : possible) {
        worths[graph.addEdge(Graph::nodeFromId(pair.one), Graph::nodeFromId(pair.other))] =
            pair.worth;
    }
    lemon::MaxWeightedMatching<Graph, Graph::EdgeMap<std::int64_t>> matching(graph, worths);
    matching.run();
    std::vector<std::pair<int, int>> pairs;
    for (int person = 0; person < people; ++person) {
        // One without a mate has the id -1.
        if (const int mate = Graph::id(matching.mate(Graph::nodeFromId(person))); mate > person) {
            pairs.emplace_back(person, mate);
        }
    }
    return pairs;
}

}  // namespace noripan::tournament
