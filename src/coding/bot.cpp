#include "coding/bot.hpp"

#include "base/unicode.hpp"
#include "coding/words.hpp"
#include "console/words.hpp"
#include "os/files.hpp"
#include "table/driver.hpp"
#include "table/sight.hpp"

namespace noripan::coding {

Reply reply_in(const Json& answer) {
    const auto text_of = [](const Json& value) {
        return value.is_string() ? value.get<std::string>() : "";
    };
    if (!answer.is_object()) {
        return {text_of(answer)};
    }
    constexpr std::size_t most_marks = 1000;
    Reply reply{text_of(answer.value("move", Json())),
                excerpt(text_of(answer.value("say", Json())), 200),
                cells_in(answer.value("marks", Json())).value_or(std::vector<Cell>())};
    reply.marks.resize(std::min(reply.marks.size(), most_marks));
    return reply;
}

Sentence play_typed(Table& table, std::string_view move, Instant now) {
    const AnyMove read = table.game()->read_move(trim(ascii_lower(fold_look_alikes(move))));
    if (!read.has_value()) {
        return [typed = excerpt(trim(move)), game = table.game()](Language in) {
            return text::not_a_move(in, typed, game->sample_move);
        };
    }
    return driver::play(table, table.match->situation().to_move, read, now) ? Sentence()
                                                                            : table.refusal;
}

Result<Bot, Fault> Bot::start(const AnyGame* game, const std::string& path, std::stop_token stop) {
    const Dialect* dialect = game->kit != nullptr ? game->kit->dialect : nullptr;
    const bool speaks_it = dialect != nullptr && !script_of(path) &&
                           ascii_lower(file_name_of(path)).starts_with(dialect->prefix);
    return Program::start(path, std::move(stop)).map([&](Program&& program) {
        return Bot(std::move(program), file_name_of(path), game->kit, speaks_it ? dialect : nullptr,
                   !speaks_it && !script_of(path));
    });
}

Result<Reply, Fault> Bot::next_reply() {
    for (;;) {
        const auto answer = program_.next_answer();
        if (!answer) {
            return unexpected(answer.error());
        }
        Reply reply = reply_in(*answer);
        if (const auto move = dialect_ != nullptr ? dialect_->move_in(reply.move) : reply.move) {
            reply.move = *move;
            reply.printed = program_.take_printed();
            return reply;
        }
    }
}

Result<Reply, Fault> Bot::answer(const std::string& line) {
    refusals_ = 0;
    const auto view = [&] { return Json::parse(line).value("view", Json::object()); };
    if (const auto move = !may_retry_ && kit_ != nullptr && kit_->formality != nullptr
                              ? kit_->formality(view())
                              : std::nullopt) {
        return Reply{*move};
    }
    const auto request =
        dialect_ != nullptr ? dialect_->ask(view(), std::exchange(is_first_turn_, false)) : line;
    if (!request) {
        return unexpected(Fault{words::no_engine_game, 0, true});
    }
    program_.tell(*request);
    return next_reply();
}

Result<Reply, Fault> Bot::answer_refusal(const Reply& refused, const Sentence& why) {
    constexpr int most_refusals = 1000;
    if (!may_retry_ && refused.move.empty()) {
        return unexpected(Fault{words::no_answer});
    }
    if (!may_retry_ || ++refusals_ > most_refusals) {
        // One that is left waiting for an error's answer would take the next game for it.
        return unexpected(Fault{[move = excerpt(refused.move), why](Language in) {
                                    return words::refused(in, move, why(in));
                                },
                                0, may_retry_});
    }
    program_.tell(cli::dump({{"error", why(Language::english)}}));
    return next_reply();
}

void Bot::hear_end(const std::string& line) {
    if (dialect_ == nullptr) {
        program_.tell(line);
    }
}

Result<Reply, Fault> Bot::move_at(Table& table, Viewer viewer) {
    auto reply = answer(cli::dump(referee_line(table, viewer)));
    while (const Sentence refusal = reply ? play_typed(table, reply->move, {}) : Sentence()) {
        program_.put_printed_back(reply->printed);
        reply = answer_refusal(*reply, refusal);
    }
    return reply;
}

}  // namespace noripan::coding
