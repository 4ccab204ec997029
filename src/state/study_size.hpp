#pragma once

#include "contract/match.hpp"
#include "os/files.hpp"

// An analysis board can be edited without end, but its file has limits. So its history gives way.

namespace noripan {

template <Playable G>
bool fits_its_file(const Match<G>& match) {
    // An edit can hold a whole comment. The first step holds the records themselves.
    constexpr std::size_t max_edit_bytes = 1 << 20;
    constexpr std::size_t room_for_header = 4096;
    constexpr std::size_t room_for_time = 12;
    const auto history = match.history();
    std::size_t bytes = 0;
    for (const Step<G>& step : history) {
        bytes += step.written_size + room_for_time;
    }
    return history.empty() || (std::ssize(history) < G::has.max_moves &&
                               bytes - history.front().written_size <= max_edit_bytes &&
                               bytes + room_for_header <= max_input_bytes);
}

/// Gives up the oldest steps of undo, as far as the board could not be saved and read back with
/// them. False if it is too large even with only the last.
template <Playable G>
bool fit_to_its_file(Match<G>& match) {
    for (const std::size_t last_steps : {20, 1}) {
        if (!fits_its_file(match)) {
            match.shorten(last_steps);
        }
    }
    return fits_its_file(match);
}

}  // namespace noripan
