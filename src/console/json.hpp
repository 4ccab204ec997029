#pragma once

#include <functional>
#include <span>

#include <nlohmann/json.hpp>

#include "base/result.hpp"
#include "console/console.hpp"
#include "contract/fact.hpp"

// JSON requests and answers. A failure is a sentence for the user.

namespace noripan::cli {

/// Answers keep their keys in order. Requests do not, since that takes quadratic time to read.
using Json = nlohmann::ordered_json;
using JsonRequest = nlohmann::json;

struct RequestError {
    std::string sentence;
};

/// An answer for scripts, and the same for people.
struct Report {
    Json json = Json::object();
    std::string text;
    /// What it is about, for a heading.
    std::string subject;
};

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json(nullptr);
}

/// On one line, and with U+FFFD for bytes that are not UTF-8.
std::string dump(const Json& json);

/// An object with a member for each fact.
Json to_object(const Facts& facts);
/// The other way. A number that is no count, and null, become empty lists.
Fact to_fact(const JsonRequest& json, std::string name = {});
/// Writes the line `{"error": "..."}`.
void say_error(const Console& console, const std::string& sentence);

/// A JSON object within the limits.
Result<JsonRequest, RequestError> parse_request(std::string_view text, Language in);

Result<int, RequestError> whole_number(const JsonRequest& object, const char* key, int least,
                                       int most, Language in);
Result<std::vector<std::string>, RequestError> texts(const JsonRequest& object, const char* key,
                                                     Language in);

/// The place among `words` of a key's value.
Result<int, RequestError> one_of(const JsonRequest& object, const char* key,
                                 std::span<const std::string_view> words, Language in);

/// Answers each line of standard input with one line. A bad one gets `{"error": "..."}`.
Exit answer_lines(const Console& console,
                  const std::function<Result<Json, RequestError>(const JsonRequest&)>& answer);

}  // namespace noripan::cli
