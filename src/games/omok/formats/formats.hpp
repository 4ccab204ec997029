#pragma once

#include "games/omok/rules/game.hpp"

// Each format's test, reader and writer. A test may pass a damaged file, but no other format's.
namespace noripan::omok {

using ReadGame = Result<Game::Record, FileFault>;
using ReadRecords = Result<RecordSet, FileFault>;

/// Piskvork
bool looks_like_psq(std::string_view text);
ReadGame read_psq(std::string_view text);
/// Of a record that has only stones, in one line. `times` are the game's clock at each.
std::string write_psq(const GameRecord& record, std::span<const Millis> times);

/// Plain, numbered, or with PlayOK's tags.
bool looks_like_move_list(std::string_view text);
ReadGame read_move_list(std::string_view text);
ReadRecords read_tagged_games(std::string_view text);

// For these the text is as it was saved, since each game names its own encoding.
bool looks_like_sgf(std::string_view text);
enum class SgfText { as_named, utf8 };
ReadRecords read_sgf(std::string_view text, SgfText encoding);
std::string write_sgf(const RecordSet& records);

bool looks_like_renlib(std::string_view bytes);
ReadRecords read_renlib(std::string_view bytes);

ReadRecords read_pos(std::string_view bytes);
/// Yixin-Board
ReadRecords read_sav(std::string_view text);

struct WrittenGame {
    RecordSet records;
    /// The game's clock at each ply.
    std::vector<Millis> times;
};

/// A game with all that SGF has a place for, or the records on the analysis board as they are.
WrittenGame written_down(const Game::Record& game);

/// The point that other programs find by counting rows from the top, where Renju has its last.
constexpr Cell counted_from_top(Cell point, int size) {
    return {point.x, size - 1 - point.y};
}

/// A record with one line, whose points are on the board.
GameRecord record_of_line(int size, std::span<const Ply> plies);

/// For a file that does not say: freestyle, unless the main line goes on after six in a row.
Rule likely_rule(const GameRecord& record);

/// The first stone, in any variation, that is put on another.
std::optional<FileFault> stone_on_stone(const GameRecord& record);

/// The same guess for a game, which must keep the rules. Under a stated rule it may end in a foul.
ReadGame checked_game(Game::Record game, std::optional<Rule> stated);

}  // namespace noripan::omok
