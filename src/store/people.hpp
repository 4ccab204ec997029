// Each person has a database: the first in the data folder, which is called `home` here, and the
// others in people/ID. So there is no list of people that could disagree with their data.
#pragma once

#include <string>
#include <vector>

#include "base/date.hpp"
#include "state/people.hpp"

namespace noripan::store {

std::string folder_of(const std::string& home, const PersonId& person);

/// Whom the window opens with.
PersonId last_person(const std::string& home);
void set_last_person(const std::string& home, const PersonId& person);

/// Everyone, and how `player` stands against them and against the computer. A person whose database
/// cannot be read is listed without a name.
People read_people(const std::string& home, const PersonId& player);

/// Gives a new person an id, and returns it. It throws if the disk refuses.
PersonId save_person(const std::string& home, const Person& person, CalendarTime now);
/// False if a window has their data open. It throws if the disk refuses.
bool erase_person(const std::string& home, const PersonId& person);

}  // namespace noripan::store
