#include "games/baseball/text/coach.hpp"

#include "base/unicode.hpp"
#include "console/json.hpp"
#include "console/words.hpp"
#include "games/baseball/cli/commands.hpp"
#include "games/baseball/solver/search.hpp"
#include "games/baseball/solver/strategy.hpp"
#include "games/baseball/text/game.hpp"

namespace noripan::baseball {
namespace {

using namespace cli;

constexpr std::size_t longest_history = 100;

struct Question {
    Secrets secrets;
    std::optional<int> max_tries;
    std::vector<Try> tries;
};

int digits_of(std::string_view guess) {
    return static_cast<int>(
        std::clamp<std::size_t>(tidy_digits(guess).size(), min_digits, max_digits));
}

Result<Advice, RequestError> answer_to(const Question& question, Language in) {
    if (question.tries.size() > longest_history) {
        return unexpected(RequestError{words::bad_history(in, longest_history)});
    }
    for (std::size_t i = 0; i < question.tries.size(); ++i) {
        if (const auto refusal = check_try(question.secrets, question.tries[i])) {
            return unexpected(RequestError{words::in_try(in, i + 1, describe(in, *refusal))});
        }
    }
    Advice advice = advise(question.secrets, question.tries, question.max_tries);
    if (!advice.conflict.empty()) {
        return unexpected(RequestError{describe(in, advice)});
    }
    return advice;
}

Json as_json(const Advice& advice) {
    Json answer{{"guess", advice.guess},
                {"candidates", advice.candidates},
                {"optimal", advice.proof != Advice::Proof::none}};
    if (advice.proof == Advice::Proof::optimal_within) {
        answer["within"] = advice.within;
    }
    return answer;
}

/// `question` has what the options said, which a request may leave out.
Result<Json, RequestError> answer_request(const JsonRequest& request, Question question,
                                          const Arguments& arguments, Language in) {
    if (request.contains("zero") && !arguments.has("--zero")) {
        const auto zero = one_of(request, "zero", zero_names.words, in);
        if (!zero) {
            return unexpected(zero.error());
        }
        question.secrets.zero = static_cast<Zero>(*zero);
    }
    if (request.contains("tries") && !arguments.has("--tries")) {
        const auto limit = whole_number(request, "tries", 1, highest_limit, in);
        if (!limit) {
            return unexpected(limit.error());
        }
        question.max_tries = *limit;
    }
    if (request.contains("digits")) {
        const auto digits = whole_number(request, "digits", min_digits, max_digits, in);
        if (!digits) {
            return unexpected(digits.error());
        }
        question.secrets.digits = *digits;
    }
    const JsonRequest history = request.value("history", JsonRequest::array());
    const auto has_guess = [](const JsonRequest& one) {
        return one.contains("guess") && one["guess"].is_string();
    };
    if (!history.is_array() || !std::ranges::all_of(history, has_guess)) {
        return unexpected(RequestError{words::bad_history(in, longest_history)});
    }
    if (!arguments.has("--digits") && !request.contains("digits") && !history.empty()) {
        question.secrets.digits = digits_of(history.front()["guess"].get<std::string>());
    }
    for (const JsonRequest& one : history) {
        const auto strikes = whole_number(one, "strikes", 0, question.secrets.digits, in);
        const auto balls = whole_number(one, "balls", 0, question.secrets.digits, in);
        if (!strikes || !balls) {
            return unexpected(RequestError{words::in_try(
                in, question.tries.size() + 1, (strikes ? balls : strikes).error().sentence)});
        }
        question.tries.push_back(
            {tidy_digits(one["guess"].get<std::string>()), {*strikes, *balls}});
    }
    const auto advice = answer_to(question, in);
    return advice ? Result<Json, RequestError>(as_json(*advice)) : unexpected(advice.error());
}

Result<Question, Exit> read_question(const Arguments& arguments, const Console& console) {
    Question question{
        {.zero = zero_names.find(arguments.find("--zero").value_or("")).value_or(Zero::anywhere)}};
    const std::vector<std::string> given = arguments.all("TRIES...");
    for (const std::string& word :
         given == std::vector<std::string>{"-"} ? std::vector<std::string>{} : given) {
        const std::string plain = fold_look_alikes(word);
        std::string_view written = plain;
        const std::string guess = tidy_digits(take_until(written, '='));
        const auto score = read_score(written);
        if (!score) {
            return unexpected(console.fail(
                Exit::bad_input,
                written.empty() ? words::bad_try(console.language, excerpt(word))
                                : words::unreadable_score(console.language, excerpt(written))));
        }
        question.tries.push_back({guess, *score});
    }
    const int usual = digits_of(question.tries.empty() ? "" : question.tries.front().guess);
    question.secrets.digits = parse_count(arguments.find("--digits").value_or("")).value_or(usual);
    const auto limit = count_option(arguments, "--tries", 0, highest_limit, console);
    if (!limit) {
        return unexpected(limit.error());
    }
    question.max_tries = *limit > 0 ? std::optional(*limit) : std::nullopt;
    return question;
}

Exit print_hint(const Arguments& arguments, Console& console) {
    const Language in = console.language;
    const auto question = read_question(arguments, console);
    if (!question) {
        return question.error();
    }
    if (arguments.find("TRIES...") == "-") {
        return answer_lines(console, [&](const JsonRequest& request) {
            return answer_request(request, *question, arguments, in);
        });
    }
    const auto advice = answer_to(*question, in);
    if (!advice) {
        return console.fail(Exit::bad_input, advice.error().sentence);
    }
    console.say(arguments.has("--json") ? dump(as_json(*advice)) : describe(in, *advice));
    return Exit::success;
}

Exit print_strategy(const Arguments& arguments, Console& console) {
    const auto question = read_question(arguments, console);
    if (!question) {
        return question.error();
    }
    const auto width =
        count_option(arguments, "--width", Search::any_width, Search::any_width, console);
    if (!width) {
        return width.error();
    }
    const int digits = question->secrets.digits;
    const auto text = find_strategy(digits, question->max_tries.value_or(Search::no_limit), *width,
                                    [progress = std::make_shared<ProgressLine>(console)](
                                        int done, int all) { progress->show(done, all); });
    if (!text) {
        return console.fail(Exit::bad_input, words::no_strategy(console.language));
    }
    // As a C++ string, so that the output can be compiled in as it is.
    const Strategy strategy(digits, *text);
    console.say(fmt::format(
        "// Made by `noripan baseball strategy`: {} guesses in all, and at most {} for one secret.",
        strategy.total(), strategy.longest_game()));
    const std::size_t line_length = 18 * (digits + 1);
    for (std::size_t at = 0; at < text->size(); at += line_length) {
        console.say('"' + text->substr(at, line_length) + '"');
    }
    return Exit::success;
}

}  // namespace

std::vector<Command> coach_commands() {
    const Option digits{"--digits", "N", words::digits_option, {"3", "4", "5"}};
    const Option limit{"--tries", "N", words::limit_option};
    const Option zero{
        "--zero", "RULE", words::zero_option, {zero_names.words.begin(), zero_names.words.end()}};
    return {{"hint",
             words::hint_summary,
             {{"TRIES...", "", words::tries_option}, digits, zero, limit, json_option()},
             print_hint},
            {"strategy",
             words::strategy_summary,
             {digits, limit, {"--width", "N", words::width_option}},
             print_strategy}};
}

}  // namespace noripan::baseball
