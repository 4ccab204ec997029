#include <algorithm>

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "games/omok/rules/game.hpp"
#include "os/encoding.hpp"

// Piskvork's .psq records, and move lists.

namespace noripan::omok {
namespace {

using Fault = Game::FileFault;
using ReadRecord = Result<Game::Record, Fault>;

constexpr std::string_view psq_signature = "piskvorky";
/// By `Rule`. Gomocup's judge names its tournaments so, on a record's last line.
constexpr std::array<std::string_view, 4> tournaments{"Freestyle", "Standard", "Korean", "Renju"};
/// No board has room for more, so the first bad move is among these.
constexpr std::size_t max_moves = board_sizes.back() * board_sizes.back() + 1;

std::vector<Cell> points_of(const Game::Record& record) {
    std::vector<Cell> points;
    for (const auto& timed : record.moves) {
        points.push_back(timed.move);
    }
    return points;
}

/// Without a stated rule the game is freestyle, unless it goes on after six in a row.
ReadRecord checked(Game::Record record, std::optional<Rule> stated) {
    const std::vector<Cell> points = points_of(record);
    record.setup.rules.rule = stated.value_or(Rule::freestyle);
    auto played = play_through(record.setup.rules, points);
    if (!played && !stated && played.error().refusal == Game::Refusal::game_over) {
        record.setup.rules.rule = Rule::standard;
        played = play_through(record.setup.rules, points);
    }
    return played ? ReadRecord(std::move(record)) : unexpected(played.error());
}

/// "8,8,1520", with the time that the move took.
std::optional<TimedMove<Cell>> read_psq_move(std::string_view line) {
    const auto x = parse_integer(trim(take_until(line, ',')));
    const auto y = parse_integer(trim(take_until(line, ',')));
    if (!x || !y) {
        return std::nullopt;
    }
    const auto from_zero = [](int place) { return std::max(place, -1'000'000) - 1; };
    return TimedMove<Cell>{{from_zero(*x), from_zero(*y)},
                           Millis(parse_count(trim(line)).value_or(0))};
}

/// A trailer has names and a lone number, but no numbers with signs between them.
bool looks_like_damaged_move(std::string_view line) {
    return line.find_first_of(",;") != std::string_view::npos &&
           line.find_first_not_of("0123456789,;.- ") == std::string_view::npos;
}

std::optional<Rule> rule_named_in(std::string_view line) {
    if (parse_count(take_until(line, ','))) {
        for (std::size_t rule = 0; rule < tournaments.size(); ++rule) {
            if (ascii_lower(trim(line)).starts_with(ascii_lower(tournaments[rule]))) {
                return static_cast<Rule>(rule);
            }
        }
    }
    return std::nullopt;
}

ReadRecord read_psq(std::string_view text) {
    const std::string_view header = trim(take_until(text, '\n'));
    std::string_view fields = header;
    const bool signed_right = ascii_lower(take_word(fields)) == psq_signature;
    const auto size = parse_size(trim(take_until(fields, ',')));
    if (!signed_right || !size) {
        return unexpected(Fault{Fault::Cause::bad_header, excerpt(header, 40)});
    }
    Game::Record record{.setup = {{.size = size->width == size->height ? size->width : 0}},
                        .to_watch = true};
    std::optional<Rule> rule;
    std::string_view trailer_start;
    Millis clock{0};
    while (!text.empty() && record.moves.size() < max_moves) {
        const std::string_view line = trim(take_until(text, '\n'));
        const auto move = read_psq_move(line);
        // Taking a damaged move for the start of the trailer would drop moves without a word.
        if (move ? !trailer_start.empty()
                 : trailer_start.empty() && looks_like_damaged_move(line)) {
            return unexpected(Fault{Fault::Cause::bad_move, excerpt(move ? trailer_start : line),
                                    static_cast<int>(record.moves.size()) + 1});
        }
        if (move) {
            clock += move->time;
            record.moves.push_back({move->move, clock});
        } else if (!line.empty()) {
            trailer_start = trailer_start.empty() ? line : trailer_start;
            rule = rule_named_in(line);
        }
    }
    return checked(std::move(record), rule);
}

/// Two moves with no more than spaces between them, or one alone. Names such as "A1, A2" are for
/// the ladder.
bool starts_like_move_list(std::string_view text) {
    if (!parse_point(take_listed_move(text))) {
        return false;
    }
    const std::size_t next = text.find_first_not_of(' ');
    return text.empty() ||
           (text[next] != ',' && text[next] != '\n' && parse_point(take_listed_move(text)));
}

ReadRecord read_move_list(std::string_view text) {
    Game::Record record{.setup_guessed = true};
    std::optional<Fault> unread;
    int extent = 0;
    while (record.moves.size() < max_moves) {
        const std::string_view name = take_listed_move(text);
        if (name.empty()) {
            break;
        }
        const auto point = parse_point(name);
        if (!point) {
            unread = {Fault::Cause::bad_move, excerpt(name),
                      static_cast<int>(record.moves.size()) + 1};
            break;
        }
        record.moves.push_back({*point});
        extent = std::max({extent, point->x + 1, point->y + 1});
    }
    record.setup.rules.size =
        *std::ranges::lower_bound(board_sizes, std::min(extent, board_sizes.back()));
    const ReadRecord read = checked(std::move(record), std::nullopt);
    return read && unread ? unexpected(*unread) : read;
}

}  // namespace

std::optional<ReadRecord> Game::import_file(std::string_view bytes, std::string_view extension) {
    // Far more than the longest game takes, and little enough to decode at once.
    constexpr std::size_t max_bytes = 1 << 20;
    std::string text;
    const std::string decoded = text_of_file(bytes.substr(0, max_bytes));
    for (std::string_view rest = decoded; !rest.empty();) {
        text += fold_look_alikes(take_until(rest, '\n')) + '\n';
    }
    if (extension == "psq" || ascii_lower(trim(text)).starts_with(psq_signature)) {
        return read_psq(trim(text));
    }
    return starts_like_move_list(trim(text)) ? std::optional(read_move_list(text)) : std::nullopt;
}

Game::Setup Game::adapt(const Record& game, const Setup& in_play) {
    const Rules rules{in_play.rules.rule, std::max(game.setup.rules.size, in_play.rules.size)};
    return play_through(rules, points_of(game)) ? Setup{rules} : game.setup;
}

Result<std::string, Fault> Game::export_file(const Record& game, std::string_view /*extension*/) {
    std::string text = fmt::format("Piskvorky {0}x{0}, 0:0, 0\r\n", game.setup.rules.size);
    State state{game.setup.rules};
    Millis clock{0};
    for (const auto& [point, time] : game.moves) {
        text += fmt::format("{},{}\r\n", to_text(point + Cell{1, 1}), (time - clock).count());
        clock = time;
        state.position.place(point);
    }
    const auto winner = state.position.winner();
    return text + fmt::format("-1\r\n{},{}\r\n", winner ? number_of(*winner) + 1 : 0,
                              tournaments[static_cast<int>(game.setup.rules.rule)]);
}

}  // namespace noripan::omok
