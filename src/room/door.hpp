#pragma once

#include <deque>
#include <string>

#include "base/phrase.hpp"
#include "base/time.hpp"

namespace noripan::room {

/// The token and the code that let people in.
class Door {
public:
    /// From 64 secret hexadecimal digits.
    void renew(const std::string& secret);
    const std::string& token() const { return token_; }
    const std::string& code() const { return code_; }

    // The answers are why not, or empty.
    Sentence try_token(std::string_view token) const;
    /// Wrong tries are limited, for each address and for the room.
    Sentence try_code(std::string_view code, const std::string& address, Instant now);

private:
    struct WrongTry {
        std::string address;
        Instant time;
    };

    std::string token_;
    std::string code_;
    std::deque<WrongTry> wrong_tries_;
};

/// Its time does not tell how much of them is alike.
bool is_same_secret(std::string_view one, std::string_view other);

}  // namespace noripan::room
