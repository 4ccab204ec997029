#include "coding/check.hpp"

#include "coding/starters.hpp"
#include "coding/words.hpp"
#include "os/encoding.hpp"
#include "os/files.hpp"

namespace noripan::coding {
namespace {

std::string function_name(const RuleExercise& exercise, Script script) {
    return signature_in(script, exercise.signature.substr(0, exercise.signature.find('(')));
}

class Examiner {
public:
    Examiner(const RuleExercise& exercise, Script script, Program program)
        : exercise_(exercise),
          name_(function_name(exercise, script)),
          program_(std::move(program)) {}

    /// Its `fault` is empty if the answer is right.
    Failure put(const Json& arguments) {
        program_.tell(Json{{"call", name_}, {"arguments", arguments}}.dump());
        const auto answer = program_.next_answer();
        Failure outcome{arguments,
                        exercise_.answer(arguments),
                        answer && answer->is_object() ? answer->value("result", Json()) : Json(),
                        {},
                        program_.take_printed()};
        if (!answer) {
            outcome.fault = answer.error();
        } else if (outcome.got.is_null()) {
            outcome.fault.what = words::no_answer;
        } else if (exercise_.fault_in != nullptr) {
            outcome.fault.what = exercise_.fault_in(arguments, outcome.got);
        } else if (outcome.got != outcome.expected) {
            outcome.fault.what = words::wrong_answer;
        }
        return outcome;
    }

    Failure shrunk(Failure failure) {
        for (bool has_shrunk = exercise_.simpler != nullptr;
             std::exchange(has_shrunk, false) && !failure.fault.is_fatal;) {
            for (const Json& simpler : exercise_.simpler(failure.arguments)) {
                if (Failure next = put(simpler); next.fault.what) {
                    failure = std::move(next);
                    has_shrunk = true;
                    break;
                }
            }
        }
        return failure;
    }

private:
    const RuleExercise& exercise_;
    std::string name_;
    Program program_;
};

}  // namespace

std::vector<const RuleExercise*> all_exercises() {
    std::vector<const RuleExercise*> all;
    for (const AnyGame* game : all_games()) {
        for (const RuleExercise& exercise :
             game->kit != nullptr ? game->kit->exercises : std::span<const RuleExercise>()) {
            all.push_back(&exercise);
        }
    }
    return all;
}

const RuleExercise* find_exercise(std::string_view id) {
    const std::vector all = all_exercises();
    const auto found = std::ranges::find(all, id, &RuleExercise::id);
    return found != all.end() ? *found : nullptr;
}

const AnyGame* game_of(const RuleExercise& exercise) {
    return find_game(exercise.id.substr(0, exercise.id.find('-')));
}

const RuleExercise* exercise_in(const std::string& path) {
    constexpr std::string_view sign = "noripan:";
    const std::string text =
        is_special_file(path) ? "" : text_of_file(read_file(path).value_or(""));
    if (const std::size_t at = text.find(sign); at != std::string::npos) {
        std::string_view rest = std::string_view(text).substr(at + sign.size());
        return find_exercise(trim(take_until(rest, '\n')));
    }
    std::string stem = file_name_of(path);
    std::ranges::replace(stem, '_', '-');
    return find_exercise(stem.substr(0, stem.rfind('.')));
}

std::string value_text(Script script, const Json& value) {
    if (script == Script::python && (value.is_boolean() || value.is_null())) {
        return value.is_null() ? "None" : (value == true ? "True" : "False");
    }
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string call_text(const RuleExercise& exercise, Script script, const Json& arguments) {
    std::string text;
    for (const Json& argument : arguments) {
        text += (text.empty() ? "" : ", ") + value_text(script, argument);
    }
    return function_name(exercise, script) + '(' + text + ')';
}

Result<Check, Fault> check(const RuleExercise& exercise, const std::string& path,
                           const std::stop_token& stop) {
    auto program = script_of(path) ? Program::start(path, stop)
                                   : unexpected(Fault{words::needs_script, 0, true});
    if (!program) {
        return unexpected(program.error());
    }
    Examiner examiner(exercise, script_of(path).value(), std::move(*program));
    Random random{std::string(exercise.id)};
    std::vector<std::pair<Json, Json>> all;
    Failure last;
    for (int number = 0; number < cases_of_an_exercise; ++number) {
        last = examiner.put(exercise.make_case(number, random));
        if (last.fault.what) {
            return Check{number + 1, examiner.shrunk(std::move(last))};
        }
        all.emplace_back(last.arguments, last.got);
    }
    last.fault.what = exercise.fault_in_all != nullptr ? exercise.fault_in_all(all) : Sentence();
    return Check{cases_of_an_exercise,
                 last.fault.what ? std::optional(std::move(last)) : std::nullopt};
}

}  // namespace noripan::coding
