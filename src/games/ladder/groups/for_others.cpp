#include "games/ladder/groups/for_others.hpp"

#include "games/ladder/formats/name_list.hpp"
#include "games/ladder/rules/game.hpp"
#include "table/game_file.hpp"

namespace noripan::ladder {

std::map<std::string, std::vector<std::string>> rosters_in(const std::any& kept) {
    std::map<std::string, std::vector<std::string>> rosters;
    for (const auto& [name, group] : std::any_cast<const SavedGroups&>(kept)) {
        const auto list = read_name_list(group.names);
        if (const Reading* way =
                list ? list->find(list->find(group.column) != nullptr ? group.column : "")
                     : nullptr) {
            rosters[name] =
                gather(corrected(roster_of(list->table, *way), read_corrections(group.corrections)),
                       {})
                    .names;
        }
    }
    return rosters;
}

DrawnOrder draw_order(const std::vector<std::string>& names, const Seed& seed) {
    Group group{names};
    while (group.results.size() < names.size()) {
        group.results.push_back(std::to_string(group.results.size() + 1));
    }
    Random random(seed);
    const Move dealt = Game::deal(Game::start({group}).value(), random);
    const auto& hidden = std::get<Hidden>(dealt);
    DrawnOrder order;
    for (const int end : arrivals(hidden.ladder)) {
        order.places.push_back(hidden.order[end]);
    }
    const TranscriptOf<Game> draw{{group}, {{dealt}, {Trace{}}}};
    order.file = write_game_file({find_game(Game::id)->match_of(as_any(draw)), {.seed = seed}}, {});
    return order;
}

}  // namespace noripan::ladder
