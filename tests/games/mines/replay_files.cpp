#include "games/mines/replay_files.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace noripan::test {
namespace {

using mines::MouseEvent;

/// Big-endian, as all the formats are.
class FileBytes {
public:
    std::string bytes;

    FileBytes& number(int size, std::int64_t value) {
        for (int byte = size - 1; byte >= 0; --byte) {
            bytes += static_cast<char>(value >> 8 * byte);
        }
        return *this;
    }
    FileBytes& each(std::initializer_list<int> values) {
        for (const int value : values) {
            number(1, value);
        }
        return *this;
    }
    FileBytes& text(std::string_view added) {
        bytes += added;
        return *this;
    }
    FileBytes& closed(std::string_view added) { return text(added).number(1, 0); }
    FileBytes& counted(std::string_view added) { return number(1, std::ssize(added)).text(added); }
};

/// In EVF and RMV.
int mouse_code(MouseEvent event) {
    using enum MouseEvent;
    constexpr std::array order{moved,    left_down,   left_up,  right_down,
                               right_up, middle_down, middle_up};
    return static_cast<int>(std::ranges::find(order, event) - order.begin()) + 1;
}

std::string mine_map(const Tape& tape) {
    std::string map((tape.size.count() + 7) / 8, '\0');
    for (const Cell mine : tape.mines) {
        const int index = tape.size.index_of(mine);
        map[index / 8] = static_cast<char>(map[index / 8] | 0x80 >> index % 8);
    }
    return map;
}

std::string rmv_events(const Tape& tape, int version) {
    const Cell corner = version == 1 ? Cell{12, 56} : Cell{};
    FileBytes out;
    // The press of the opening click is left out.
    for (const auto& [what, time, dot] : std::span(tape.events).subspan(1)) {
        out.each({mouse_code(what)}).number(3, time.count()).each({0});
        out.number(2, dot.x + corner.x).number(2, dot.y + corner.y).each({11, 0, 0});
    }
    return out.each({16}).number(3, tape.events.back().time.count()).number(5, 0).bytes;
}

}  // namespace

Tape::Tape() {
    using enum MouseEvent;
    click(left_down, left_up, {0, 0}, 0);
    events.push_back({moved, Millis(700), {40, 12}});
    click(right_down, right_up, {3, 0}, 1500);
    click(left_down, left_up, {4, 0}, 2000);
    click(middle_down, middle_up, {4, 0}, 3250);
}

void Tape::click(MouseEvent down, MouseEvent up, Cell cell, int milliseconds) {
    for (const MouseEvent what : {down, up}) {
        events.push_back({what, Millis(milliseconds), mines::middle_dot(cell)});
    }
}

std::string as_avf(const Tape& tape) {
    constexpr std::array codes{0, 1, 3, 5, 9, 17, 33, 65};
    FileBytes out;
    out.each({52, 9, 9, 9, 9, 6, tape.size.width - 1, tape.size.height - 1});
    out.number(2, std::ssize(tape.mines));
    for (const Cell mine : tape.mines) {
        out.each({mine.y + 1, mine.x + 1});
    }
    out.text("x[x\x7Fx[3|W5H3M2|1.1.2030.10:00:00:000|1.10:00:04:000|B3T4.25]xxx");
    for (const auto& [what, time, dot] : tape.events) {
        const auto hundredths = static_cast<int>(time.count() / 10);
        const int seconds = hundredths / 100 + 1;
        out.each({codes[mouse_code(what)], dot.x / 256, seconds, dot.x, hundredths % 100,
                  dot.y / 256, seconds / 256, dot.y});
    }
    out.number(8, 0).text("cs=").text(std::string(17, 'x'));
    return out.text("RealTime: 3.25\rSkin: 1\r").text(tape.player).text("\rA banner").bytes;
}

std::string as_evf(const Tape& tape, int version) {
    FileBytes out;
    out.each({version, 0x80, 0, tape.size.height, tape.size.width});
    out.number(2, std::ssize(tape.mines)).each({16}).number(2, tape.mode).number(2, 3);
    if (version < 4) {
        out.number(3, 0).closed("A program").closed(tape.player).closed(tournament_token);
        out.number(5, 0).text(mine_map(tape));
        for (const auto& [what, time, dot] : tape.events) {
            out.each({mouse_code(what)}).number(3, time.count()).number(2, dot.x).number(2, dot.y);
        }
        return out.each({0}).text(std::string(32, 'x')).bytes;
    }
    out.number(4, 0).text("KR").number(8, 0).number(8, 0).closed("A program").closed(tape.player);
    out.closed(tournament_token).closed("").number(2, 0).text(mine_map(tape)).number(2, 0);
    mines::PointerEvent last;
    for (const mines::PointerEvent& event : tape.events) {
        out.each({255}).number(2, (event.time - last.time).count());
        out.each({mouse_code(event.what), 0});
        out.number(2, event.dot.x - last.dot.x).number(2, event.dot.y - last.dot.y);
        last = event;
    }
    return out.each({82, 0, 0}).number(2, 2).text("xx").bytes;
}

std::string as_rmv(const Tape& tape, int version) {
    FileBytes board;
    board.number(4, 0).each({tape.size.width, tape.size.height}).number(2, std::ssize(tape.mines));
    for (const Cell mine : tape.mines) {
        board.each({mine.x, mine.y});
    }
    FileBytes names;
    names.number(2, 4).counted(tape.player).counted("").counted("").counted(tournament_token);
    FileBytes settings;
    settings.each({0, 0, tape.mode, 3});
    std::vector<std::string> sections{"A program Copyright (C) its makers", names.bytes,
                                      board.bytes, ""};
    FileBytes out;
    out.text("*rmv").number(2, version);
    if (version == 1) {
        sections.insert(sections.begin(), "\n3BV:3#\n");
        sections.push_back(settings.bytes);
    } else {
        out.each({1, 5});
        sections.insert(sections.end(), {settings.each({3, 0, 16}).bytes, std::string(2, '\0')});
    }
    out.number(4, 0);
    for (const std::string& section : sections) {
        out.number(2, std::ssize(section));
    }
    const std::string events = rmv_events(tape, version);
    out.number(4, std::ssize(events)).number(2, 2);
    for (const std::string& section : sections) {
        out.text(section);
    }
    return out.text(events).text("xx").bytes;
}

std::string as_rawvf(const Tape& tape) {
    std::string text =
        fmt::format("Player: {}\nTimestamp: 10:00:00\nWidth: {}\nheight: {}\nBoard:", tape.player,
                    tape.size.width, tape.size.height);
    for (int index = 0; index < tape.size.count(); ++index) {
        text += index % tape.size.width == 0 ? "\n" : "";
        text += std::ranges::count(tape.mines, tape.size.cell_at(index)) > 0 ? '*' : '0';
    }
    text += "\nEvents:\n";
    for (const auto& [what, time, dot] : tape.events) {
        text += fmt::format("{}.{:03} {} 9 9 ({} {}) (l)\n", time.count() / 1000,
                            time.count() % 1000, mines::mouse_event_names[what], dot.x, dot.y);
    }
    return text;
}

}  // namespace noripan::test
