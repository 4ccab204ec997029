#include "base/unicode.hpp"
#include "state/handlers/handlers.hpp"

namespace noripan::handlers {

void on(GameState& state, const EditPerson& edit, Instant /*now*/) {
    if (edit.person.id != state.person) {
        state.io_requests.emplace_back(io::SavePerson{edit.person});
        return;
    }
    state.game_settings.set(own_name().to(edit.person.name));
    state.game_settings.set(own_face().to(static_cast<int>(edit.person.face)));
    state.io_requests.emplace_back(io::LoadPeople{});
}

void on(GameState& state, const SwitchPerson& chosen, Instant /*now*/) {
    if (chosen.person != state.person) {
        state.next_person = chosen.person;
    }
    go_to_page(state, Page::game);
}

void on(GameState& state, const DeletePerson& unwanted, Instant /*now*/) {
    const std::vector<Person>& all = state.people.all;
    if (unwanted.person != state.person) {
        state.io_requests.emplace_back(io::ErasePerson{unwanted.person});
    } else if (all.size() > 1) {
        state.next_person = all[all.front().id == state.person ? 1 : 0].id;
        state.erases_person = true;
    }
}

void on(GameState& state, const PeopleLoaded& loaded, Instant /*now*/) {
    state.people = loaded.people;
}

void note_players(const GameState& state, io::AddRecord& record) {
    MatchInfo& info = record.table.info;
    const AnyGame* game = record.table.game();
    if (record.table.traits().players != Players::two_people || !info.first_outcome ||
        info.source.players != GameSource{}.players) {
        return;
    }
    for (const Side side : {Side::first, Side::second}) {
        info.source.players[number_of(side)] = tidy_line(person_at(state, game, side).name);
    }
    const Side own = own_side(game, state.game_settings);
    Person rival = person_at(state, game, opponent(own));
    rival.name = tidy_line(rival.name);
    if (const auto winner = info.first_outcome->outcome.winner;
        !info.first_outcome->assisted && (!rival.id.empty() || !looks_blank(rival.name))) {
        record.duel = {
            game, rival, {winner == own ? 1 : 0, winner == opponent(own) ? 1 : 0, winner ? 0 : 1}};
    }
}

}  // namespace noripan::handlers
