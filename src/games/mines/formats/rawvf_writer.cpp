#include <algorithm>

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "games/mines/formats/formats.hpp"

namespace noripan::mines {
namespace {

std::string rawvf_seconds(Millis time) {
    return fmt::format("{}.{:03}", time.count() / 1000, time.count() % 1000);
}

/// Writes the mouse events of a game's moves. A move made by a key, by the computer or after an
/// undo has no events that would make it again, so it gets a plain click.
class EventWriter {
public:
    EventWriter(const Game::Transcript& game, const Layout& layout, MouseOptions options)
        : state_(*Game::start({.board = game.setup.board, .origin = Origin::imported})) {
        mouse_.options = options;
        Game::apply(state_, layout);
        for (const auto& [move, time] : game.moves) {
            if (const auto* touch = std::get_if<Touch>(&move)) {
                write(*touch, time);
                Game::apply(state_, Touch{touch->kind, touch->cell});
            }
        }
    }

    const std::string& lines() const { return lines_; }
    const State& state() const { return state_; }
    /// How many moves a reader would count otherwise than they were.
    int miscounted() const { return miscounted_; }

private:
    void write(const Touch& touch, Millis time) {
        Gesture gesture = touch.gesture.value_or(Gesture{one_click(touch.kind)});
        // The format has no such event.
        std::erase_if(gesture.events, [](const PointerEvent& event) {
            return event.what == MouseEvent::flag_found;
        });
        const bool faithful = makes(gesture.events, touch);
        clicks_ = {};
        for (const PointerEvent& event : gesture.events) {
            if (faithful || event.what == MouseEvent::moved) {
                emit({event.what, std::min(event.time, time), event.dot});
            }
        }
        if (!faithful) {
            click(touch, time);
        }
        miscounted_ += faithful && clicks_ == gesture.clicks ? 0 : 1;
    }

    /// Whether the last of the events makes the move, and no other makes any.
    bool makes(const std::vector<PointerEvent>& events, const Touch& touch) const {
        Mouse mouse = mouse_;
        Clicks ignored;
        for (const PointerEvent& event : events) {
            const auto kind = mouse.feed(event.what, face_at(state_, event.cell()), ignored);
            if (kind && !objection(state_, {*kind, event.cell()})) {
                return &event == &events.back() && kind == touch.kind && event.cell() == touch.cell;
            }
        }
        return touch.kind == Touch::Kind::rest;
    }

    void click(const Touch& touch, Millis time) {
        using enum MouseEvent;
        const auto at = [&](Cell dot, std::initializer_list<MouseEvent> events) {
            for (const MouseEvent what : events) {
                emit({what, time, dot});
            }
        };
        if (!mouse_.idle()) {
            at({-1, -1}, {left_up, right_up, middle_up});
        }
        const Cell dot = middle_dot(touch.cell);
        if (touch.kind == Touch::Kind::open) {
            at(dot, {left_down, left_up});
        } else if (touch.kind == Touch::Kind::chord) {
            at(dot, {middle_down, middle_up});
        } else if (touch.kind != Touch::Kind::rest) {
            if (mouse_.options.mark_for(face_at(state_, touch.cell).value()) != touch.kind) {
                at(dot, {marks_toggled});
            }
            at(dot, {right_down, right_up});
        }
    }

    void emit(const PointerEvent& event) {
        const Cell cell = event.cell();
        mouse_.feed(event.what, face_at(state_, cell), clicks_);
        time_ = std::max(time_, event.time);
        lines_ += fmt::format("{} {} {} {} ({} {})\n", rawvf_seconds(time_),
                              mouse_event_names[event.what], cell.x + 1, cell.y + 1, event.dot.x,
                              event.dot.y);
    }

    State state_;
    Mouse mouse_;
    Clicks clicks_;
    Millis time_{0};
    int miscounted_ = 0;
    std::string lines_;
};

std::string_view rawvf_level(const Setup& setup) {
    const std::string_view preset = Game::preset_of(setup);
    if (preset == "ranked") {
        return "beginner";
    }
    return preset == "intermediate" || preset == "expert" ? preset : custom_preset;
}

}  // namespace

std::string write_rawvf(const Game::Transcript& game, const Layout& layout) {
    const bool marks = std::ranges::any_of(game.moves, [](const TimedMove<Move>& one) {
        const auto* touch = std::get_if<Touch>(&one.move);
        return touch != nullptr && touch->kind == Touch::Kind::question;
    });
    // A game does not say whether left clicks chorded, but its counts show it.
    const EventWriter plain(game, layout, {false, marks});
    const EventWriter chording(game, layout, {true, marks});
    const bool left_chords = chording.miscounted() < plain.miscounted();

    const State& state = plain.state();
    const auto [size, mines] = game.setup.board;
    const auto on_off = [](bool on) { return on ? "On" : "Off"; };
    std::string text = fmt::format(
        "RawVF_Version: Rev6\nProgram: Noripan\nPlayer: {}\nLevel: {}\nWidth: {}\nHeight: {}\n"
        "Mines: {}\nMarks: {}\nSuperClick: {}\nMode: {}\nTime: {}\nBBBV: {}\nBoard:\n",
        game.assisted ? "" : tidy_line(game.setup.player), rawvf_level(game.setup), size.width,
        size.height, mines, on_off(marks), on_off(left_chords), game.assisted ? "cheat" : "classic",
        rawvf_seconds(game.moves.back().time), figures_of(state, {}).bbbv);
    for (const Cell cell : state.ground.cells()) {
        text += state.ground[cell].mine ? '*' : '0';
        text += cell.x + 1 == size.width ? "\n" : "";
    }
    return text + "Events:\n" + (left_chords ? chording : plain).lines();
}

}  // namespace noripan::mines
