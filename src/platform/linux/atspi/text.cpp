#include <algorithm>
#include <string>
#include <utility>

#include "platform/linux/atspi/node.hpp"

// A field's text, which AT-SPI counts in characters.

namespace noripan::platform::atspi {
namespace {

std::u32string characters_of(const std::string& text) {
    std::u32string characters;
    for (const char* at = text.c_str(); *at != 0; at = g_utf8_next_char(at)) {
        characters += static_cast<char32_t>(g_utf8_get_char(at));
    }
    return characters;
}

int length_of(AtkText* field) {
    return static_cast<int>(g_utf8_strlen(node_of(field).widget.text.c_str(), -1));
}

char* part_of(AtkText* field, int from, int to) {
    const int length = length_of(field);
    from = std::clamp(from, 0, length);
    return g_utf8_substring(node_of(field).widget.text.c_str(), from,
                            to < 0 ? length : std::clamp(to, from, length));
}

/// The character, word or line at a place, with what parts it from the next.
char* unit_at(AtkText* field, int place, AtkTextGranularity unit, int* from, int* to) {
    const std::u32string text = characters_of(node_of(field).widget.text);
    const auto length = static_cast<int>(text.size());
    const auto begins_unit = [&](int at) {
        return unit == ATK_TEXT_GRANULARITY_CHAR || text[at - 1] == '\n' ||
               (unit == ATK_TEXT_GRANULARITY_WORD && text[at - 1] == ' ');
    };
    *from = std::clamp(place, 0, length);
    *to = std::min(*from + 1, length);
    while (*from > 0 && !begins_unit(*from)) {
        --*from;
    }
    while (*to < length && !begins_unit(*to)) {
        ++*to;
    }
    return part_of(field, *from, *to);
}

}  // namespace

void fill_text_interface(AtkTextIface* text) {
    text->get_text = part_of;
    text->get_character_count = length_of;
    text->get_caret_offset = [](AtkText* field) { return node_of(field).widget.meaning.caret; };
    text->get_n_selections = [](AtkText* /*field*/) { return 0; };
    text->get_string_at_offset = unit_at;
    // Orca 43 asks in this older way.
    text->get_text_at_offset = [](AtkText* field, int place, AtkTextBoundary boundary, int* from,
                                  int* to) {
        const AtkTextGranularity unit = boundary <= ATK_TEXT_BOUNDARY_WORD_END
                                            ? ATK_TEXT_GRANULARITY_WORD
                                            : ATK_TEXT_GRANULARITY_LINE;
        return unit_at(field, place,
                       boundary == ATK_TEXT_BOUNDARY_CHAR ? ATK_TEXT_GRANULARITY_CHAR : unit, from,
                       to);
    };
}

void fill_editing_interface(AtkEditableTextIface* editing) {
    editing->set_text_contents = [](AtkEditableText* field, const char* text) {
        const Node& node = node_of(field);
        node.surroundings->act({ReaderActed::Deed::fill, node.widget.id, text});
    };
}

void signal_edit(AtkObject* field, const std::string& before) {
    const std::string& after = node_of(field).widget.text;
    const std::u32string was = characters_of(before);
    const std::u32string is = characters_of(after);
    const auto head = std::ranges::mismatch(was, is).in1 - was.begin();
    const auto tail =
        std::mismatch(was.rbegin(), was.rend() - head, is.rbegin(), is.rend() - head).first -
        was.rbegin();
    const auto send = [&](const char* signal, const std::string& text, std::ptrdiff_t length) {
        if (const auto count = static_cast<int>(length - head - tail); count > 0) {
            char* part = g_utf8_substring(text.c_str(), head, head + count);
            g_signal_emit_by_name(field, signal, static_cast<int>(head), count, part);
            g_free(part);
        }
    };
    send("text-remove", before, std::ssize(was));
    send("text-insert", after, std::ssize(is));
}

}  // namespace noripan::platform::atspi
