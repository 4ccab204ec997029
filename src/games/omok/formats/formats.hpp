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
Result<std::string, FileFault> write_renlib(const RecordSet& records);

/// The federation's database
bool looks_like_rif(std::string_view text);
ReadRecords read_rif(std::string_view bytes);
/// For one that is too large to hold as records. It goes on while `take` returns true, even past a
/// faulty game. The answer is a fault of the whole file.
std::optional<FileFault> for_each_rif_game(
    std::string_view bytes, const std::function<bool(Result<GameRecord, FileFault>)>& take);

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

/// A record with one line, whose points are on the board.
GameRecord record_of_line(int size, std::span<const Ply> plies);

/// For a file that does not say: freestyle, unless the main line goes on after six in a row.
Rule likely_rule(const GameRecord& record);

/// The first stone, in any variation, that is put on another.
std::optional<FileFault> stone_on_stone(const GameRecord& record);

/// The same guess for a game, which must keep the rules. Under a stated rule it may end in a foul.
ReadGame checked_game(Game::Record game, std::optional<Rule> stated);

}  // namespace noripan::omok
