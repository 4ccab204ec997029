#include "state/game_state.hpp"

namespace noripan {

std::map<TableId, Table> first_tables() {
    std::map<TableId, Table> tables;
    for (const AnyGame* game : all_games()) {
        const TableId id = tables.size() + 1;
        tables[id] = {.match = game->start(game->usual_setup).value(), .id = id, .in_front = true};
    }
    return tables;
}

const Table& usual_table(const GameState& state, const AnyGame* game) {
    const Table* own = find_table(
        state, game, [](const Table& table) { return table.role == Role::play && table.is_own(); });
    return own != nullptr ? *own : front_table(state, game);
}

Person person_at(const GameState& state, const AnyGame* game, Side side) {
    const GameSettings& settings = state.game_settings;
    if (side == own_side(game, settings)) {
        return person_in(settings, state.person);
    }
    const Person* rival = state.people.find(settings[rival_id(game)]);
    return rival != nullptr ? *rival : Person{.name = settings[guest_name(game, settings)]};
}

std::map<std::string, std::vector<std::string>> rosters_of(const GameState& state) {
    std::map<std::string, std::vector<std::string>> rosters;
    for (const auto& [game, kept] : state.kept) {
        if (game->rosters != nullptr) {
            rosters.merge(game->rosters(kept));
        }
    }
    return rosters;
}

Setting<int> preset_set(const AnyGame* game) {
    return {std::string(game->id) + "/preset-set"};
}

Setting<int> last_level(const AnyGame* game) {
    return {std::string(game->id) + "/last-level", -1};
}

Snapshot snapshot_of(const GameState& state, const Table& table) {
    const MatchInfo& info = table.info;
    return {{table.match->size(), info.assisted, info.begun, info.paused, info.clock.running(),
             table.hint_asked_at == table.revision, table.overlays, table.tally, state.page,
             state.panel_open, state.settings},
            table.match->played()};
}

Overlays flipped_overlays(const GameState& state, bool Overlays::*overlay) {
    Overlays overlays = shown_table(state).overlays;
    overlays.*overlay = !(overlays.*overlay);
    return overlays;
}

bool can_play_from_here(const GameState& state) {
    const Table& table = shown_table(state);
    return table.role == Role::replay && !table.match->outcome().over() && table.traits().undo &&
           !state.together.is_inside();
}

bool can_bring_back(const GameState& state, const AnyGame* game) {
    return find_table(state, game,
                      [](const Table& table) { return table.role == Role::shelved; }) != nullptr;
}

const Lesson* lesson_of_hint(const Table& table) {
    const Finding& hint = table.findings[JobKind::hint];
    const Course* course = table.game()->course;
    return course != nullptr && hint.is_about(table.revision)
               ? course->find(table.match->lesson_on(hint.value))
               : nullptr;
}

bool is_open(const GameState& state, Page page) {
    return state.page == page || std::ranges::count(state.back_stack, page) > 0;
}

bool shows_board(const GameState& state) {
    return state.page == Page::game || state.page == Page::replay ||
           (state.page == Page::code && is_replaying(state));
}

bool shows_inspector(const GameState& state) {
    return shows_board(state) && shown_table(state).overlays.inspector;
}

bool takes_text(const GameState& state) {
    const Page page = state.page == Page::files ? state.back_stack.back() : state.page;
    return page == Page::game && current_table(state).traits().takes_text;
}

}  // namespace noripan
