#include "toolkit/widgets/encoding_choice.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/parse.hpp"
#include "base/phrase.hpp"
#include "base/unicode.hpp"
#include "os/encoding.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

/// Of each line, the first field in which encodings can differ. The rest may be private.
std::string preview_of(std::string_view text) {
    constexpr std::string_view edges = "\t,;|\"@0123456789";
    std::string fields;
    while (!text.empty()) {
        const std::string_view line = take_until(text, '\n');
        const std::size_t odd =
            std::ranges::find_if(line, [](char c) { return (c & 0x80) != 0; }) - line.begin();
        if (odd < line.size()) {
            const std::size_t start = line.find_last_of(edges, odd) + 1;
            fields.append(line.substr(start, line.find_first_of(edges, odd) - start))
                .push_back(' ');
        }
    }
    return excerpt(tidy_line(fields), 40);
}

}  // namespace

std::optional<std::string> encoding_choice(Ui& ui, std::string_view id, Column& column,
                                           std::string_view bytes, std::string_view chosen) {
    constexpr Label question{"Which of these reads right?", "어느 것이 바르게 보이나요?"};
    constexpr std::size_t enough = 2048;
    const std::string_view sample = bytes.substr(0, enough);
    std::vector<std::string> encodings{"UTF-8", "CP949",  "CP1252",   "CP932",   "CP936",
                                       "CP950", "CP1251", "UTF-16LE", "UTF-16BE"};
    if (const std::string likely = decode_file(sample).value().encoding; !likely.empty()) {
        std::erase(encodings, likely);
        encodings.insert(encodings.begin(), likely);
    }
    paragraph(ui, column, ui.say(question), TextStyle{ui.theme.text}.bold());
    std::optional<std::string> clicked;
    for (const std::string& encoding : encodings) {
        const auto read = decode(sample, encoding);
        // Text in UTF-16 has a zero in every line break. A sample may end inside a character.
        const bool has_zero = sample.find('\0') != std::string_view::npos;
        if (!read || (!read->whole && bytes.size() <= enough) ||
            encoding.starts_with("UTF-16") != has_zero) {
            continue;
        }
        Rect row = column.take(28, 2);
        const std::string preview = preview_of(read->text);
        ui.paint.outline(row, ui.theme.line, size::corner);
        if (list_row(ui, fmt::format("{}/{}", id, encoding), row, preview, encoding == chosen)) {
            clicked = encoding;
            ui.screen.unfinished = true;
        }
        row = row.inset(6, 0);
        const TextStyle aside{ui.theme.dim, size::tiny_text};
        ui.paint.text(row.cut_right(ui.paint.width_of(encoding, aside) + 1, 6), encoding, aside);
        ui.paint.clipped(row, [&] {
            ui.paint.text({row.x, row.y, 2000, row.height}, preview, {ui.theme.text});
        });
    }
    return clicked;
}

}  // namespace noripan::ui
