#include "state/handle.hpp"

#include <cassert>

#include "base/overloaded.hpp"
#include "state/handlers/handlers.hpp"
#include "state/secrecy.hpp"

namespace noripan {
namespace {

std::optional<Deed> deed_of(const Action& action) {
    using Named = std::optional<Deed>;
    return std::visit(Overloaded{[](const Play&) -> Named { return Deed::move; },
                                 [](const JobDone&) -> Named { return Deed::move; },
                                 [](const TimePassed&) -> Named { return Deed::move; },
                                 [](const Undo&) -> Named { return Deed::undo; },
                                 [](const Redo&) -> Named { return Deed::redo; },
                                 [](const AskHint&) -> Named { return Deed::hint; },
                                 [](const SetPaused&) -> Named { return Deed::pause; },
                                 [](const SetOverlays&) -> Named { return Deed::overlays; },
                                 [](const SetPanel&) -> Named { return Deed::panel; },
                                 [](const ChangeSettings&) -> Named { return Deed::settings; },
                                 [](const auto&) { return Named(); }},
                      action);
}

/// Lists an action that has changed a table, or that the rules refused.
void log_action(GameState& state, const Table& table, const Action& action, LoggedAction logged,
                TableId table_before) {
    const Snapshot& before = logged.before;
    const Snapshot& after = logged.after = snapshot_of(state, table);
    const std::optional<Deed> deed = deed_of(action);
    const auto* play = std::get_if<Play>(&action);
    if (table.id != table_before) {
        logged.deed = Deed::new_game;
        logged.before = after;
    } else if (play != nullptr && play->table.value_or(table.id) == table.id && table.refusal) {
        logged.deed = Deed::refused_move;
        logged.refusal = table.refusal;
    } else if (after.kept < before.kept) {
        logged.deed = Deed::undo;
    } else if (after.switches.page != before.switches.page) {
        logged.deed = Deed::page;
    } else if (deed && (after.kept != before.kept ||
                        (deed != Deed::move && after.switches != before.switches))) {
        logged.deed = *deed;
    } else {
        return;
    }
    state.logs[table.game()].add(table, std::move(logged));
}

}  // namespace

void handle(GameState& state, const Action& action, Instant now, const Cause& cause) {
    const TableId table_before = state.current;
    const AnyGame* game = current_table(state).game();
    LoggedAction logged{.cause = cause, .before = snapshot_of(state, current_table(state))};

    std::visit([&](const auto& one) { handlers::on(state, one, now); }, action);
    handlers::settle_room(state, now);
    handlers::settle_workshop(state);
    state.loop_held &= shows_inspector(state);
    handlers::settle_tables(state, now);
    handlers::keep_standing_fresh(state);
    secrecy::settle(state);
    handlers::keep_bout(state, current_table(state), now);
    assert(state.page != Page::replay || is_replaying(state));
    assert(state.page != Page::practice || state.practice);

    const bool stayed = current_table(state).game() == game;
    log_action(state, stayed ? current_table(state) : front_table(state, game), action,
               std::move(logged), table_before);
}

}  // namespace noripan
