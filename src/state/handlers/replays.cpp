#include "os/files.hpp"
#include "state/handlers/handlers.hpp"
#include "state/people.hpp"
#include "state/secrecy.hpp"

namespace noripan::handlers {
namespace {

void seek(Table& table, std::size_t steps) {
    steps = std::min(steps, table.match->size());
    table.match->go_to(steps);
    table.info.clock = Stopwatch(steps > 0 ? table.match->step(steps - 1).time : Millis{});
    ++table.revision;
}

void show_replay(GameState& state, Table replay) {
    go_to_page(state, Page::replay);
    add_replay(state, std::move(replay));
}

/// Other programs' records say who played. Our own files name only those whom a record named.
void name_players(const GameState& state, Table& table, std::string_view extension) {
    const AnyGame* game = table.game();
    auto& players = table.info.source.players;
    if (!game->has.opponent || std::ranges::count(game->export_extensions, extension) == 0 ||
        table.role == Role::replay || !players[0].empty() || !players[1].empty()) {
        return;
    }
    for (const Side side : {Side::first, Side::second}) {
        if (!table.match->terms.computer) {
            players[number_of(side)] = person_at(state, game, side).name;
        } else if (table.seat(side) == Seat::computer) {
            players[number_of(side)] = "Noripan";
        }
    }
}

}  // namespace

void add_replay(GameState& state, Table replay) {
    replay.info.paused = false;
    replay.match->forget_undone();
    seek(replay, replay.match->size());
    secrecy::note_replay(state, replay);
    if (is_replaying(state)) {
        state.tables.erase(state.shown);
    }
    state.shown = add_table(state, std::move(replay)).id;
}

void on(GameState& state, const OpenGame& open, Instant now) {
    secrecy::note_opened(state, open.table);
    const AnyGame* game = open.table.game();
    Cloned<AnyMatch> match =
        open.setup_guessed
            ? game->match_of(game->adapt(*open.table.match, front_table(state, game).match->setup))
            : open.table.match;
    if ((open.replay || match->outcome().over()) && !match->terms.traits.document) {
        show_replay(state, {std::move(match), open.table.info, Role::replay});
    } else {
        replace_game(state, std::move(match), secrecy::for_known_game(open.table.info), now);
    }
    state.notice.reset();
}

void on(GameState& state, const PastedText& pasted, Instant /*now*/) {
    if (Table& table = current_table(state); takes_text(state)) {
        show_table(state, table);
        const Revision last = std::exchange(table.pasted_text, pasted).revision;
        table.pasted_text.revision = last + 1;
    }
}

void on(GameState& state, const ExportGame& exported, Instant now) {
    Table copy = secrecy::for_export(state);
    if (copy.role == Role::replay) {
        seek(copy, copy.match->size());
    }
    copy.info.clock.set_running(false, now);
    if (exported.to) {
        name_players(state, copy, extension_of(exported.to->path));
    }
    const auto given_away = secrecy::given_away_by_export(state);
    state.io_requests.emplace_back(io::ExportGame{std::move(copy), exported.to, given_away});
    (exported.to ? secrecy::note_exporting : secrecy::note_exported)(state, given_away);
}

void on(GameState& state, StartReplay start, Instant now) {
    const std::optional<Table>& from_room = state.together.finished;
    if (const Table& table = from_room ? *from_room : current_table(state);
        from_room || (table.takes_moves() && table.match->outcome().over())) {
        show_replay(state, {table.match, table.info, Role::replay});
        on(state, SeekReplay{start.steps}, now);
    }
}

void on(GameState& state, SeekReplay seek_to, Instant /*now*/) {
    if (Table& table = shown_table(state); table.role == Role::replay) {
        seek(table, seek_to.steps);
        // Nobody ever saw the moment before a deal.
        if (table.match->turn() == Turn::dealer) {
            seek(table, seek_to.steps + 1);
        }
    }
}

void on(GameState& state, PlayFromHere /*play*/, Instant now) {
    if (can_play_from_here(state)) {
        Cloned<AnyMatch> match = shown_table(state).match;
        match->forget_undone();
        replace_game(state, std::move(match), secrecy::for_known_game(shown_table(state).info),
                     now);
    }
}

}  // namespace noripan::handlers
