#pragma once

// The people of this computer, and two who share the window. Each has a database of their own.

#include <map>
#include <vector>

#include "base/unicode.hpp"
#include "contract/scene.hpp"
#include "table/any_game.hpp"

namespace noripan {

/// The name of their folder, but for the first, whose data is in the data folder itself.
using PersonId = std::string;
inline constexpr std::string_view first_person = "first";

struct Person {
    /// Empty for a guest.
    PersonId id;
    /// It may be blank.
    std::string name;
    Portrait face = Portrait::guest;
};

/// How the player stands against someone in one game. The first wins are the player's.
struct HeadToHead {
    const AnyGame* game = nullptr;
    Person rival;
    Tally score;
};

struct People {
    /// In the order in which they came.
    std::vector<Person> all;
    std::vector<HeadToHead> head_to_head;
    /// By level. The first wins are the player's.
    std::map<std::pair<const AnyGame*, int>, Tally> against_computer;

    /// From 1, for whoever has no name. A guest comes after everyone.
    int number_of(const Person& person) const {
        const auto place = std::ranges::find(all, person.id, &Person::id) - all.begin();
        return person.id.empty() ? std::max(static_cast<int>(place), 1) + 1
                                 : static_cast<int>(place) + 1;
    }

    /// Case and spacing make no other name. Null for a blank one.
    const Person* named(std::string_view name) const {
        const auto plain = [](std::string_view text) { return ascii_lower(tidy_line(text)); };
        const auto found = std::ranges::find_if(
            all, [&](const Person& one) { return plain(one.name) == plain(name); });
        return found != all.end() && !looks_blank(name) ? &*found : nullptr;
    }

    const Person* find(const PersonId& id) const {
        const auto found = std::ranges::find(all, id, &Person::id);
        return found != all.end() ? &*found : nullptr;
    }
};

inline Setting<std::string> own_name() {
    return {"players/1"};
}

inline Setting<int> own_face() {
    return {"players/face"};
}

/// Who plays a game beside them: the id of a person or, with none, a guest of that name.
inline Setting<std::string> rival_id(const AnyGame* game) {
    return {std::string(game->id) + "/rival"};
}

inline Setting<std::string> guest_name(const AnyGame* game, const GameSettings& settings) {
    // Database 4 has one name for all games.
    return {std::string(game->id) + "/guest", settings[Setting<std::string>{"players/2"}]};
}

inline Person person_in(const GameSettings& settings, const PersonId& id) {
    return {id, settings[own_name()],
            static_cast<Portrait>(settings[own_face()] % people_portraits)};
}

inline Setting<bool> sides_swapped(const AnyGame* game) {
    return {std::string(game->id) + "/swapped"};
}

/// Their running score while another setup is being played: three counts, and their setup.
inline Setting<std::string> waiting_score(const AnyGame* game) {
    return {std::string(game->id) + "/score"};
}

/// The player's side in a game between two people.
inline Side own_side(const AnyGame* game, const GameSettings& settings) {
    return settings[sides_swapped(game)] ? Side::second : Side::first;
}

}  // namespace noripan
