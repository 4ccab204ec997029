#include "games/ladder/formats/picture.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace noripan::ladder {
namespace {

using Fault = PictureError::Reason;

constexpr char rail_sign = '|';

std::optional<Rung> read_rung(std::string_view text) {
    // Chat programs squeeze runs of spaces, and a Korean keyboard has the won sign for a backslash.
    if (trim(text).empty() && !text.empty()) {
        return Rung::none;
    }
    text = trim(text);
    // A rung may be drawn at any length.
    std::string shortened(text);
    const std::size_t first = shortened.find('-');
    const std::size_t end = std::min(shortened.find_first_not_of('-', first), shortened.size());
    if (first != std::string::npos) {
        shortened.replace(first, end - first,
                          first == 0 && end == text.size() && end > 1 ? "---" : "-");
    }
    if (shortened == "₩-₩" || shortened == "￦-￦") {
        return Rung::falls_right;
    }
    return rung_pictures.find(shortened);
}

}  // namespace

std::string write_picture(const Ladder& ladder) {
    std::string picture;
    for (int row = 0; row < ladder.size().height; ++row) {
        for (int gap = 0; gap < ladder.size().width; ++gap) {
            picture += rail_sign;
            picture += rung_pictures[ladder[{gap, row}]];
        }
        picture += {rail_sign, '\n'};
    }
    return picture;
}

Result<Ladder, PictureError> read_picture(std::string_view picture) {
    const std::string plain = fold_look_alikes(picture);
    std::string_view rest = plain;
    std::vector<Rung> rungs;
    GridSize size;
    for (int line = 1; !rest.empty(); ++line) {
        std::string_view row = trim(take_until(rest, '\n'));
        if (row.empty() || row.starts_with("```")) {
            continue;
        }
        if (row.front() != rail_sign || row.back() != rail_sign) {
            return unexpected(PictureError{Fault::no_rails, line, excerpt(row)});
        }
        const auto rails = static_cast<int>(std::ranges::count(row, rail_sign));
        if (rails < min_players || rails > max_players) {
            return unexpected(PictureError{Fault::player_count, line, {}, rails});
        }
        if (size.height > 0 && rails != size.width + 1) {
            return unexpected(PictureError{Fault::uneven_rows, line, {}, rails, size.width + 1});
        }
        size = {rails - 1, size.height + 1};
        for (row.remove_prefix(1); !row.empty();) {
            const std::string_view gap = take_until(row, rail_sign);
            const auto rung = read_rung(gap);
            if (!rung) {
                return unexpected(PictureError{Fault::unknown_rung, line, excerpt(gap)});
            }
            rungs.push_back(*rung);
        }
    }
    if (rungs.empty()) {
        return unexpected(PictureError{Fault::empty});
    }
    Ladder ladder(size);
    for (const Cell gap : ladder.cells()) {
        ladder[gap] = rungs[size.index_of(gap)];
    }
    return ladder;
}

}  // namespace noripan::ladder
