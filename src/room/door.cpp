#include "room/door.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "room/limits.hpp"
#include "room/words.hpp"

namespace noripan::room {

bool is_same_secret(std::string_view one, std::string_view other) {
    return sha256(one) == sha256(other);
}

void Door::renew(const std::string& secret) {
    token_ = secret.substr(0, 32);
    code_ = fmt::format("{:0{}}", std::stoull(secret.substr(32, 15), nullptr, 16) % 1'000'000,
                        code_digits);
}

Sentence Door::try_token(std::string_view token) const {
    return is_same_secret(token, token_) ? Sentence() : words::old_link;
}

Sentence Door::try_code(std::string_view code, const std::string& address, Instant now) {
    using namespace std::chrono_literals;
    constexpr std::size_t for_the_room = 50;
    constexpr int for_an_address = 5;
    std::erase_if(wrong_tries_, [&](const WrongTry& one) { return one.time + 5min <= now; });
    if (wrong_tries_.size() >= for_the_room ||
        std::ranges::count(wrong_tries_, address, &WrongTry::address) >= for_an_address) {
        return words::too_many_tries;
    }
    if (is_same_secret(without_spaces(fold_look_alikes(code)), code_)) {
        return {};
    }
    wrong_tries_.push_back({address, now});
    return words::wrong_code;
}

}  // namespace noripan::room
