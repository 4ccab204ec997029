#include "store/people.hpp"

#include <algorithm>
#include <filesystem>

#include "base/parse.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/window_lock.hpp"
#include "store/database.hpp"
#include "store/preferences.hpp"
#include "store/sql.hpp"
#include "table/summary.hpp"

namespace noripan::store {
namespace {

std::string last_person_file(const std::string& home) {
    return path_in(path_in(home, "people"), "last");
}

std::vector<PersonId> people_in(const std::string& home) {
    std::vector<PersonId> ids;
    std::error_code ignored;
    for (const auto& entry :
         std::filesystem::directory_iterator(native_path(path_in(home, "people")), ignored)) {
        if (file_exists(database_path(path_text(entry.path())))) {
            ids.push_back(path_text(entry.path().filename()));
        }
    }
    std::ranges::sort(ids);
    if (ids.empty() || file_exists(database_path(home))) {
        ids.emplace(ids.begin(), first_person);
    }
    return ids;
}

void add_duels(People& people, const HeadToHead& more) {
    const auto known = std::ranges::find_if(people.head_to_head, [&](const HeadToHead& one) {
        return one.game == more.game && one.rival.id == more.rival.id &&
               one.rival.name == more.rival.name;
    });
    if (known == people.head_to_head.end()) {
        people.head_to_head.push_back(more);
        return;
    }
    known->score.first_wins += more.score.first_wins;
    known->score.second_wins += more.score.second_wins;
    known->score.draws += more.score.draws;
}

/// A game between two people is in the database of the one whose turn at the computer it was.
void read_duels(SQLite::Database& database, const PersonId& owner, const PersonId& player,
                People& people) {
    auto row = query(database,
                     "SELECT game, person, guest, sum(won), sum(lost), sum(drawn) FROM duels WHERE "
                     "? OR person = ? GROUP BY 1, 2, 3",
                     owner == player, player);
    while (row.executeStep()) {
        HeadToHead found{
            find_game(row.getColumn(0).getString()),
            {row.getColumn(1).getString(), row.getColumn(2).getString()},
            {row.getColumn(3).getInt(), row.getColumn(4).getInt(), row.getColumn(5).getInt()}};
        if (owner != player) {
            found.rival = {owner};
            std::swap(found.score.first_wins, found.score.second_wins);
        }
        add_duels(people, found);
    }
}

void read_levels(SQLite::Database& database, const AnyGame* game, People& people) {
    auto row = query(database,
                     "SELECT setup, sum(result = 'won'), sum(result = 'lost'), sum(result = "
                     "'drawn') FROM records WHERE game = ? AND NOT assisted GROUP BY setup",
                     game->id);
    while (row.executeStep()) {
        const AnySetup setup = game->read_setup(row.getColumn(0).getString());
        if (const Terms terms = setup.has_value() ? game->terms_of(setup) : Terms{};
            terms.computer) {
            Tally& score = people.against_computer[{game, terms.level}];
            score.first_wins += row.getColumn(1).getInt();
            score.second_wins += row.getColumn(2).getInt();
            score.draws += row.getColumn(3).getInt();
        }
    }
}

void read_person(SQLite::Database& database, const PersonId& player, People& people) {
    Person& person = people.all.back();
    person = person_in(game_settings_from(read_settings(database)), person.id);
    read_duels(database, person.id, player, people);
    for (const AnyGame* game : all_games()) {
        if (game->has.opponent && person.id == player) {
            read_levels(database, game, people);
        }
    }
}

bool has_window(const std::string& folder) {
    constexpr int most_windows = 64;
    const WindowLock lock(folder);
    for (int number = 0; number < most_windows; ++number) {
        if (lock.is_another_windows(number)) {
            return true;
        }
    }
    return false;
}

}  // namespace

std::string folder_of(const std::string& home, const PersonId& person) {
    return person == first_person ? home : path_in(path_in(home, "people"), person);
}

PersonId last_person(const std::string& home) {
    const std::vector<PersonId> ids = people_in(home);
    const PersonId last = read_file(last_person_file(home)).value_or("");
    return std::ranges::count(ids, last) > 0 ? last : ids.front();
}

void set_last_person(const std::string& home, const PersonId& person) {
    // If this fails, the next start opens with someone else, and nothing is lost.
    replace_file(last_person_file(home), person, Durability::passing);
}

People read_people(const std::string& home, const PersonId& player) {
    People people;
    for (const PersonId& id : people_in(home)) {
        people.all.push_back({id});
        try {
            if (const Connection database = open_for_reading(folder_of(home, id))) {
                read_person(*database, player, people);
            }
        } catch (const std::exception&) {
            // The window says what is wrong when that person is chosen.
            continue;
        }
    }
    for (HeadToHead& one : std::exchange(people.head_to_head, {})) {
        // A guest may since have become a person here.
        const Person* rival =
            one.rival.id.empty() ? people.named(one.rival.name) : people.find(one.rival.id);
        if (one.game != nullptr && (rival != nullptr || one.rival.id.empty())) {
            one.rival = rival != nullptr && rival->id != player ? *rival : one.rival;
            add_duels(people, one);
        }
    }
    return people;
}

PersonId save_person(const std::string& home, const Person& person, CalendarTime now) {
    PersonId id = person.id;
    // By the time, so that nobody inherits the duels of someone who was deleted.
    for (auto number = now.time_since_epoch().count(); id.empty(); ++number) {
        id = file_exists(folder_of(home, std::to_string(number))) ? "" : std::to_string(number);
    }
    const Connection database = open_for_writing(folder_of(home, id));
    for (const auto& [key, text] :
         {own_name().to(person.name), own_face().to(static_cast<int>(person.face))}) {
        execute(*database, "REPLACE INTO settings VALUES (?, ?)", key, text);
    }
    return id;
}

bool erase_person(const std::string& home, const PersonId& person) {
    const std::string folder = folder_of(home, person);
    if (has_window(folder)) {
        return false;
    }
    // Only the program's own files, since the data folder may hold others.
    for (const FolderEntry& entry : list_folder(folder).value_or(FolderListing{}).entries) {
        if (const std::string path = path_in(folder, entry.name); is_database_file(home, path)) {
            std::filesystem::remove(native_path(path));
        }
    }
    if (std::error_code not_empty; person != first_person) {
        std::filesystem::remove(native_path(folder), not_empty);
    }
    return true;
}

}  // namespace noripan::store
