#include "games/mines/formats/formats.hpp"
#include "games/mines/formats/text_lines.hpp"

namespace noripan::mines {
namespace {

/// "30x16x99"
std::optional<Board> read_mine_header(std::string_view line) {
    const std::string plain = ascii_lower(without_spaces(line));
    std::string_view rest = plain;
    const auto width = parse_count(take_until(rest, 'x'));
    const auto height = parse_count(take_until(rest, 'x'));
    const auto mines = parse_count(rest);
    return width && height && mines ? std::optional(Board{{*width, *height}, *mines})
                                    : std::nullopt;
}

Face face_of_sign(char32_t sign) {
    if (sign >= U'0' && sign <= U'8') {
        return static_cast<Face>(sign - U'0');
    }
    return sign == U'F' ? Face::flag : Face::covered;
}

}  // namespace

bool looks_like_mine_file(std::string_view bytes) {
    constexpr std::size_t longest_start = 256;
    return read_mine_header(TextLines(bytes.substr(0, longest_start)).next()).has_value();
}

Result<Visible, FileFault> read_mine_file(std::string_view bytes) {
    TextLines lines(bytes);
    const auto board = read_mine_header(lines.next());
    if (!board) {
        return unexpected(lines.fault());
    }
    const Setup setup{.board = *board, .origin = Origin::imported};
    if (const auto state = Game::start(setup); !state) {
        const bool bad_size = state.error().reason == Refusal::Reason::bad_size;
        return unexpected(
            FileFault{bad_size ? FileFault::Cause::bad_size : FileFault::Cause::bad_mine_count,
                      to_text(board->size)});
    }
    Visible game{.setup = setup, .faces = Grid<Face>(board->size), .position_only = true};
    for (int y = 0; y < board->size.height; ++y) {
        const std::u32string row = to_code_points(lines.next_row(board->size.width));
        if (std::ssize(row) != board->size.width) {
            return unexpected(lines.fault());
        }
        for (int x = 0; x < board->size.width; ++x) {
            game.faces[{x, y}] = face_of_sign(row[x]);
        }
    }
    return lines.next().empty() ? Result<Visible, FileFault>(std::move(game))
                                : unexpected(lines.fault());
}

}  // namespace noripan::mines
