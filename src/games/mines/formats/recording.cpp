#include "games/mines/formats/recording.hpp"

#include <algorithm>
#include <limits>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/mines/rules/hand.hpp"

namespace noripan::mines {
namespace {

using Cause = FileFault::Cause;

/// It is tidied once its encoding is known.
std::string raw_name(std::string_view bytes) {
    constexpr std::size_t most_bytes = 1024;
    return std::string(trim(bytes.substr(0, most_bytes)));
}

Result<Layout, FileFault> checked_layout(const Recording& recording) {
    const GridSize size = recording.size;
    if (std::min({size.width, size.height, recording.cell_size}) < 1 ||
        std::max(size.width, size.height) > max_side) {
        return unexpected(FileFault{Cause::bad_size, to_text(size)});
    }
    Layout layout;
    std::vector<bool> mined(size.count());
    for (const Cell mine : recording.mines) {
        if (!size.contains(mine) || mined[size.index_of(mine)]) {
            return unexpected(FileFault{Cause::bad_mine, to_text(mine)});
        }
        mined[size.index_of(mine)] = true;
        layout.mines.push_back(size.index_of(mine));
    }
    if (std::ssize(layout.mines) == size.count()) {
        return unexpected(FileFault{Cause::bad_mine_count});
    }
    std::ranges::sort(layout.mines);
    return layout;
}

Cell dot_of(Cell pixel, const Recording& recording) {
    const auto scaled = [&](int pixels) {
        // Rounded down, so that a pixel left of the board stays outside it.
        const double dots = std::floor(1.0 * pixels * dots_per_cell / recording.cell_size);
        return static_cast<int>(std::clamp(dots, -1e6, 1e6));
    };
    return near_board({scaled(pixel.x), scaled(pixel.y)}, recording.size);
}

}  // namespace

ReadGame play_through(const Recording& recording) {
    const auto layout = checked_layout(recording);
    if (!layout) {
        return unexpected(layout.error());
    }
    const auto is_button = [](const PointerEvent& event) {
        return event.what != MouseEvent::moved;
    };
    if (std::ranges::count_if(recording.events, is_button) > max_button_events) {
        return unexpected(FileFault{Cause::too_many_clicks, std::to_string(max_button_events)});
    }
    Game::Transcript game{
        .setup = {.board = {recording.size, static_cast<int>(layout->mines.size())},
                  .origin = Origin::imported,
                  .player = raw_name(recording.player),
                  .program = raw_name(recording.program)},
        .moves = {{*layout}},
        .to_watch = !recording.events.empty()};
    game.assisted = recording.assisted;
    State state = *Game::start(game.setup);
    Game::apply(state, *layout);

    Hand hand;
    hand.mouse.options = recording.options;
    Millis clock{0};
    Millis started{0};
    for (const PointerEvent& raw : recording.events) {
        if (state.first_click) {
            clock = std::clamp(raw.time - started, clock, Millis(std::numeric_limits<int>::max()));
        } else {
            started = raw.time;
        }
        const PointerEvent event{raw.what, clock, dot_of(raw.dot, recording)};
        auto touch = hand.follow(event, face_at(state, event.cell()));
        if (touch && !objection(state, *touch)) {
            touch->gesture = hand.gesture();
            hand.start_gesture();
            game.moves.push_back({std::move(*touch), clock});
            Game::apply(state, game.moves.back().move);
            if (Game::outcome(state).over()) {
                return game;
            }
        }
    }
    if (!hand.gesture().events.empty()) {
        game.moves.push_back({Touch{Touch::Kind::rest, {}, hand.gesture()}, clock});
    }
    return game;
}

std::optional<FileFault> take_mode(int mode, Recording& recording) {
    constexpr int known_layout = 1;
    constexpr int cheats = 2;
    constexpr int last_plain_mode = 10;
    constexpr int no_rules = 65535;
    recording.assisted = mode == known_layout || mode == cheats;
    if (mode <= last_plain_mode || mode == no_rules) {
        return std::nullopt;
    }
    return FileFault{Cause::unsupported_mode, std::to_string(mode)};
}

}  // namespace noripan::mines
