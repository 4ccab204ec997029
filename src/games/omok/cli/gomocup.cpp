#include "games/omok/cli/gomocup.hpp"

#include <future>
#include <istream>
#include <stop_token>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "games/omok/cli/gomocup_terms.hpp"
#include "games/omok/solver/search/search.hpp"

namespace noripan::omok {
namespace {

std::optional<Cell> parse_pair(std::string_view text) {
    return parse_cell(without_spaces(text));
}

std::optional<Cell> first_free_point(const Position& position) {
    for (const Cell point : position.marks().cells()) {
        if (!position.marks()[point]) {
            return point;
        }
    }
    return std::nullopt;
}

class Brain {
public:
    explicit Brain(const cli::Console& console) : console_(&console) {
        // Reading would flush the output, which the search's thread may be writing.
        console.in.tie(nullptr);
    }

    /// False at the end.
    bool obey_next_command() {
        const auto line = next_line();
        if (line == "yxstop") {
            stop_.request_stop();
        }
        // A stop may follow news of the clock, so such a line must not wait for the move.
        if (std::string_view news = line ? *line : std::string_view(); take_word(news) == "info") {
            note_when_idle(news);
            return true;
        }
        await_move();
        if (!line || !console_->out) {
            return false;
        }
        asked_at_ = Instant::clock::now();
        std::string_view rest = *line;
        const std::string_view command = take_word(rest);
        if (command != "yxstop") {
            const auto said = command == "board" ? answer_board() : answer(command, trim(rest));
            if (said) {
                console_->say(*said);
            }
        }
        return !ended_;
    }

private:
    struct Stone {
        Cell point;
        bool own = false;
    };

    /// None if there is nothing to say, or if the search will say it.
    using Answer = std::optional<std::string>;

    void await_move() {
        if (thinking_.valid()) {
            thinking_.get();
        }
        for (std::string_view news : std::exchange(news_, {})) {
            const std::string_view key = take_word(news);
            terms_.note(key, news);
        }
    }

    /// The search reads the terms, so they change only between moves.
    void note_when_idle(std::string_view news) {
        constexpr std::size_t most_waiting = 1000;
        news_.emplace_back(news);
        if (news_.size() == most_waiting) {
            await_move();
        }
    }

    /// In lower case. Nothing after END, even in the middle of a list of stones.
    std::optional<std::string> next_line() {
        const auto line = console_->next_line([&](const std::string& /*why*/) {
            await_move();
            console_->say("ERROR the line is too long");
        });
        const std::string lower = line ? ascii_lower(trim(*line)) : "end";
        ended_ = lower == "end";
        return ended_ ? std::nullopt : std::optional(lower);
    }

    Answer answer(std::string_view command, std::string_view rest) {
        if (command == "start") {
            // Yixin-Board sends the height as well.
            const int width = parse_count(take_word(rest)).value_or(0);
            terms_.speak_to_yixin(!rest.empty());
            return start({width, rest.empty() ? width : parse_count(rest).value_or(0)});
        }
        if (command == "rectstart") {
            const Cell corner = parse_pair(rest).value_or(Cell{});
            return start({corner.x, corner.y});
        }
        if (command == "about") {
            return R"(name="Noripan", version=")" NORIPAN_VERSION
                   R"(", author="The Noripan project", country="KR")";
        }
        if (command != "restart" && command != "begin" && command != "turn" &&
            command != "takeback") {
            skip_list_of(command);
            return fmt::format("UNKNOWN command {}", excerpt(command));
        }
        if (size_.count() == 0) {
            return "ERROR send START first";
        }
        if (command == "restart") {
            return start(size_);
        }
        if (command == "begin") {
            return stones_.empty() ? move_after({}) : "ERROR the board is not empty";
        }
        const auto point = parse_pair(rest);
        if (!point) {
            return "ERROR expected x,y";
        }
        if (command == "takeback") {
            const auto taken =
                std::erase_if(stones_, [&](const Stone& stone) { return stone.point == *point; });
            return taken > 0 ? "OK" : "ERROR there is no stone there";
        }
        std::vector<Stone> stones = stones_;
        stones.push_back({*point, false});
        return move_after(std::move(stones));
    }

    /// Its lines would otherwise each be taken for a command.
    void skip_list_of(std::string_view command) {
        if (command == "swap2board" || command == "yxboard") {
            while (next_line().value_or("done") != "done") {
            }
        }
    }

    std::string start(GridSize size) {
        if (std::min(size.width, size.height) < smallest_board ||
            std::max(size.width, size.height) > largest_board) {
            return fmt::format("ERROR the size must be {} to {}", smallest_board, largest_board);
        }
        size_ = size;
        stones_.clear();
        terms_.start_game();
        return "OK";
    }

    Answer answer_board() {
        std::vector<Stone> stones;
        std::optional<std::string> error;
        for (auto line = next_line(); line != "done"; line = next_line()) {
            if (!line) {
                return std::nullopt;
            }
            const std::size_t comma = line->rfind(',');
            const auto point = parse_pair(line->substr(0, comma));
            const std::string_view owner = trim(std::string_view(*line).substr(comma + 1));
            if (!point || (owner != "1" && owner != "2")) {
                error = error.value_or(
                    fmt::format("ERROR expected x,y,1 or x,y,2, not {}", excerpt(*line)));
            } else if (std::ssize(stones) <= size_.count()) {
                stones.push_back({*point, owner == "1"});
            }
        }
        if (size_.count() == 0) {
            return "ERROR send START first";
        }
        return error ? error : move_after(std::move(stones));
    }

    /// With the engine to move, or the reason why that cannot be.
    Result<Position, std::string> position_of(std::span<const Stone> stones, Rule rule) const {
        const Side own_side = stones.size() % 2 == 0 ? black : white;
        std::array<std::vector<Cell>, 2> points;
        for (const Stone& stone : stones) {
            points[number_of(stone.own ? own_side : opponent(own_side))].push_back(stone.point);
        }
        if (points[number_of(white)].size() != stones.size() / 2) {
            return unexpected(std::string("with these stones it is not my turn"));
        }
        Position position(size_, goal_of(rule));
        for (std::size_t ply = 0; ply < stones.size(); ++ply) {
            const Cell point = points[ply % 2][ply / 2];
            if (!size_.contains(point) || position.marks()[point]) {
                return unexpected(to_text(point) + " is not a free point");
            }
            position.place(point);
        }
        if (position.has_winning_line(black) || position.has_winning_line(white)) {
            return unexpected(std::string("the game is over"));
        }
        return position;
    }

    /// Keeps the stones only if it can answer them.
    Answer move_after(std::vector<Stone> stones) {
        const auto rule = terms_.rule();
        if (!rule) {
            return "ERROR the rule must be 0, 1 or 4";
        }
        const auto position = position_of(stones, *rule);
        if (!position) {
            return "ERROR " + position.error();
        }
        // On a thread of its own, so that YXSTOP can be read meanwhile.
        stop_ = {};
        thinking_ = std::async(std::launch::async, [this, stones = std::move(stones),
                                                    position = *position, rule = *rule] {
            console_->say(find_move(stones, position, rule));
        });
        return std::nullopt;
    }

    std::string find_move(std::vector<Stone> stones, const Position& position, Rule rule) {
        if (const std::tuple wanted{rule, terms_.memory_bytes(), terms_.threads()};
            !search_ || wanted != search_made_for_) {
            search_.emplace(engine::Network::of(rule), terms_.memory_bytes(), terms_.threads());
            search_->fear_forced_fouls();
            search_made_for_ = wanted;
        }
        engine::Board board(position, rule);
        const Budget budget = Budget(stop_.get_token())
                                  .with_steps(terms_.nodes_for_move())
                                  .with_time(terms_.time_for_move() - time_taken());
        const auto found = search_->run(board, budget, engine::Forced::play_at_once);
        // The protocol has no pass, so where every free point is banned one of them must end the
        // game.
        const auto point = found.move == engine::no_point ? first_free_point(position)
                                                          : engine::cell_at(found.move);
        if (!point) {
            return "ERROR there is no point left to play";
        }
        stones_ = std::move(stones);
        stones_.push_back({*point, true});
        terms_.spend(time_taken() + Millis{1});
        return to_text(stones_.back().point);
    }

    Millis time_taken() const {
        return std::chrono::duration_cast<Millis>(Instant::clock::now() - asked_at_);
    }

    const cli::Console* console_;
    GomocupTerms terms_;
    std::vector<std::string> news_;
    GridSize size_;
    std::vector<Stone> stones_;
    /// Kept from move to move, for what it remembers.
    std::optional<engine::Search> search_;
    std::tuple<Rule, std::size_t, int> search_made_for_;
    Instant asked_at_;
    bool ended_ = false;
    std::stop_source stop_;
    /// While it is valid, all of the above that the search uses is the search's.
    std::future<void> thinking_;
};

}  // namespace

cli::Exit speak_gomocup(const cli::Arguments& /*arguments*/, cli::Console& console) {
    Brain brain(console);
    while (brain.obey_next_command()) {
    }
    return cli::Exit::success;
}

}  // namespace noripan::omok
