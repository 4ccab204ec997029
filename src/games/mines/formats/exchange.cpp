#include <algorithm>

#include "base/unicode.hpp"
#include "contract/record_text.hpp"
#include "games/mines/formats/formats.hpp"
#include "games/mines/solver/advice.hpp"

// Tells the formats apart.

namespace noripan::mines {
namespace {

template <auto read>
ReadGame recorded_game(std::string_view bytes) {
    const ReadRecording recording = read(bytes);
    return recording ? play_through(*recording) : unexpected(recording.error());
}

ReadGame position_to_study(std::string_view bytes) {
    const auto game = read_mine_file(bytes);
    if (!game) {
        return unexpected(game.error());
    }
    if (const auto odds = find_odds(*game); !odds) {
        return unexpected(
            FileFault{.cause = FileFault::Cause::impossible, .contradiction = odds.error()});
    }
    const std::span faces = game->faces.values();
    return Game::Transcript{game->setup, {{Position{{faces.begin(), faces.end()}}}}};
}

ReadGame declined(std::string_view /*bytes*/) {
    return unexpected(FileFault{FileFault::Cause::unsupported_format});
}

bool looks_like_mvf(std::string_view bytes) {
    return bytes.starts_with("\x11M");
}

void decode_names(Game::Transcript& game, std::string_view named) {
    constexpr std::size_t longest_name = 60;
    for (std::string* name : {&game.setup.program, &game.setup.player}) {
        if (const auto read = is_utf8(*name)
                                  ? std::nullopt
                                  : decode(*name, encoding_for(*name, named, game.source))) {
            *name = read->text;
        }
        if (is_utf8(*name)) {
            *name = excerpt(tidy_line(*name), longest_name);
        }
    }
}

struct Format {
    std::string_view name;
    std::string_view extension;
    /// Null if only the extension tells.
    bool (*looks_like)(std::string_view bytes);
    ReadGame (*read)(std::string_view bytes);
};

/// The surest tests come first.
constexpr std::array<Format, 9> known_formats{{
    {"RMV", "rmv", looks_like_rmv, recorded_game<read_rmv>},
    {"MBF", "mbf", looks_like_mbf, recorded_game<read_mbf>},
    {"ABF", "abf", nullptr, recorded_game<read_mbf>},
    {".mine", "mine", looks_like_mine_file, position_to_study},
    {"RAWVF", "rawvf", looks_like_rawvf, recorded_game<read_rawvf>},
    {"AVF", "avf", looks_like_avf, recorded_game<read_avf>},
    {"EVF", "evf", looks_like_evf, recorded_game<read_evf>},
    {"MVF", "mvf", looks_like_mvf, declined},
    {"MVR", "mvr", nullptr, declined},
}};
static_assert(std::ranges::equal(known_formats, Game::import_extensions, {}, &Format::extension));

}  // namespace

std::optional<ReadGame> Game::import_file(std::string_view bytes, std::string_view extension,
                                          std::string_view encoding) {
    if (looks_like_board_link(bytes)) {
        return recorded_game<read_board_link>(bytes);
    }
    // Whatever reads the file is right. Failing that, the extension says whose complaint it is.
    std::optional<FileFault> by_content;
    std::optional<FileFault> by_name;
    for (const Format& format : known_formats) {
        const bool recognised = format.looks_like != nullptr && format.looks_like(bytes);
        if (!recognised && format.extension != extension) {
            continue;
        }
        ReadGame game = format.read(bytes);
        if (game) {
            decode_names(*game, encoding);
            return game;
        }
        if (auto& fault = format.extension == extension ? by_name : by_content; !fault) {
            fault = game.error();
            fault->format = format.name;
        }
    }
    const auto fault = by_name ? by_name : by_content;
    return fault ? std::optional(ReadGame(unexpected(*fault))) : std::nullopt;
}

Result<std::string, FileFault> Game::export_file(const Transcript& game,
                                                 std::string_view extension) {
    // Another program would end the game at the first mine.
    if (game.setup.race && extension != "mbf") {
        return unexpected(FileFault{
            .cause = FileFault::Cause::unsupported_mode, .detail = "race", .format = "RAWVF"});
    }
    for (const auto& [move, time] : game.moves) {
        if (const auto* layout = std::get_if<Layout>(&move)) {
            return extension == "mbf" ? write_mbf(game.setup.board.size, *layout)
                                      : write_rawvf(game, *layout);
        }
    }
    return unexpected(FileFault{FileFault::Cause::no_mines_yet});
}

}  // namespace noripan::mines
