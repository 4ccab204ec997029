#pragma once

// What the window asks of the GroupStore.

#include "contract/scene.hpp"
#include "games/ladder/rules/saved_group.hpp"

namespace noripan::ladder {

/// As the store last reported them.
const SavedGroups& groups_in(const Stage& stage);
/// Without a group, deletes the one of that name.
void save_group(const Stage& stage, const std::string& name,
                const std::optional<SavedGroup>& group);

StoreTask load_groups();
StoreTask add_to_history(const GroupDraw& made);
/// Gives back the turns of a draw, or undoes a reset.
StoreTask give_turns_back(const GroupDraw& made);
/// Replays it from Records.
StoreTask open_past_draw(const PastDraw& draw);
/// Its reply is the draw's number.
StoreTask count_draw(const std::string& people);

}  // namespace noripan::ladder
