#include <fmt/format.h>

#include "state/handlers/handlers.hpp"
#include "state/people.hpp"
#include "state/secrecy.hpp"

namespace noripan::handlers {
namespace {

constexpr std::size_t most_shelved = 4;

Role role_in_play(const Table& table) {
    if (table.traits().document) {
        return Role::document;
    }
    return challenge_of(table.info.seed, table.game()).empty() ? Role::play : Role::challenge;
}

/// The id is a copy, since it may be that of the table which goes.
void remove_table(GameState& state, TableId id) {
    state.tables.erase(id);
}

/// The next to come back is last.
std::vector<Table*> shelf_of(GameState& state, const AnyGame* game) {
    std::vector<Table*> shelf;
    for (auto& [id, table] : state.tables) {
        if (table.role == Role::shelved && table.game() == game) {
            shelf.push_back(&table);
        }
    }
    std::ranges::sort(shelf, {}, &Table::shelf_place);
    return shelf;
}

Table for_the_record(const Table& table, Instant now) {
    Table copy{table.match, table.info};
    copy.id = table.id;
    copy.info.clock.set_running(false, now);
    copy.match->forget_undone();
    return copy;
}

bool is_between_people(const Table& table) {
    return table.traits().players == Players::two_people;
}

std::string series_text(const Tally& score, std::string_view setup) {
    return fmt::format("{} {} {} {}", score.first_wins, score.second_wins, score.draws, setup);
}

/// Leaves the setup.
Tally take_score(std::string_view& series) {
    const auto count = [&] { return parse_count(take_word(series)).value_or(0); };
    return {count(), count(), count()};
}

/// The running score of two people belongs to them, so it waits while they play another setup.
void hand_score_on(GameSettings& settings, const Table& left, Table& next) {
    const std::string& setup = next.match->terms.setup;
    if (setup == left.match->terms.setup) {
        next.tally = left.tally;
        return;
    }
    const auto& series = left.series_to_resume;
    if (series && setup == left.game()->terms_of(series->setup).setup) {
        next.tally = series->score;
    }
    const Setting waiting = waiting_score(next.game());
    const std::string text = settings[waiting];
    std::string_view rest = text;
    if (const Tally kept = take_score(rest); is_between_people(next) && rest == setup) {
        next.tally = kept;
        settings.set(waiting.to(""));
    }
    if (is_between_people(left) && left.tally != Tally{} && !series) {
        settings.set(waiting.to(series_text(left.tally, left.match->terms.setup)));
    }
}

/// The setup of a second try, a bar, and the series that it interrupts.
Setting<std::string> interrupted_series(const AnyGame* game) {
    return {std::string(game->id) + "/series"};
}

std::optional<GameSeries> stored_series(const GameSettings& settings, const Table& table) {
    const std::string text = settings[interrupted_series(table.game())];
    const std::string start = table.match->terms.setup + '|';
    if (!text.starts_with(start)) {
        return std::nullopt;
    }
    std::string_view rest = std::string_view(text).substr(start.size());
    const Tally score = take_score(rest);
    const AnySetup setup = table.game()->read_setup(rest);
    return setup.has_value() ? std::optional(GameSeries{setup, score}) : std::nullopt;
}

/// Takes a table off the shelf and shows it. The one that gives way counts as abandoned if it was
/// under way, and goes to the shelf's near or far end.
void take_from_shelf(GameState& state, Table& next, bool to_far_end, Instant now) {
    const Role role = role_in_play(next);
    Table* left = &front_table(state, next.game());
    if ((role == Role::play) != (left->role == Role::play)) {
        left = parked_table(state, next.game());
    }
    next.role = role;
    // What is put in a document is worth bringing back.
    next.info.begun |= role == Role::document && next.match->size() > 0;
    show_table(state, next);
    if (left == nullptr) {
        return;
    }
    if (next.game()->has.opponent) {
        hand_score_on(state.game_settings, *left, next);
    }
    left->info.clock.set_running(false, now);
    left->role = Role::shelved;
    left->shelf_place = to_far_end ? shelf_of(state, next.game()).front()->shelf_place - 1
                                   : shelf_of(state, next.game()).back()->shelf_place + 1;
    if (left->info.is_under_way()) {
        record_game(state, *left, now);
    } else if (left->info.first_outcome || !left->match->is_worth_shelving()) {
        remove_table(state, left->id);
    }
}

/// What the bar and the start card offer next time, whatever is played in between.
void remember_choices(GameSettings& settings, const Table& table) {
    const Terms& terms = table.match->terms;
    for (int set = 0; const auto& presets : table.game()->about.preset_sets) {
        if (table.role == Role::play && std::ranges::count(presets, terms.preset) > 0 &&
            settings[preset_set(table.game())] != set) {
            settings.set(preset_set(table.game()).to(set));
        }
        ++set;
    }
    if (terms.computer) {
        settings.set(last_level(table.game()).to(terms.level));
    }
}

void bring_back(GameState& state, Table& table, Instant now) {
    Table as_recorded = for_the_record(table, now);
    secrecy::note_brought_back(table);
    table.standing_asked.reset();
    // Its old hint expires, and other windows hear of an aid again.
    ++table.revision;
    // The game that gives way goes to the far end, so that each press brings another back.
    take_from_shelf(state, table, true, now);
    if (as_recorded.info.begun && as_recorded.traits().recorded) {
        state.io_requests.emplace_back(io::WithdrawRecord{std::move(as_recorded)});
    }
}

}  // namespace

Table& add_table(GameState& state, Table table) {
    table.id = ++state.last_id;
    return state.tables[state.last_id] = std::move(table);
}

Table& replace_game(GameState& state, Cloned<AnyMatch> match, const MatchInfo& info, Instant now) {
    Table& table = add_table(state, {std::move(match), info, Role::shelved});
    take_from_shelf(state, table, false, now);
    remember_choices(state.game_settings, table);
    if (const std::vector shelf = shelf_of(state, table.game()); shelf.size() > most_shelved) {
        remove_table(state, shelf.front()->id);
    }
    return table;
}

void set_series_to_resume(GameState& state, Table& table, std::optional<GameSeries> series) {
    const Setting stored = interrupted_series(table.game());
    if (series) {
        const std::string setup = table.game()->terms_of(series->setup).setup;
        state.game_settings.set(
            stored.to(table.match->terms.setup + '|' + series_text(series->score, setup)));
    } else if (stored_series(state.game_settings, table)) {
        state.game_settings.set(stored.to(""));
    }
    table.series_to_resume = std::move(series);
}

void record_game(GameState& state, const Table& table, Instant now) {
    if (table.traits().recorded) {
        io::AddRecord record{for_the_record(table, now)};
        note_players(state, record);
        state.io_requests.emplace_back(std::move(record));
    }
}

void forget_score(GameState& state, const AnyGame* game) {
    for (auto& [id, table] : state.tables) {
        table.tally = table.game() == game && is_between_people(table) ? Tally{} : table.tally;
    }
    state.game_settings.set(waiting_score(game).to(""));
}

void on(GameState& state, const Restore& restore, Instant /*now*/) {
    for (const Table& saved : restore.tables) {
        if (saved.in_front) {
            remove_table(state, front_table(state, saved.game()).id);
        }
        Table& table = add_table(state, saved);
        table.role = role_in_play(table);
        table.series_to_resume = stored_series(restore.game_settings, table);
        table.info.waiting = table.match->situation().clock_runs;
        table.info.paused |= table.info.waiting && table.info.begun;
        // It may be a tournament's game.
        if (!table.info.source.players[0].empty()) {
            load_tournaments(state);
        }
    }
    state.current = state.shown = front_table(state, all_games().front()).id;
    state.played_dailies = restore.played_dailies;
    state.game_settings = restore.game_settings;
    state.kept = restore.kept;
    state.learning = restore.learning;
}

void on(GameState& state, const AddTable& added, Instant /*now*/) {
    add_table(state, added.table);
}

void on(GameState& state, ShowTable show, Instant now) {
    Table* table = find_table(state, show.table);
    if (table != nullptr && table->role == Role::shelved) {
        bring_back(state, *table, now);
    } else if (table != nullptr && table->takes_moves()) {
        show_table(state, *table);
    }
}

void on(GameState& state, BringBack /*bring*/, Instant now) {
    if (const std::vector shelf = shelf_of(state, current_table(state).game()); !shelf.empty()) {
        bring_back(state, *shelf.back(), now);
    }
}

void on(GameState& state, RecordWithdrawn withdrawn, Instant /*now*/) {
    if (withdrawn.was_watched) {
        secrecy::note_seen(state, withdrawn.table);
    }
}

}  // namespace noripan::handlers
