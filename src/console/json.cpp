#include "console/json.hpp"

#include <variant>

#include "base/overloaded.hpp"
#include "base/unicode.hpp"
#include "console/command.hpp"
#include "console/words.hpp"
#include "os/files.hpp"

namespace noripan::cli {
namespace {

constexpr int deepest_nesting = 32;
/// Far more than any request has. Without it, 16 MiB of `[],` would take a gigabyte.
constexpr int max_values = 200'000;

struct TooDeep {};
struct TooMany {};

Json value_in_json(const Fact& fact) {
    const auto branch = [&](Fact::Branch kind) {
        if (kind == Fact::Branch::record) {
            return to_object(fact.parts);
        }
        Json items = Json::array();
        for (const Fact& part : fact.parts) {
            items.push_back(value_in_json(part));
        }
        return items;
    };
    return std::visit(Overloaded{branch, [](const auto& plain) { return Json(plain); }},
                      fact.value);
}

}  // namespace

std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json to_object(const Facts& facts) {
    Json object = Json::object();
    for (const Fact& fact : facts) {
        object[fact.name] = value_in_json(fact);
    }
    return object;
}

Fact to_fact(const JsonRequest& json, std::string name) {
    Fact fact{std::move(name), json.is_object() ? Fact::Branch::record : Fact::Branch::list};
    if (json.is_string()) {
        fact.value = json.get<std::string>();
    } else if (json.is_boolean()) {
        fact.value = json.get<bool>();
    } else if (json.is_number_unsigned() && std::in_range<int>(json.get<std::uint64_t>())) {
        fact.value = json.get<int>();
    } else if (json.is_structured()) {
        for (const auto& part : json.items()) {
            fact.parts.push_back(to_fact(part.value(), part.key()));
        }
    }
    return fact;
}

void say_error(const Console& console, const std::string& sentence) {
    console.say(dump({{"error", sentence}}));
}

Result<JsonRequest, RequestError> parse_request(std::string_view text, Language in) {
    int values = 0;
    const auto watch = [&](int depth, JsonRequest::parse_event_t event,
                           const JsonRequest& /*value*/) {
        const bool opens = event == JsonRequest::parse_event_t::object_start ||
                           event == JsonRequest::parse_event_t::array_start;
        if (opens && depth >= deepest_nesting) {
            throw TooDeep{};
        }
        if (++values > max_values) {
            throw TooMany{};
        }
        return true;
    };
    try {
        JsonRequest request = JsonRequest::parse(text, watch);
        if (!request.is_object()) {
            return unexpected(RequestError{text::not_an_object(in)});
        }
        return request;
    } catch (const JsonRequest::parse_error& error) {
        return unexpected(RequestError{text::not_json(in, error.byte)});
    } catch (const JsonRequest::out_of_range&) {
        return unexpected(RequestError{text::number_too_large(in)});
    } catch (TooDeep) {
        return unexpected(RequestError{text::nested_too_deep(in, deepest_nesting)});
    } catch (TooMany) {
        return unexpected(RequestError{text::too_many_values(in, max_values)});
    }
}

Result<int, RequestError> whole_number(const JsonRequest& object, const char* key, int least,
                                       int most, Language in) {
    const auto found = object.find(key);
    const double value =
        found != object.end() && found->is_number() ? found->get<double>() : least - 1.0;
    if (value < least || value > most || value != static_cast<int>(value)) {
        return unexpected(RequestError{text::needs_whole_number(in, key, least, most)});
    }
    return static_cast<int>(value);
}

Result<std::vector<std::string>, RequestError> texts(const JsonRequest& object, const char* key,
                                                     Language in) {
    const auto found = object.find(key);
    if (found == object.end() || !found->is_array() ||
        !std::ranges::all_of(*found, &JsonRequest::is_string)) {
        return unexpected(RequestError{text::needs_texts(in, key)});
    }
    return found->get<std::vector<std::string>>();
}

Result<int, RequestError> one_of(const JsonRequest& object, const char* key,
                                 std::span<const std::string_view> words, Language in) {
    const JsonRequest& value = object.at(key);
    const std::string given = value.is_string() ? value.get<std::string>() : "";
    if (const auto found = std::ranges::find(words, given); found != words.end()) {
        return static_cast<int>(found - words.begin());
    }
    return unexpected(RequestError{
        text::bad_choice(in, key, excerpt(given), listed({words.begin(), words.end()}))});
}

Exit answer_lines(const Console& console,
                  const std::function<Result<Json, RequestError>(const JsonRequest&)>& answer) {
    const auto refuse = [&](const std::string& sentence) { say_error(console, sentence); };
    while (const auto line = console.next_line(refuse)) {
        const auto request = parse_request(*line, console.language);
        const auto reply = request ? answer(*request) : unexpected(request.error());
        if (reply) {
            console.say(dump(*reply));
        } else {
            refuse(reply.error().sentence);
        }
    }
    return Exit::success;
}

}  // namespace noripan::cli
