// Holds someone's function against the real rules.
#pragma once

#include "coding/program.hpp"

namespace noripan::coding {

inline constexpr int cases_of_an_exercise = 200;

/// In the order of the games.
std::vector<const RuleExercise*> all_exercises();
/// Null if there is none.
const RuleExercise* find_exercise(std::string_view id);
const AnyGame* game_of(const RuleExercise& exercise);
/// By a starter's first line or, without that, by its file's name.
const RuleExercise* exercise_in(const std::string& path);

/// As it would be typed in that language.
std::string value_text(Script script, const Json& value);
std::string call_text(const RuleExercise& exercise, Script script, const Json& arguments);

// NOLINTNEXTLINE(bugprone-exception-escape): making an empty Json only seems to throw.
struct Failure {
    /// The simplest case that was found to fail.
    Json arguments;
    Json expected;
    Json got;
    Fault fault;
    std::string printed;
};

struct Check {
    /// Up to the first that failed.
    int cases = 0;
    std::optional<Failure> failure;
};

/// The error is for a file that could not be run at all.
Result<Check, Fault> check(const RuleExercise& exercise, const std::string& path,
                           const std::stop_token& stop = {});

}  // namespace noripan::coding
