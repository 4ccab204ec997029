#include "state/handlers.hpp"

#include <cassert>
#include <utility>

#include "state/handlers/aids.hpp"
#include "state/handlers/pages.hpp"
#include "state/handlers/records.hpp"
#include "state/handlers/replays.hpp"
#include "state/handlers/starts.hpp"
#include "state/handlers/tables.hpp"
#include "state/secrecy.hpp"

namespace noripan {

namespace {

/// The game that is in play at the table which a move is for.
std::optional<GameId> game_moved_in(const GameState& state, const Action& action) {
    const auto game_of_move = [&]<template <class> class Kind, class G>(const Kind<G>& /*move*/) {
        return table_of<G>(state).game_id;
    };
    if (const auto* play = std::get_if<Games::Any<Play>>(&action)) {
        return std::visit(game_of_move, *play);
    }
    const auto* answer = std::get_if<Games::Any<MachineMove>>(&action);
    return answer != nullptr ? std::optional(std::visit(game_of_move, *answer)) : std::nullopt;
}

}  // namespace

void handle(GameState& state, const Action& action, Instant now) {
    std::visit([&](const auto& one) { handlers::on(state, one, now); }, action);
    handlers::settle_tables(state, now);
    handlers::keep_standing_fresh(state);
    secrecy::settle(state);
    assert(state.page != Page::replay || state.replay);

    constexpr std::size_t actions_kept = 10;
    state.last_actions.push_back({log_line(action), game_moved_in(state, action)});
    if (state.last_actions.size() > actions_kept) {
        state.last_actions.pop_front();
    }
}

std::vector<IoRequest> take_io_requests(GameState& state) {
    return std::exchange(state.io_requests, {});
}

std::optional<Sound> take_sound(GameState& state) {
    return std::exchange(state.sound, std::nullopt);
}

}  // namespace noripan
