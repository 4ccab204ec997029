#pragma once

#include <utility>
#include <variant>

namespace noripan {

/// A value, or the reason why there is none. Stands in for C++23's std::expected.
template <class Value, class Error>
class [[nodiscard]] Result {
public:
    // Implicit, so that a function can return either side as it is.
    Result(Value value) : held_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : held_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return held_.index() == 0; }

    Value& operator*() { return std::get<0>(held_); }
    const Value& operator*() const { return std::get<0>(held_); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(held_); }

private:
    std::variant<Value, Error> held_;
};

}  // namespace noripan
