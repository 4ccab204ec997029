// Tells the formats apart.
#include <algorithm>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "contract/record_text.hpp"
#include "games/omok/formats/formats.hpp"
#include "os/encoding.hpp"
#include "os/files.hpp"

namespace noripan::omok {
namespace {

/// The start of a file as its writer meant it. That is far more than the longest game takes.
std::string typed_text(std::string_view bytes, std::size_t max_bytes = 1 << 20) {
    std::string text;
    const std::string decoded = text_of_file(bytes.substr(0, max_bytes));
    for (std::string_view rest = decoded; !rest.empty();) {
        // A name that is not UTF-8 keeps its bytes, to be decoded once it has been read.
        const std::string_view line = take_until(rest, '\n');
        text += (is_utf8(line) ? fold_look_alikes(line) : std::string(line)) + '\n';
    }
    return std::string(trim(text));
}

/// A site's link to a position ends in its moves.
std::string_view without_link(std::string_view text) {
    const bool is_link =
        (text.starts_with("https://") || text.starts_with("http://") || text.starts_with("www.")) &&
        text.find_first_of(" \n") == std::string_view::npos;
    return is_link ? text.substr(text.find_last_of("/#=") + 1) : text;
}

ReadGame on_analysis_board(ReadRecords records, std::string_view encoding) {
    if (!records) {
        return unexpected(records.error());
    }
    GameSource source;
    if (const std::string unread = records->undecoded_text(); !unread.empty()) {
        records->decode_texts(encoding_for(unread, encoding, source));
    }
    // A game is shown at its end, and a library or a problem at its start.
    const GameRecord& first = records->games.front();
    const std::size_t main_line = first.main_line().size();
    const bool is_game = first.start == StartPosition{} &&
                         main_line == static_cast<std::size_t>(first.tree.move_count());
    Game::Record game = for_analysis(std::move(*records), is_game ? main_line : 0);
    game.source = source;
    // It is saved within a game file, which must still open after much has been added.
    constexpr std::size_t room_for_edits = 2 << 20;
    if (Game::write_move(game.moves.front().move).size() > max_input_bytes - room_for_edits) {
        return unexpected(FileFault{FileFault::Cause::too_much_text});
    }
    return game;
}

bool fits_psq(const RecordSet& records) {
    const GameRecord& record = records.games.front();
    const std::vector<Ply> line = record.main_line();
    return records.games.size() == 1 && record.start == StartPosition{} &&
           record.tree.comments().empty() && std::ssize(line) == record.tree.move_count() &&
           std::ranges::count(line, Ply()) == 0 && Game::start({record.rule, record.size}) &&
           (!record.result().over() || state_along({record.rule, record.size}, {}, line).over());
}

}  // namespace

std::optional<ReadGame> Game::import_file(std::string_view bytes, std::string_view extension,
                                          std::string_view encoding) {
    if (looks_like_renlib(bytes)) {
        return on_analysis_board(read_renlib(bytes), encoding);
    }
    const std::string text(without_link(typed_text(bytes)));
    if (looks_like_psq(text)) {
        return read_psq(text);
    }
    const bool is_list = looks_like_move_list(text);
    if (looks_like_sgf(text) || (extension == "sgf" && !is_list)) {
        // Pasted text is decoded already, and a byte order mark is newer than what the text says.
        const bool is_decoded = (extension.empty() && is_utf8(bytes)) || has_byte_order_mark(bytes);
        return on_analysis_board(
            read_sgf(text_of_file(bytes), is_decoded ? SgfText::utf8 : SgfText::as_named),
            encoding);
    }
    if (extension == "lib" || extension == "pos") {
        return on_analysis_board(extension == "lib" ? read_renlib(bytes) : read_pos(bytes),
                                 encoding);
    }
    if (extension == "sav") {
        return on_analysis_board(read_sav(text), encoding);
    }
    if (extension == "psq") {
        return read_psq(text);
    }
    if (extension == "rif" || looks_like_rif(text)) {
        return on_analysis_board(read_rif(bytes), encoding);
    }
    if (extension == "bdt" || extension == "rec") {
        return unexpected(FileFault{FileFault::Cause::unsupported_format,
                                    extension == "bdt" ? ".bdt" : "Piskvork .rec"});
    }
    if (is_list && text.starts_with('[')) {
        return on_analysis_board(read_tagged_games(typed_text(bytes, bytes.size())), encoding);
    }
    return is_list ? std::optional(read_move_list(text)) : std::nullopt;
}

Game::Record Game::adapt(Record game, const Setup& in_play) {
    Rules& rules = game.setup.rules;
    if (rules.kind == Rules::Kind::analysis) {
        game.moves.push_back({in_play.rules.rule});
        return game;
    }
    rules.kind = in_play.rules.kind == Rules::Kind::analysis ? in_play.rules.kind : rules.kind;
    if (rules.kind == Rules::Kind::game && !game.to_watch) {
        game.setup.seats = in_play.seats;
    }
    Record tried = game;
    tried.setup.rules.size = std::max(rules.size, in_play.rules.size);
    return checked_game(std::move(tried), in_play.rules.rule).value_or(std::move(game));
}

Result<std::string, FileFault> Game::export_file(const Record& game, std::string_view extension) {
    const auto [records, times] = written_down(game);
    if (extension == "sgf") {
        return write_sgf(records);
    }
    if (extension == "lib") {
        return write_renlib(records);
    }
    if (!fits_psq(records)) {
        return unexpected(FileFault{FileFault::Cause::more_than_psq_holds});
    }
    return write_psq(records.games.front(), times);
}

}  // namespace noripan::omok
