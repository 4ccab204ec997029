#include "state/handlers.hpp"

#include <utility>

#include "state/pages.hpp"
#include "state/replays.hpp"
#include "state/studies.hpp"
#include "state/tables.hpp"

namespace noripan {

void handle(GameState& state, const Action& action, Instant now, CalendarTime date) {
    state.date = date;
    std::visit([&](const auto& one) { handlers::on(state, one, now); }, action);
    handlers::settle_tables(state, now);

    constexpr std::size_t actions_kept = 10;
    state.last_actions.push_back(log_line(action));
    if (state.last_actions.size() > actions_kept) {
        state.last_actions.pop_front();
    }
}

std::vector<Errand> take_errands(GameState& state) {
    return std::exchange(state.errands, {});
}

std::optional<Sound> take_sound(GameState& state) {
    return std::exchange(state.sound, std::nullopt);
}

}  // namespace noripan
