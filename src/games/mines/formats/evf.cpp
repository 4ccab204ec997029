#include <algorithm>

#include "games/mines/formats/bytes.hpp"
#include "games/mines/formats/formats.hpp"

namespace noripan::mines {
namespace {

constexpr int oldest_evf = 3;
constexpr int newest_evf = 4;

/// Turns mouse codes into events. Some say only that a button changed, so it tracks the buttons.
class EvfMouse {
public:
    static bool knows(int code) { return code >= 1 && code <= 12; }

    void add(int code, Millis time, Cell pixel, std::vector<PointerEvent>& events) {
        using enum MouseEvent;
        constexpr std::array presses{left_down, right_down, middle_down};
        constexpr std::array releases{left_up, right_up, middle_up};
        const auto set = [&](int button, bool down) {
            down_[button] = down;
            events.push_back({(down ? presses : releases)[button], time, pixel});
        };
        if (code == 1 || code == 8) {
            events.push_back({code == 1 ? moved : flag_found, time, pixel});
        } else if (code < 8) {
            set(code / 2 - 1, code % 2 == 0);
        } else if (code == 9) {
            // The second of two buttons. Pressing the first again changes nothing.
            set(0, true);
            set(1, true);
        } else {
            set(code - 10, !down_[code - 10]);
        }
    }

private:
    std::array<bool, 3> down_{};
};

void read_mine_map(Bytes& in, Recording& recording) {
    const std::string_view map = in.take((recording.size.count() + 7) / 8);
    for (int index = 0; index < recording.size.count() && !in.cut_off(); ++index) {
        if ((static_cast<unsigned char>(map[index / 8]) & 0x80 >> index % 8) != 0) {
            recording.mines.push_back(recording.size.cell_at(index));
        }
    }
}

void skip_texts(Bytes& in, int count) {
    for (int text = 0; text < count && !in.cut_off(); ++text) {
        in.closed_text();
    }
}

FileFault bad_evf_code(int code) {
    return {FileFault::Cause::bad_event, std::to_string(code)};
}

std::optional<FileFault> read_version_3(Bytes& in, Recording& recording) {
    constexpr std::size_t checksum_size = 32;
    constexpr int end_without_checksum = 255;
    in.u24();  // The time, which the events give too.
    recording.program = in.closed_text();
    recording.player = in.closed_text();
    skip_texts(in, 6);  // Tags, dates, the country and the device.
    read_mine_map(in, recording);
    EvfMouse mouse;
    int code = in.u8();
    for (; EvfMouse::knows(code); code = in.u8()) {
        const Millis time(in.u24());
        mouse.add(code, time, {in.u16(), in.u16()}, recording.events);
    }
    if (code != 0 && code != end_without_checksum) {
        return bad_evf_code(code);
    }
    in.take(code == 0 ? checksum_size : 0);
    return std::nullopt;
}

/// False for a code that is not known.
bool skip_other_event(Bytes& in, int code) {
    if (code >= 100 && code <= 121) {
        in.take(2);  // A cell's picture changed.
    } else if (code == 200) {
        in.take(10);  // A number was measured.
    } else if (code == 201) {
        in.take(2);  // A text was.
        in.closed_text();
    } else {
        return (code >= 81 && code <= 83) || code == 99;
    }
    return true;
}

std::optional<FileFault> read_version_4(Bytes& in, bool converted, Recording& recording) {
    constexpr int long_pause = 255;
    in.take(22);  // The time, the country and two dates.
    recording.program = in.closed_text();
    skip_texts(in, converted ? 2 : 0);
    recording.player = in.closed_text();
    skip_texts(in, 2);  // Tags.
    in.take(in.u16());  // The device.
    read_mine_map(in, recording);
    skip_texts(in, in.u16());  // The names of measurements.
    EvfMouse mouse;
    Millis time{0};
    Cell pixel;
    for (int code = in.u8(); code != 0; code = in.u8()) {
        time += Millis(code == long_pause ? in.u16() : in.u8());
        if (EvfMouse::knows(code)) {
            const auto moved = [&](int place) {
                return std::clamp(place + in.i16(), -(1 << 30), 1 << 30);
            };
            pixel = {moved(pixel.x), moved(pixel.y)};
            mouse.add(code, time, pixel, recording.events);
        } else if (code != long_pause && !skip_other_event(in, code)) {
            return bad_evf_code(code);
        }
    }
    in.take(in.u16());  // The checksum.
    return std::nullopt;
}

}  // namespace

bool looks_like_evf(std::string_view bytes) {
    // The first byte alone would also fit text in UTF-16.
    Bytes in(bytes);
    const int version = in.u8();
    const int flags = in.u8();
    in.take(version < oldest_evf ? 0 : 1);
    const int cells = in.u8() * in.u8();
    return version <= newest_evf && (flags & 0x07) == 0 && in.u16() < cells && !in.cut_off();
}

ReadRecording read_evf(std::string_view bytes) {
    Bytes in(bytes);
    const int version = in.u8();
    if (!in.cut_off() && (version < oldest_evf || version > newest_evf)) {
        return unexpected(
            FileFault{FileFault::Cause::unsupported_version, std::to_string(version)});
    }
    const bool converted = (in.u8() & 0x08) != 0;
    in.u8();  // Writers disagree about its question-mark bit, and replays are right without marks.
    Recording recording;
    recording.size.height = in.u8();
    recording.size.width = in.u8();
    const int mine_count = in.u16();
    recording.cell_size = in.u8();
    auto fault = take_mode(in.u16(), recording);
    in.u16();  // 3BV
    if (!fault) {
        fault = version == oldest_evf ? read_version_3(in, recording)
                                      : read_version_4(in, converted, recording);
    }
    if (fault || in.cut_off()) {
        return unexpected(in.cut_off() ? FileFault{FileFault::Cause::cut_off} : *fault);
    }
    if (std::ssize(recording.mines) != mine_count) {
        return unexpected(FileFault{FileFault::Cause::bad_mine_count});
    }
    return recording;
}

}  // namespace noripan::mines
