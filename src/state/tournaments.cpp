#include "state/tournaments.hpp"

namespace noripan {

std::pair<const tournament::Tournament*, const tournament::Bout*> Tournaments::bout_at(
    const Table& table) const {
    // A table is saved with its players' names, so it is known by them after a restart too.
    const auto& names = table.info.source.players;
    std::pair<const tournament::Tournament*, const tournament::Bout*> found;
    for (const tournament::Tournament& event : all) {
        if (!table.is_own() || names[0].empty() || event.rounds.empty() ||
            event.game != table.game() || event.setup != table.match->terms.setup) {
            continue;
        }
        for (const tournament::Pairing& pairing : event.rounds.back()) {
            for (std::size_t place = 0; place < pairing.bouts.size(); ++place) {
                const tournament::Bout& bout = pairing.bouts[place];
                const auto [one, other] = pairing.sides(place);
                if (bout.at_this_screen &&
                    names == std::array{event.players[one].name, event.players[other].name} &&
                    (found.first == nullptr || event.id == shown_id)) {
                    found = {&event, &bout};
                }
            }
        }
    }
    return found;
}

}  // namespace noripan
