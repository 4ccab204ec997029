#include "games/ladder/rules/bill.hpp"

#include "base/parse.hpp"
#include "base/unicode.hpp"

namespace noripan::ladder {

std::optional<Amount> read_amount(std::string_view typed) {
    constexpr std::int64_t largest = 1'000'000'000;
    std::string plain = without_spaces(fold_look_alikes(typed));
    for (const std::string_view sign : {"₩", "￦", "$", "€", "£", "원"}) {
        if (const auto at = plain.find(sign); at != std::string::npos) {
            plain.erase(at, sign.size());
        }
    }
    // A comma must part thousands: "45,50" could as well be a decimal.
    for (auto at = plain.find(','); at != std::string::npos; at = plain.find(',')) {
        if (std::min(plain.find_first_not_of("0123456789", at + 1), plain.size()) != at + 4) {
            return std::nullopt;
        }
        plain.erase(at, 1);
    }
    std::string_view rest = plain;
    std::int64_t whole = 0;
    for (const auto& [word, factor] :
         {std::pair<std::string_view, std::int64_t>{"만", 10'000}, {"천", 1'000}}) {
        if (const auto at = rest.find(word); at != std::string_view::npos) {
            whole += factor * (at == 0 ? 1 : parse_count(rest.substr(0, at)).value_or(largest));
            rest.remove_prefix(at + word.size());
        }
    }
    const std::string_view digits = take_until(rest, '.');
    whole += digits.empty() ? 0 : parse_count(digits).value_or(largest + 1);
    const auto cents =
        rest.size() <= 2 ? parse_count((std::string(rest) + "00").substr(0, 2)) : std::nullopt;
    if (!cents || whole > largest || whole + *cents == 0) {
        return std::nullopt;
    }
    return rest.empty() ? Amount{whole} : Amount{whole * 100 + *cents, true};
}

std::vector<std::int64_t> split_bill(std::int64_t total, int people) {
    const std::int64_t steps = std::int64_t{people} * (people + 1) / 2;
    std::int64_t coin = 1;
    while (coin * 10 * steps <= total) {
        coin *= 10;
    }
    std::vector<std::int64_t> shares;
    std::int64_t left = total;
    for (int place = 1; place <= people; ++place) {
        shares.push_back(total * place / steps / coin * coin);
        left -= shares.back();
    }
    // What rounding left over goes to the largest shares, a coin each.
    for (auto share = shares.rbegin(); left >= coin; ++share, left -= coin) {
        *share += coin;
    }
    shares.back() += left;
    return shares;
}

}  // namespace noripan::ladder
