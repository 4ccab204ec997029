#include "games/omok/formats/sgf_scanner.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/parse.hpp"
#include "os/encoding.hpp"

namespace noripan::omok {
namespace {

constexpr std::string_view sgf_spaces = " \t\n\v\f";

constexpr std::array<std::string_view, 5> two_byte_encodings{"CP932", "CP936", "CP949", "CP950",
                                                             "GB18030"};

bool is_in_name(char c) {
    return (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

/// It has to be known before the first node can be read, though it is stated within that node.
std::string encoding_named_in(std::string_view game) {
    constexpr std::size_t longest_root = 4096;
    game = game.substr(0, longest_root);
    game = game.substr(0, game.find("(;", 1));
    const std::size_t name = game.find("CA[");
    if (name == std::string_view::npos) {
        return {};
    }
    game.remove_prefix(name + 3);
    return usual_encoding_name(take_until(game, ']'));
}

bool is_above_ascii(char c) {
    return (c & 0x80) != 0;
}

/// Whether text begins as it must after a value: with a value, a property, a node or a bracket.
bool can_follow_value(std::string_view text) {
    const auto after_spaces = [](std::string_view from) {
        return from.substr(std::min(from.find_first_not_of(sgf_spaces), from.size()));
    };
    constexpr std::size_t enough = 64;
    text = text.substr(0, enough);
    const std::size_t name = text.find_first_not_of("(); \t\n\v\f");
    if (name == std::string_view::npos) {
        return true;
    }
    const std::size_t bracket =
        std::min(text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", name), text.size());
    // Text of its own may follow the last game.
    return after_spaces(text.substr(bracket)).starts_with('[') ||
           text.substr(0, name).find(")\n") != std::string_view::npos;
}

}  // namespace

void SgfScanner::skip_spaces() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(sgf_spaces), rest_.size()));
}

bool SgfScanner::find_game() {
    // Mail and forums put text of their own round a game.
    while (!rest_.empty()) {
        const std::size_t open = rest_.find('(');
        const std::string_view skipped = rest_.substr(0, open);
        skipped_moves_ =
            std::min(skipped.find(";B["), skipped.find(";W[")) != std::string_view::npos;
        if (skipped_moves_ || open == std::string_view::npos) {
            break;
        }
        rest_.remove_prefix(open + 1);
        skip_spaces();
        if (rest_.empty() || rest_.front() == ';') {
            encoding_ = obeys_encoding_ ? encoding_named_in(rest_) : "";
            has_pairs_ = std::ranges::count(two_byte_encodings, encoding_) > 0;
            if (encoding_ == "UTF-8" || !decode("", encoding_)) {
                encoding_.clear();
            }
            return true;
        }
    }
    return false;
}

SgfScanner::Token SgfScanner::next() {
    skip_spaces();
    if (rest_.empty()) {
        return Token::cut_off;
    }
    const char sign = rest_.front();
    rest_.remove_prefix(1);
    switch (sign) {
    case '(': return Token::open;
    case ')': return Token::close;
    case ';': return read_node();
    default: return Token::malformed;
    }
}

std::size_t SgfScanner::size_of_character(char first) const {
    const auto byte = static_cast<unsigned char>(first);
    const bool is_kana = byte >= 0xA1 && byte <= 0xDF && encoding_ == "CP932";
    return has_pairs_ && byte > 0x80 && !is_kana ? 2 : 1;
}

std::size_t SgfScanner::end_of_value() const {
    std::size_t end = 1;
    while (end < rest_.size() && rest_[end] != ']') {
        if (is_unknown() && is_above_ascii(rest_[end])) {
            // The next byte may be half of a character. Then only what follows a bracket can tell.
            end = std::min(rest_.find_first_not_of('\\', end + 1), rest_.size());
            if (rest_.substr(end).starts_with(']') && !can_follow_value(rest_.substr(end + 1))) {
                ++end;
            }
        } else {
            end += rest_[end] == '\\' && end + 1 < rest_.size() ? 1 : 0;
            end += size_of_character(rest_[end]);
        }
    }
    return end;
}

SgfScanner::Token SgfScanner::read_node() {
    constexpr std::size_t most_values = 10'000;
    constexpr std::size_t longest_name = 16;
    values_.clear();
    std::string property;
    bool has_value = true;
    for (skip_spaces(); !rest_.empty(); skip_spaces()) {
        const char sign = rest_.front();
        std::size_t end = 1;
        if (sign == '[' && !property.empty() && values_.size() < most_values) {
            end = end_of_value();
            if (end >= rest_.size()) {
                return Token::cut_off;
            }
            values_.push_back({property, rest_.substr(1, end - 1)});
            has_value = true;
            ++end;
        } else if (is_in_name(sign) && (has_value || property.size() < longest_name)) {
            property = (std::exchange(has_value, false) ? "" : property) + sign;
        } else if (sign < 'a' || sign > 'z' || has_value) {
            // Old files spell names out, as in "AddBlack", and only their capitals count.
            return has_value ? Token::node : Token::malformed;
        }
        rest_.remove_prefix(end);
    }
    return Token::cut_off;
}

std::string SgfScanner::text_of(const SgfValue& value) const {
    std::string bytes;
    for (std::string_view rest = value.raw; !rest.empty();) {
        // An odd backslash after a byte above ASCII is the second half of a character.
        const std::size_t run = is_unknown() && !bytes.empty() && is_above_ascii(bytes.back())
                                    ? std::min(rest.find_first_not_of('\\'), rest.size())
                                    : 0;
        const bool is_half = run % 2 == 1 && !rest.substr(run).starts_with(']');
        const bool escaped = rest.front() == '\\' && rest.size() > 1 && !is_half;
        rest.remove_prefix(escaped ? 1 : 0);
        const std::string_view character = rest.substr(0, size_of_character(rest.front()));
        // An escaped line end only folds a long line.
        bytes += escaped && character == "\n" ? "" : character;
        rest.remove_prefix(character.size());
    }
    const bool is_ascii = std::ranges::none_of(bytes, is_above_ascii);
    const auto decoded = encoding_.empty() || is_ascii ? std::nullopt : decode(bytes, encoding_);
    return decoded && decoded->whole ? decoded->text : bytes;
}

int SgfScanner::line() const {
    const std::string_view read = whole_.substr(0, whole_.size() - rest_.size());
    return static_cast<int>(std::ranges::count(read, '\n')) + 1;
}

}  // namespace noripan::omok
