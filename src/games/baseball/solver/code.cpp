#include "games/baseball/solver/code.hpp"

#include <algorithm>

namespace noripan::baseball {
namespace {

/// Scores each place against the tries as it is filled, and gives up on a start with too much.
void add_candidates(Secrets secrets, std::span<const Try> tries, Code start, int place,
                    std::span<Score> unspent, std::vector<Code>& found) {
    if (place == secrets.digits) {
        if (std::ranges::all_of(unspent.first(tries.size()),
                                [](Score left) { return left == Score{}; })) {
            found.push_back(start);
        }
        return;
    }
    const std::span<Score> next = unspent.subspan(tries.size());
    for (int digit = 0; digit < 10; ++digit) {
        bool fits = secrets.allows(digit, place) && (start.digits >> digit & 1) == 0;
        for (std::size_t i = 0; i < tries.size() && fits; ++i) {
            next[i] = unspent[i];
            for (int guessed = 0; guessed < secrets.digits; ++guessed) {
                (guessed == place ? next[i].strikes : next[i].balls) -=
                    tries[i].guess[guessed] - '0' == digit ? 1 : 0;
            }
            fits = next[i].strikes >= 0 && next[i].balls >= 0;
        }
        if (fits) {
            add_candidates(secrets, tries, start.followed_by(digit), place + 1, next, found);
        }
    }
}

}  // namespace

Code to_code(std::string_view digits) {
    Code code;
    for (const char digit : digits) {
        code = code.followed_by(digit - '0');
    }
    return code;
}

std::string to_text(Code code, int length) {
    std::string text;
    for (int place = 0; place < length; ++place) {
        text += static_cast<char>('0' + code.digit_at(place, length));
    }
    return text;
}

std::vector<Code> candidates_after(Secrets secrets, std::span<const Try> tries) {
    std::vector<Code> found;
    // For each place, what is left of each try's score.
    std::vector<Score> unspent(tries.size() * (secrets.digits + 1));
    std::ranges::transform(tries, unspent.begin(), &Try::score);
    add_candidates(secrets, tries, {}, 0, unspent, found);
    return found;
}

std::vector<std::vector<Code>> split_by_answer(std::span<const Code> candidates, Code guess) {
    std::vector<std::vector<Code>> parts(answer_count);
    for (const Code secret : candidates) {
        if (secret != guess) {
            parts[answer_of(secret, guess)].push_back(secret);
        }
    }
    std::erase_if(parts, [](const std::vector<Code>& part) { return part.empty(); });
    return parts;
}

std::uint64_t key_of(std::span<const Code> candidates, int tries) {
    auto key = static_cast<std::uint64_t>(tries);
    for (const Code code : candidates) {
        key = (key ^ key >> 29 ^ std::uint64_t{code.places} << 8) * 0x9E3779B97F4A7C15;
    }
    return key;
}

}  // namespace noripan::baseball
