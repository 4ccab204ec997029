#include "base/unicode.hpp"
#include "room/visit.hpp"
#include "room/words.hpp"
#include "state/handlers/handlers.hpp"

namespace noripan::handlers {
namespace {

using RoomStep = Together::Step;

/// The last room's address, name and seat, so that a window which has crashed gets its seat back.
Setting<std::string> last_seat() {
    return {"room/seat"};
}

std::string seat_key(const JoinRoom& join) {
    return percent_escape(room::read_room_url(join.address).value().authority() + '/' + join.name,
                          " ") +
           ' ';
}

/// The room and the round of the last game that was recorded. A room tells of it again after a cut.
Setting<std::string> last_recorded() {
    return {"room/recorded"};
}

void drop_table(GameState& state) {
    Together& together = state.together;
    if (const Table* table = find_table(state, together.table)) {
        show_table(state, front_table(state, table->game()));
        state.tables.erase(together.table);
    }
    together.table = 0;
    together.table_has_ended = together.has_moved = false;
    together.held_until = {};
    together.sent_at.reset();
    together.finished.reset();
}

void step_outside(GameState& state) {
    drop_table(state);
    state.together = {};
    state.room_requests.emplace_back(LeaveRoom{});
    go_to_page(state, Page::together);
}

void hear(GameState& state, const room::Seated& seated, Instant /*now*/) {
    Together& together = state.together;
    together.own_id = seated.id;
    together.is_cut_off = false;
    if (!together.is_host) {
        state.game_settings.set(last_seat().to(seat_key(together.last_try) + seated.seat));
    }
}

void hear(GameState& state, const room::RoomStatus& status, Instant now) {
    Together& together = state.together;
    const Table* table = find_table(state, together.table);
    if (table != nullptr && table->round != status.round) {
        drop_table(state);
    }
    if (state.settings.sound && together.is_inside()) {
        const bool has_podium =
            status.format == room::Format::race && status.phase == room::Phase::ended;
        if (has_podium && together.status.phase != status.phase) {
            state.sound = Sound::fanfare;
        } else if (together.is_host && status.guests() > together.status.guests()) {
            state.sound = Sound::note;
        }
    }
    for (const room::Attendee& one : status.people) {
        const room::Attendee* before = together.status.find(one.id);
        if (state.page == Page::replay && one.wants_rematch && before != nullptr &&
            !before->wants_rematch) {
            tell(state, {room::words::wants_rematch.with(one.name)}, now);
        }
    }
    if (status.tournament != together.status.tournament &&
        status.tournament != together.tournament) {
        together.tournament = status.tournament;
        together.director = {};
    }
    together.status = status;
    together.status_at = now;
    together.step = RoomStep::inside;
    direct_room(state);
}

void hear(GameState& state, const tournament::EnterGame& game, Instant /*now*/) {
    if (state.together.is_host) {
        change_tournament(state, state.together.status.tournament, game);
    }
}

Sound sound_of_news(const Table& table, const room::Sighting& seen) {
    const AnyGame* game = table.game();
    const Status status = table.match->outcome().status;
    if (seen.held > Millis{} || status == Status::lost) {
        return game->losing_sound;
    }
    if (status != Status::playing) {
        return status == Status::won ? Sound::win : Sound::finish;
    }
    // A view does not say what the move was, so it sounds like the game's usual one.
    const AnyMove usual = game->read_move(game->sample_move);
    return game->sound_of != nullptr && usual.has_value() ? game->sound_of(usual) : Sound::move;
}

void hear(GameState& state, const room::Sighting& seen, Instant now) {
    Together& together = state.together;
    Table news = seen.table.value();
    Table* table = find_table(state, together.table);
    if (!together.is_inside() || news.game() != together.status.game) {
        return;
    }
    news.info.practice = together.status.practice;
    if (table == nullptr || table->round != news.round ||
        table->match->terms.setup != news.match->terms.setup || table->game() != news.game()) {
        drop_table(state);
        together.table = add_table(state, std::move(news)).id;
        if (state.page == Page::tournament) {
            go_to_page(state, Page::together);
        }
    } else {
        if (table->revision != news.revision && state.settings.sound) {
            state.sound = sound_of_news(news, seen);
        }
        news.id = table->id;
        news.overlays = table->overlays;
        news.findings[JobKind::analysis] = table->findings[JobKind::analysis];
        *table = std::move(news);
    }
    together.table_has_ended = seen.is_last;
    together.held_until = now + seen.held;
    together.sent_at.reset();
    together.was_cut_short = seen.was_cut_short;
}

/// A host could send any game, so only the kinds that rooms play are recorded.
bool is_a_rooms_game(const Table& table) {
    const Players players = table.traits().players;
    return players == Players::one
               ? table.match->terms.category.ends_with("-race")
               : players != Players::person_and_computer && !table.traits().advises;
}

void hear(GameState& state, const room::Finished& finished, Instant /*now*/) {
    Together& together = state.together;
    const Table* seen = find_table(state, together.table);
    Table whole = finished.table;
    if (seen == nullptr || seen->round != finished.round || seen->game() != whole.game() ||
        !is_a_rooms_game(whole)) {
        return;
    }
    MatchInfo& info = whole.info;
    // A duel that was given up has a winner, although its moves do not show that.
    const bool was_given_up =
        whole.traits().players == Players::two_people && seen->match->outcome().winner;
    const Outcome outcome =
        was_given_up ? Outcome{Status::won, seen->match->outcome().winner} : whole.match->outcome();
    info.seed.reset();
    info.begun = true;
    if (outcome.over()) {
        info.first_outcome = {outcome, info.clock.elapsed({}), info.assisted};
    }
    together.finished = whole;

    const std::string key = fmt::format("{} {}", together.status.id, finished.round);
    const bool took_part = together.own_seat() > 0 ||
                           (together.is_host && together.status.format == room::Format::draw);
    const bool was_against_own_bot =
        together.bot != nullptr && together.status.format == room::Format::duel &&
        std::ranges::any_of(together.status.people,
                            [](const room::Attendee& one) { return one.is_bot && one.seat > 0; });
    if (!took_part || was_against_own_bot || state.game_settings[last_recorded()] == key ||
        (!together.is_host && !together.has_moved && ++together.records_without_a_move > 3)) {
        return;
    }
    state.game_settings.set(last_recorded().to(key));
    io::AddRecord record{whole};
    if (const Viewer own = seen->viewer(); own && outcome.over() && !info.assisted) {
        const Viewer winner = outcome.winner;
        record.duel = {
            whole.game(),
            {.name = excerpt(tidy_line(info.source.players[number_of(opponent(*own))]), 30)},
            {winner == own ? 1 : 0, winner == opponent(*own) ? 1 : 0, winner ? 0 : 1}};
    }
    state.io_requests.emplace_back(std::move(record));
}

void hear(GameState& state, const room::Refused& refused, Instant now) {
    const Sentence why = Phrase<std::string>{"{}", "{}"}.with(refused.why);
    if (Table* table = find_table(state, state.together.table);
        table != nullptr && refused.was_move) {
        table->refusal = why;
        state.together.sent_at.reset();
    } else {
        tell(state, {why}, now);
    }
}

void hear(GameState& state, room::Interrupted /*cut*/, Instant /*now*/) {
    state.together.is_cut_off = true;
}

void hear(GameState& state, const room::Parted& parted, Instant /*now*/) {
    Together& together = state.together;
    if (parted.room_closed && together.status.phase == room::Phase::ended) {
        together.is_closed = true;
        state.room_requests.emplace_back(LeaveRoom{});
        return;
    }
    const bool was_trying = together.step == RoomStep::entering && !together.is_host;
    const JoinRoom tried = together.last_try;
    step_outside(state);
    together.failure = parted.why;
    if (was_trying) {
        together.step = RoomStep::looking;
        together.last_try = tried;
        state.room_requests.emplace_back(LookForRooms{});
    }
}

}  // namespace

void on(GameState& state, const OpenRoom& open, Instant /*now*/) {
    step_outside(state);
    state.together = {.step = RoomStep::entering, .is_host = true};
    state.stranded_rooms.clear();
    state.room_requests.emplace_back(open);
}

void on(GameState& state, LookForRooms look, Instant /*now*/) {
    step_outside(state);
    state.together.step = RoomStep::looking;
    state.room_requests.emplace_back(look);
}

void on(GameState& state, const JoinRoom& join, Instant /*now*/) {
    const auto url = room::read_room_url(join.address);
    const std::string key = url && join.code.empty() ? url->fragment : join.code;
    if (state.together.step != RoomStep::looking) {
        step_outside(state);
    }
    state.together.last_try = join;
    state.together.failure = url ? Sentence() : url.error();
    if (!url || key.empty()) {
        state.together.step = RoomStep::looking;
        return;
    }
    const Person person = person_in(state.game_settings, state.person);
    room::Hello hello{.name = looks_blank(join.name) ? person.name : join.name,
                      .face = person.face,
                      .language = state.settings.language};
    hello.use_key(key);
    if (const std::string last = state.game_settings[last_seat()];
        last.starts_with(seat_key(join))) {
        hello.seat = last.substr(seat_key(join).size());
    }
    state.together.step = RoomStep::entering;
    state.together.link = *url;
    state.together.link.fragment = key;
    state.room_requests.emplace_back(EnterRoom{*url, hello});
}

void on(GameState& state, LeaveRoom /*leave*/, Instant /*now*/) {
    if (state.together.is_inside() && !state.together.is_host) {
        state.room_requests.emplace_back(room::Order{room::Order::Kind::leave, 1});
    }
    step_outside(state);
}

void on(GameState& state, const room::Order& order, Instant /*now*/) {
    forget_passing_error(state);
    state.room_requests.emplace_back(order);
}

void on(GameState& state, const RoomOpened& opened, Instant /*now*/) {
    state.together.urls = opened.urls;
}

void on(GameState& state, const RoomsFound& found, Instant /*now*/) {
    state.together.nearby = found.nearby;
}

void on(GameState& state, const RoomsStranded& stranded, Instant /*now*/) {
    state.stranded_rooms = stranded.ports;
}

void on(GameState& state, const RoomNews& news, Instant now) {
    if (state.together.step >= RoomStep::entering) {
        std::visit([&](const auto& one) { hear(state, one, now); }, news.news);
    }
}

void send_move(GameState& state, Table& table, const AnyMove& move, Instant now) {
    Together& together = state.together;
    if (together.own_seat() > 0 && !together.table_has_ended && now >= together.held_until &&
        table.seat(table.match->situation().to_move) != Seat::linked) {
        together.has_moved = true;
        together.sent_at = together.sent_at.value_or(now);
        table.refusal = {};
        state.room_requests.emplace_back(
            room::Order{room::Order::Kind::move, 0, table.game()->write_move(move)});
    }
}

void settle_room(GameState& state, Instant now) {
    Together& together = state.together;
    if (!together.is_inside()) {
        if (together.step != RoomStep::outside && state.page != Page::together) {
            together = {};
            state.room_requests.emplace_back(LeaveRoom{});
        }
        return;
    }
    if ((state.page == Page::replay || state.page == Page::files) &&
        !together.status.is_under_way()) {
        return;
    }
    if (together.status.phase == room::Phase::lobby) {
        const bool has_played = together.table != 0;
        drop_table(state);
        if (has_played && together.is_host && !together.tournament.empty()) {
            on(state, ShowTournament{together.tournament}, now);
        }
    }
    Table* table = find_table(state, together.table);
    const bool plays_here = state.page == Page::game && table == nullptr &&
                            state.tournaments.bout_at(current_table(state)).first != nullptr;
    if (together.is_host &&
        (state.page == Page::tournament || (plays_here && !together.tournament.empty()))) {
        return;
    }
    if (table != nullptr && (state.current != table->id || is_replaying(state))) {
        show_table(state, *table);
    }
    // A racer who has finished has the solution on their board, and neighbours.
    const bool shows_table =
        table != nullptr &&
        (!together.table_has_ended ||
         (together.status.format != room::Format::race && !together.was_cut_short));
    go_to_page(state, shows_table ? Page::game : Page::together);
}

}  // namespace noripan::handlers
