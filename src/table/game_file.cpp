#include "table/game_file.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "os/encoding.hpp"
#include "os/files.hpp"

namespace noripan {
namespace {

using Quoting = Phrase<std::string>;

constexpr Quoting newer_version{"\"{}\" needs a newer version of Noripan.",
                                "더 새로운 버전의 놀이판이 필요해요: \"{}\""};
constexpr Quoting unexpected_line{"\"{}\" does not belong here.",
                                  "여기에 올 수 없는 내용이에요: \"{}\""};
constexpr Quoting unknown_game{"\"{}\" does not name one of the games.",
                               "알 수 없는 게임이에요: \"{}\""};
constexpr Quoting bad_setup{"\"{}\" is not a setup of this game.",
                            "이 게임의 설정이 아니에요: \"{}\""};
constexpr Quoting bad_value{"\"{}\" has an impossible value.", "값이 잘못되었어요: \"{}\""};
constexpr Quoting bad_move{"\"{}\" is not a time and a move.",
                           "시간과 수로 읽을 수 없어요: \"{}\""};
constexpr Quoting move_after_end{"\"{}\" comes after the end of the game.",
                                 "게임이 끝난 뒤의 수예요: \"{}\""};
constexpr Phrase<std::string, std::string> against_the_rules{"\"{}\" is against the rules. {}",
                                                             "규칙에 어긋나요: \"{}\". {}"};
constexpr Label cut_off{"The game is cut off: its last line must be \"end\".",
                        "내용이 중간에 끊겼어요. 마지막 줄이 \"end\"여야 해요."};
constexpr Label not_a_game_file{
    "This is not a Noripan game, which begins with \"noripan-game 1\", nor another file that "
    "Noripan reads.",
    "놀이판이 읽을 수 있는 파일이 아니에요. 놀이판 게임은 \"noripan-game 1\"로 시작해요."};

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

    int number() const { return number_; }

    GameFileError error(const Quoting& cause) const {
        return {at_end() ? cut_off : cause.with(excerpt(line_, 40)), number_};
    }

    GameFileError refused(const Sentence& why) const {
        return {[why, line = excerpt(line_, 40)](Language in) {
                    return against_the_rules(in, line, why(in));
                },
                number_};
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
            return lines.error(unexpected_line);
        }
        if (!readable) {
            return lines.error(bad_value);
        }
    }
    return lines.value().empty() ? std::nullopt : std::optional(lines.error(bad_value));
}

std::optional<GameFileError> read_moves(Lines& lines, AnyMatch& match) {
    for (lines.advance(); lines.word() != "end" || !lines.value().empty(); lines.advance()) {
        const auto time = parse_count(lines.word());
        const AnyMove move = match.game->read_move(lines.value());
        if (!time || !move.has_value()) {
            return lines.error(bad_move);
        }
        if (match.is_full()) {
            return GameFileError{GameFileError::too_many_moves(*match.game).cause, lines.number()};
        }
        if (const Sentence refusal = match.add(move, Millis(*time))) {
            return match.outcome().over() ? lines.error(move_after_end) : lines.refused(refusal);
        }
    }
    return std::nullopt;
}

Result<Table, GameFileError> read_table(Lines& lines, const AnyGame& game) {
    const AnySetup setup = game.read_setup(lines.value());
    if (lines.word() != "setup" || !setup.has_value()) {
        return unexpected(lines.error(bad_setup));
    }
    auto started = game.start(setup);
    if (!started) {
        return unexpected(lines.refused(started.error()));
    }
    AnyMatch& match = **started;
    lines.advance();
    GameHeader header;
    if (auto error = read_details(lines, header)) {
        return unexpected(*error);
    }
    if (auto error = read_moves(lines, match)) {
        return unexpected(*error);
    }
    // An undo always stops before a person's move.
    const std::size_t steps = match.size();
    if (header.undone > steps ||
        (header.undone > 0 && match.step(steps - header.undone).by != Turn::person)) {
        return unexpected(
            GameFileError{bad_value.with(fmt::format("undone {}", header.undone)), lines.number()});
    }
    header.clock = std::max(header.clock, steps > 0 ? match.step(steps - 1).time : Millis{});
    match.go_to(steps - header.undone);
    if (lines.advance(); !lines.at_end()) {
        return unexpected(lines.error(unexpected_line));
    }
    return Table{std::move(*started),
                 {.seed = header.seed,
                  .assisted = header.assisted,
                  .clock = Stopwatch(header.clock),
                  .source = {header.players}}};
}

}  // namespace

std::string GameFileError::operator()(Language in) const {
    return line == 0
               ? cause(in)
               : Phrase<int, std::string>{"Line {}: {}", "{}번째 줄: {}"}(in, line, cause(in));
}

GameFileError GameFileError::too_large() {
    constexpr Phrase<int> limit{"A file or a pasted text can be at most {} MiB.",
                                "파일이나 붙여 넣는 글은 {} MiB를 넘을 수 없어요."};
    return {limit.with(max_input_mib), 0, Kind::too_large};
}

GameFileError GameFileError::too_many_moves(const AnyGame& game) {
    constexpr Phrase<int> limit{"This game can have at most {} moves.",
                                "이 게임은 {}수를 넘을 수 없어요."};
    return {limit.with(game.has.max_moves)};
}

GameHeader header_of(const Table& table, Instant now) {
    const AnyMatch& match = *table.match;
    const MatchInfo& info = table.info;
    return {match.game->id,     match.terms.setup,       info.seed,
            info.assisted,      info.clock.elapsed(now), match.size() - match.played(),
            info.source.players};
}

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

std::string join_game_file(std::string header, const std::vector<std::string>& move_lines) {
    header += "moves\n";
    for (const std::string& line : move_lines) {
        header += line + '\n';
    }
    return std::move(header) + "end\n";
}

std::vector<std::string> write_move_lines(const Table& table, std::size_t first) {
    std::vector<std::string> lines;
    for (std::size_t index = first; index < table.match->size(); ++index) {
        lines.push_back(fmt::format("{} {}", writable(table.match->step(index).time),
                                    table.match->move_text(index)));
    }
    return lines;
}

std::string write_game_file(const Table& table, Instant now) {
    return join_game_file(write_header(header_of(table, now)), write_move_lines(table));
}

bool begins_as_game_file(std::string_view bytes) {
    return Lines(text_of_file(bytes)).word() == signature;
}

Result<Table, GameFileError> read_game_file(std::string_view bytes) {
    if (bytes.size() > max_input_bytes) {
        return unexpected(GameFileError::too_large());
    }
    return read_stored_game(bytes);
}

Result<Table, GameFileError> read_stored_game(std::string_view bytes) {
    const std::string text = text_of_file(bytes);
    Lines lines(text);
    const int file_version = parse_count(lines.value()).value_or(0);
    if (lines.word() != signature || file_version == 0) {
        return unexpected(GameFileError{not_a_game_file, std::max(lines.number(), 1),
                                        GameFileError::Kind::not_a_game_file});
    }
    if (file_version > format_version) {
        return unexpected(lines.error(newer_version));
    }
    lines.advance();
    const AnyGame* game = find_game(lines.value());
    if (lines.word() != "game" || game == nullptr) {
        return unexpected(lines.error(unknown_game));
    }
    lines.advance();
    return read_table(lines, *game);
}

}  // namespace noripan
