#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>

#include "base/parse.hpp"
#include "os/system.hpp"
#include "os/windows/win32.hpp"

namespace noripan {
namespace {

/// Windows knows its code pages only by number. These are iconv's names for them.
std::optional<UINT> code_page_named(std::string_view name) {
    constexpr auto named = std::to_array<std::pair<std::string_view, UINT>>({{"utf-8", CP_UTF8},
                                                                             {"johab", 1361},
                                                                             {"gb18030", 54936},
                                                                             {"euc-jp", 20932},
                                                                             {"latin1", 28591},
                                                                             {"koi8-r", 20866},
                                                                             {"macintosh", 10000},
                                                                             {"ascii", 20127}});
    for (const auto& [known, page] : named) {
        if (name == known) {
            return page;
        }
    }
    for (const auto& [prefix, first] :
         {std::pair<std::string_view, UINT>{"cp", 0}, {"iso-8859-", 28590}}) {
        const auto number =
            name.starts_with(prefix) ? parse_count(name.substr(prefix.size())) : std::nullopt;
        if (number && IsValidCodePage(first + *number) != 0) {
            return first + *number;
        }
    }
    return std::nullopt;
}

/// Empty unless all of it decodes.
std::wstring in_utf16(std::string_view bytes, UINT page) {
    std::wstring text(bytes.size(), L'\0');
    const auto size = static_cast<int>(bytes.size());
    text.resize(
        MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, text.data(), size));
    // Windows turns the gaps in its own code pages into control characters.
    const bool has_gap =
        page < 2000 && std::ranges::any_of(text, [](wchar_t c) { return c >= 0x80 && c < 0xA0; });
    return has_gap ? L"" : text;
}

bool from_code_page(std::string_view bytes, UINT page, std::wstring& text) {
    text = in_utf16(bytes, page);
    const bool whole = !text.empty() || bytes.empty();
    // Windows would put a sign of its own in the place of what it cannot read.
    for (constexpr std::size_t longest = 4; !whole && !bytes.empty();) {
        std::wstring character;
        std::size_t length = 0;
        while (character.empty() && length < std::min(longest, bytes.size())) {
            character = in_utf16(bytes.substr(0, ++length), page);
        }
        text += character;
        bytes.remove_prefix(character.empty() ? 1 : length);
    }
    return whole;
}

/// Windows' own form, but for the order of its bytes and any surrogate that has no partner.
bool from_utf16(std::string_view bytes, bool big_endian, std::wstring& text) {
    const auto unit = [&](std::size_t index) {
        const auto byte = [&](bool second) {
            return static_cast<unsigned char>(bytes[2 * index + (second ? 1 : 0)]);
        };
        return index < bytes.size() / 2
                   ? static_cast<wchar_t>(byte(big_endian) | byte(!big_endian) << 8)
                   : L'\0';
    };
    for (std::size_t index = 0; index < bytes.size() / 2; ++index) {
        if (IS_SURROGATE_PAIR(unit(index), unit(index + 1))) {
            text += {unit(index), unit(index + 1)};
            ++index;
        } else if (!IS_HIGH_SURROGATE(unit(index)) && !IS_LOW_SURROGATE(unit(index))) {
            text += unit(index);
        }
    }
    // An editor may have added a one-byte line end.
    return text.size() == bytes.size() / 2 && (bytes.size() % 2 == 0 || bytes.back() == '\n');
}

}  // namespace

std::wstring win32::wide(std::string_view utf8) {
    std::wstring text(utf8.size(), L'\0');
    const auto size = static_cast<int>(utf8.size());
    text.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, text.data(), size));
    return text;
}

std::string win32::narrow(std::wstring_view utf16) {
    std::string text(3 * utf16.size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, utf16.data(), static_cast<int>(utf16.size()),
                                    text.data(), static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

std::optional<DecodedText> os::to_utf8_from(std::string_view bytes, const std::string& encoding) {
    const std::string name = ascii_lower(encoding);
    const auto page = code_page_named(name);
    if (!page && name != "utf-16" && name != "utf-16le" && name != "utf-16be") {
        return std::nullopt;
    }
    const bool big_endian =
        name == "utf-16be" || (name == "utf-16" && bytes.starts_with("\xFE\xFF"));
    std::wstring text;
    const bool whole =
        page ? from_code_page(bytes, *page, text) : from_utf16(bytes, big_endian, text);
    return DecodedText{win32::narrow(text), encoding, whole};
}

std::optional<std::string> in_cp949(std::string_view utf8) {
    const std::wstring text = win32::wide(utf8);
    std::string bytes(2 * text.size(), '\0');
    BOOL replaced = FALSE;
    bytes.resize(WideCharToMultiByte(949, WC_NO_BEST_FIT_CHARS, text.data(),
                                     static_cast<int>(text.size()), bytes.data(),
                                     static_cast<int>(bytes.size()), nullptr, &replaced));
    return replaced == FALSE && bytes.empty() == utf8.empty() ? std::optional(bytes) : std::nullopt;
}

}  // namespace noripan
