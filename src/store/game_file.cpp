#include "store/game_file.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "os/encoding.hpp"
#include "os/files.hpp"
#include "state/study_size.hpp"

namespace noripan::store {
namespace {

using Reason = GameFileError::Reason;

constexpr std::string_view signature = "noripan-game";
constexpr int format_version = 1;
constexpr Names<Side, 2> player_words{{"first-player", "second-player"}};

/// A clock left running for weeks must not make a file that cannot be read.
int writable(Millis time) {
    return static_cast<int>(std::min<Millis::rep>(time.count(), std::numeric_limits<int>::max()));
}

/// Steps through the lines that say something, each split into its first word and the rest.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) { advance(); }

    bool at_end() const { return line_.empty(); }
    std::string_view word() const { return word_; }
    std::string_view value() const { return value_; }

    void advance() {
        line_ = {};
        while (line_.empty() && !rest_.empty()) {
            ++number_;
            line_ = trim(take_until(rest_, '\n'));
            // Chat programs wrap pasted text in code fences.
            line_ = line_.starts_with("```") ? std::string_view{} : line_;
        }
        value_ = line_;
        word_ = take_word(value_);
    }

    GameFileError error(Reason reason, Games::Any<Refused> refused = {}) const {
        return {at_end() ? Reason::cut_off : reason, number_, excerpt(line_, 40),
                std::move(refused)};
    }

private:
    std::string_view rest_;
    std::string_view line_;
    std::string_view word_;
    std::string_view value_;
    int number_ = 0;
};

/// Reads the optional lines between the setup and the moves.
std::optional<GameFileError> read_details(Lines& lines, GameHeader& header) {
    for (; lines.word() != "moves"; lines.advance()) {
        const std::optional<int> number = parse_count(lines.value());
        bool readable = number.has_value();
        if (lines.word() == "seed") {
            header.seed = percent_unescape(lines.value());
            readable = header.seed.has_value();
        } else if (lines.word() == "assisted") {
            header.assisted = lines.value() == "yes";
            readable = header.assisted || lines.value() == "no";
        } else if (lines.word() == "clock") {
            header.clock = Millis(number.value_or(0));
        } else if (lines.word() == "undone") {
            header.undone = number.value_or(0);
        } else if (const auto side = player_words.find(lines.word())) {
            const auto name = percent_unescape(lines.value());
            header.players[number_of(*side)] = name.value_or("");
            readable = name.has_value();
        } else {
            return lines.error(Reason::unexpected_line);
        }
        if (!readable) {
            return lines.error(Reason::bad_value);
        }
    }
    return lines.value().empty() ? std::nullopt : std::optional(lines.error(Reason::bad_value));
}

template <class G>
std::optional<GameFileError> read_moves(Lines& lines, Match<G>& match) {
    for (lines.advance(); lines.word() != "end" || !lines.value().empty(); lines.advance()) {
        const auto time = parse_count(lines.word());
        auto move = G::read_move(lines.value());
        if (!time || !move) {
            return lines.error(Reason::bad_move);
        }
        if (match.is_full()) {
            GameFileError error = lines.error(Reason::too_many_moves);
            error.limit = G::has.max_moves;
            return error;
        }
        if (auto refusal = match.play(std::move(*move), Millis(*time))) {
            return lines.error(
                match.outcome().over() ? Reason::move_after_end : Reason::against_the_rules,
                Refused<G>{std::move(*refusal)});
        }
    }
    return std::nullopt;
}

template <class G>
Result<AnyTable, GameFileError> read_table(Lines& lines) {
    const auto setup = G::read_setup(lines.value());
    if (lines.word() != "setup" || !setup) {
        return unexpected(lines.error(Reason::bad_setup));
    }
    auto match = Match<G>::start(*setup);
    if (!match) {
        return unexpected(lines.error(Reason::against_the_rules, Refused<G>{match.error()}));
    }
    lines.advance();
    GameHeader header;
    if (auto error = read_details(lines, header)) {
        return unexpected(*error);
    }
    if (auto error = read_moves(lines, *match)) {
        return unexpected(*error);
    }
    // An undo always stops before a person's move.
    const auto history = match->history();
    if (header.undone > history.size() ||
        (header.undone > 0 && history[history.size() - header.undone].by != Turn::person)) {
        GameFileError error = lines.error(Reason::bad_value);
        error.text = fmt::format("undone {}", header.undone);
        return unexpected(error);
    }
    header.clock = std::max(header.clock, history.empty() ? Millis{} : history.back().time);
    match->go_to(history.size() - header.undone);
    if constexpr (G::has.study) {
        if (G::traits(*setup).study) {
            fit_to_its_file(*match);
        }
    }
    if (lines.advance(); !lines.at_end()) {
        return unexpected(lines.error(Reason::unexpected_line));
    }
    return AnyTable(Table<G>{.match = std::move(*match),
                             .info = {.seed = header.seed,
                                      .assisted = header.assisted,
                                      .clock = Stopwatch(header.clock),
                                      .source = {header.players}}});
}

}  // namespace

std::string write_header(const GameHeader& header) {
    std::string text = fmt::format("{} {}\ngame {}\nsetup {}\n", signature, format_version,
                                   header.game, header.setup);
    if (header.seed) {
        text += fmt::format("seed {}\n", percent_escape(*header.seed));
    }
    if (header.assisted) {
        text += "assisted yes\n";
    }
    if (header.clock > Millis::zero()) {
        text += fmt::format("clock {}\n", writable(header.clock));
    }
    if (header.undone > 0) {
        text += fmt::format("undone {}\n", header.undone);
    }
    for (const Side side : {Side::first, Side::second}) {
        if (const std::string& name = header.players[number_of(side)]; !name.empty()) {
            text += fmt::format("{} {}\n", player_words[side], percent_escape(name));
        }
    }
    return text;
}

std::string write_move_line(Millis time, std::string_view move) {
    return fmt::format("{} {}", writable(time), move);
}

std::string join_game_file(std::string header, const std::vector<std::string>& move_lines) {
    header += "moves\n";
    for (const std::string& line : move_lines) {
        header += line + '\n';
    }
    return std::move(header) + "end\n";
}

std::vector<std::string> write_move_lines(const AnyTable& table) {
    std::vector<std::string> lines;
    std::visit(
        [&]<class G>(const Table<G>& one) {
            for (const Step<G>& step : one.match.history()) {
                lines.push_back(write_move_line(step.time, G::write_move(step.move)));
            }
        },
        table);
    return lines;
}

std::string write_game_file(const AnyTable& table, Instant now) {
    const GameHeader header =
        std::visit([&](const auto& one) { return header_of(one, now); }, table);
    return join_game_file(write_header(header), write_move_lines(table));
}

bool begins_as_game_file(std::string_view bytes) {
    return Lines(text_of_file(bytes)).word() == signature;
}

Result<AnyTable, GameFileError> read_game_file(std::string_view bytes) {
    if (bytes.size() > max_input_bytes) {
        return unexpected(GameFileError{Reason::too_large});
    }
    return read_stored_game(bytes);
}

Result<AnyTable, GameFileError> read_stored_game(std::string_view bytes) {
    const std::string text = text_of_file(bytes);
    Lines lines(text);
    const int file_version = parse_count(lines.value()).value_or(0);
    if (lines.word() != signature || file_version == 0) {
        GameFileError error = lines.error(Reason::not_a_game_file);
        return unexpected(
            GameFileError{Reason::not_a_game_file, std::max(error.line, 1), error.text});
    }
    if (file_version > format_version) {
        return unexpected(lines.error(Reason::newer_version));
    }
    lines.advance();
    const auto game = find_game(lines.value());
    if (lines.word() != "game" || !game) {
        return unexpected(lines.error(Reason::unknown_game));
    }
    lines.advance();
    return std::visit([&]<class G>(G) { return read_table<G>(lines); }, *game);
}

}  // namespace noripan::store
