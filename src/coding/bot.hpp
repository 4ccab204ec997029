#pragma once

#include "coding/program.hpp"

namespace noripan::coding {

/// A bot's move, and what goes with it.
struct Reply {
    std::string move;
    std::string says;
    std::vector<Cell> marks;
    std::string printed;
};

/// From a line with a move, or one of JSON.
Reply reply_in(const Json& answer);

/// A program in a seat. It is given the referee's lines and never a table, so it sees no more than
/// its seat may.
class Bot {
public:
    static Result<Bot, Fault> start(const AnyGame* game, const std::string& path,
                                    std::stop_token stop = {});

    /// For a line that has a view.
    Result<Reply, Fault> answer(const std::string& line);
    /// A program that speaks the lines itself may try again. For any other that is the fault.
    Result<Reply, Fault> answer_refusal(const Reply& refused, const Sentence& why);
    void hear_end(const std::string& line);
    /// Its file's.
    const std::string& name() const { return name_; }
    std::string take_printed() { return program_.take_printed(); }

    /// Asks until it has made a move for the side whose turn it is.
    Result<Reply, Fault> move_at(Table& table, Viewer viewer);

private:
    Bot(Program program, std::string name, const Kit* kit, const Dialect* dialect, bool may_retry)
        : program_(std::move(program)),
          name_(std::move(name)),
          kit_(kit),
          dialect_(dialect),
          may_retry_(may_retry) {}
    Result<Reply, Fault> next_reply();

    Program program_;
    std::string name_;
    const Kit* kit_;
    const Dialect* dialect_;
    bool may_retry_;
    bool is_first_turn_ = true;
    int refusals_ = 0;
};

/// The answer is why it is refused, or empty.
Sentence play_typed(Table& table, std::string_view move, Instant now);

}  // namespace noripan::coding
