#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace noripan::mines {

/// Reads big-endian numbers and texts in order. Past the end it gives zeros and remembers that, so
/// a reader need only ask once whether the file was cut off.
class Bytes {
public:
    explicit Bytes(std::string_view bytes) : rest_(bytes) {}

    bool cut_off() const { return cut_off_; }
    std::string_view rest() const { return rest_; }

    std::string_view take(std::size_t count) {
        cut_off_ |= count > rest_.size();
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    int u8() { return static_cast<int>(number(1)); }
    int u16() { return static_cast<int>(number(2)); }
    int u24() { return static_cast<int>(number(3)); }
    std::uint32_t u32() { return number(4); }
    int i16() { return static_cast<std::int16_t>(number(2)); }

    /// Up to a zero byte, which is skipped.
    std::string_view closed_text() {
        const std::string_view text = take(std::min(rest_.find('\0'), rest_.size()));
        take(1);
        return text;
    }

private:
    std::uint32_t number(std::size_t size) {
        std::uint32_t value = 0;
        for (const char byte : take(size)) {
            value = value << 8 | static_cast<unsigned char>(byte);
        }
        return cut_off_ ? 0 : value;
    }

    std::string_view rest_;
    bool cut_off_ = false;
};

}  // namespace noripan::mines
