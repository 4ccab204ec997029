#include "state/handlers/handlers.hpp"
#include "table/game_file.hpp"

namespace noripan::handlers {
namespace {

constexpr Label changed_elsewhere{
    "Another window has changed this tournament, so the last change here was not made. Look, and "
    "make it again.",
    "다른 창에서 이 대회를 바꿔서 방금 한 일은 저장하지 않았어요. 확인하고 다시 해 주세요."};
constexpr Label bout_had_help{
    "That game had help, so its result was not entered. Enter one by hand, or play again.",
    "도움을 받은 판이라 결과를 넣지 않았어요. 결과를 직접 넣거나 다시 두세요."};

void keep_tournament(GameState& state, const tournament::Tournament& event, bool erases = false) {
    ++state.tournaments.changes;
    state.io_requests.emplace_back(io::SaveTournament{event, erases});
}

}  // namespace

void load_tournaments(GameState& state) {
    state.io_requests.emplace_back(io::LoadTournaments{state.tournaments.changes});
}

void direct_room(GameState& state) {
    Together& together = state.together;
    const auto* event = state.tournaments.find(together.tournament);
    if (event != nullptr && together.is_host && together.is_inside()) {
        std::ranges::move(
            together.director.follow(state.settings.language, *event, together.status),
            std::back_inserter(state.room_requests));
    }
}

Sentence change_tournament(GameState& state, std::string_view id,
                           const tournament::Change& change) {
    const auto event = std::ranges::find(state.tournaments.all, id, &tournament::Tournament::id);
    if (event == state.tournaments.all.end()) {
        return {};
    }
    Sentence refusal = tournament::make_change(*event, change);
    if (!refusal) {
        keep_tournament(state, *event);
        direct_room(state);
    }
    return refusal;
}

void keep_bout(GameState& state, const Table& table, Instant now) {
    const auto [event, bout] = state.tournaments.bout_at(table);
    const std::tuple position(table.id, table.revision, table.info.assisted);
    if (event != nullptr && !table.info.first_outcome &&
        std::exchange(state.tournaments.last_kept, position) != position) {
        change_tournament(state, event->id,
                          tournament::PlayAtThisScreen{bout->id, bout->day.value_or(Day{}),
                                                       write_game_file(table, now)});
    }
}

void enter_bout(GameState& state, const Table& table, Instant now) {
    const auto [event, bout] = state.tournaments.bout_at(table);
    if (event == nullptr || bout->verdict != tournament::Verdict::open) {
        return;
    }
    if (table.info.assisted) {
        tell(state, {bout_had_help}, now);
        // It is kept for the result that is entered by hand.
        change_tournament(state, event->id,
                          tournament::PlayAtThisScreen{bout->id, bout->day.value_or(Day{}),
                                                       write_game_file(table, now)});
    } else {
        change_tournament(state, event->id,
                          tournament::EnterGame{bout->id, table.match->outcome().winner,
                                                write_game_file(table, now)});
    }
}

void on(GameState& state, const StartTournament& start, Instant now) {
    const auto event = tournament::set_up(start.draft, {});
    if (!event) {
        tell(state, {event.error()}, now);
        return;
    }
    state.tournaments.all.insert(state.tournaments.all.begin(), *event);
    keep_tournament(state, *event);
    on(state, ShowTournament{event->id}, now);
    if (state.together.is_host && !state.together.status.has_game_on()) {
        on(state, TakeTournamentToRoom{}, now);
    }
}

void on(GameState& state, const ShowTournament& show, Instant /*now*/) {
    forget_passing_error(state);
    state.tournaments.shown_id = show.id;
    load_tournaments(state);
    state.io_requests.emplace_back(io::LoadPeople{});
    go_to_page(state, Page::together);
    go_to_page(state, Page::tournament);
}

void on(GameState& state, const ChangeTournament& change, Instant now) {
    forget_passing_error(state);
    std::vector<std::pair<Table*, int>> bouts_here;
    for (auto& [id, table] : state.tables) {
        if (const auto [event, bout] = state.tournaments.bout_at(table);
            event != nullptr && event == state.tournaments.shown()) {
            bouts_here.emplace_back(&table, bout->id);
        }
    }
    if (const Sentence refusal =
            change_tournament(state, state.tournaments.shown_id, change.change)) {
        tell(state, {refusal}, now);
    }
    // A player may have been renamed, and a table is known by its names.
    for (const auto& [table, bout] : bouts_here) {
        if (const auto spot = state.tournaments.shown()->find(bout)) {
            table->info.source.players = state.tournaments.shown()->names_at(*spot);
        }
    }
}

void on(GameState& state, DeleteTournament /*unwanted*/, Instant /*now*/) {
    Tournaments& tournaments = state.tournaments;
    if (const auto* event = tournaments.shown()) {
        if (state.together.tournament == event->id) {
            // That stops its boards.
            change_tournament(state, event->id, tournament::SetClosed{});
            state.room_requests.emplace_back(room::Order{room::Order::Kind::lobby});
        }
        keep_tournament(state, *event, true);
        std::erase_if(tournaments.all,
                      [&](const auto& one) { return one.id == tournaments.shown_id; });
    }
}

void on(GameState& state, const PlayBoutHere& play, Instant now) {
    const auto* event = state.tournaments.shown();
    if (event == nullptr || change_tournament(state, event->id, play.bout)) {
        return;
    }
    const auto is_unfinished = [&](const Table& table) {
        const auto [its_event, bout] = state.tournaments.bout_at(table);
        return its_event == event && bout->id == play.bout.bout && !table.info.first_outcome;
    };
    if (Table* begun = find_table(state, event->game, is_unfinished)) {
        show_table(state, *begun);
        return;
    }
    const tournament::Spot spot = event->find(play.bout.bout).value();
    auto table = read_game_file(event->at(spot).bouts[spot.bout].file);
    if (!table || table->match->outcome().over()) {
        table = Table{event->game->start(event->game->read_setup(event->setup)).value()};
    }
    table->info.source.players = event->names_at(spot);
    replace_game(state, table->match, table->info, now).tally = {};
}

void on(GameState& state, TakeTournamentToRoom /*take*/, Instant now) {
    if (!state.together.is_host) {
        on(state, OpenRoom{}, now);
    }
    state.together.tournament = state.tournaments.shown_id;
    state.together.director = {};
    direct_room(state);
}

void on(GameState& state, const TournamentsLoaded& loaded, Instant /*now*/) {
    if (loaded.changes != state.tournaments.changes) {
        load_tournaments(state);
        return;
    }
    state.tournaments.all = loaded.all;
    state.tournaments.are_loaded = true;
    direct_room(state);
}

void on(GameState& state, TournamentSaved saved, Instant now) {
    if (!saved.was_current) {
        tell(state, {changed_elsewhere, Notice::Kind::lasting}, now);
        load_tournaments(state);
    }
}

}  // namespace noripan::handlers
