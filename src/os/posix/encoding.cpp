#include <algorithm>
#include <cstdint>

#include <iconv.h>

#include "os/system.hpp"

namespace noripan {

std::optional<DecodedText> os::to_utf8_from(std::string_view bytes, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    std::string input(bytes);
    std::string text(4 * bytes.size() + 4, '\0');
    char* from = input.data();
    char* to = text.data();
    std::size_t unread = input.size();
    std::size_t room = text.size();
    bool whole = true;
    while (iconv(converter, &from, &unread, &to, &room) == static_cast<std::size_t>(-1)) {
        // An editor may have added a one-byte line end to a file of two-byte units.
        whole &= unread == 1 && *from == '\n';
        const std::size_t skipped =
            std::min<std::size_t>(unread, encoding.starts_with("UTF-16") ? 2 : 1);
        from += skipped;
        unread -= skipped;
    }
    // Some encodings hold a letter back in case an accent follows.
    iconv(converter, nullptr, nullptr, &to, &room);
    iconv_close(converter);
    return DecodedText{{text.data(), to}, encoding, whole};
}

std::optional<std::string> in_cp949(std::string_view utf8) {
    iconv_t converter = iconv_open("CP949", "UTF-8");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    std::string input(utf8);
    // No character is longer there than in UTF-8.
    std::string bytes(utf8.size(), '\0');
    char* from = input.data();
    char* to = bytes.data();
    std::size_t unread = input.size();
    std::size_t room = bytes.size();
    const bool is_exact = iconv(converter, &from, &unread, &to, &room) == 0;
    iconv_close(converter);
    return is_exact ? std::optional(std::string(bytes.data(), to)) : std::nullopt;
}

}  // namespace noripan
