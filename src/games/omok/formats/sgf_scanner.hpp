#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/unicode.hpp"

namespace noripan::omok {

/// One value of a property, still escaped and in its file's encoding.
struct SgfValue {
    std::string property;
    std::string_view raw;
};

/// Cuts SGF into its brackets and nodes. It knows no property but the one that names the encoding.
class SgfScanner {
public:
    enum class Token { open, close, node, cut_off, malformed };

    /// `obeys_encoding` is false for text that has been decoded already.
    SgfScanner(std::string_view text, bool obeys_encoding)
        : whole_(text),
          rest_(text),
          obeys_encoding_(obeys_encoding),
          may_be_unknown_(obeys_encoding && !is_utf8(text)) {}

    /// Skips past the bracket that opens the next game, and takes up its encoding. False if there
    /// is none.
    bool find_game();
    /// It stops at moves outside any game, which a stray bracket has cut off.
    bool has_skipped_moves() const { return skipped_moves_; }
    Token next();
    /// Of the last node.
    const std::vector<SgfValue>& values() const { return values_; }
    /// Unescaped, and in UTF-8 if it can be decoded.
    std::string text_of(const SgfValue& value) const;
    int line() const;

private:
    Token read_node();
    void skip_spaces();
    /// Of the bracket that closes the value at the start of what is left.
    std::size_t end_of_value() const;
    /// Any byte above ASCII may then be the first of two.
    bool is_unknown() const { return may_be_unknown_ && encoding_.empty(); }
    /// The bytes of a character, since the second can look like a backslash or a bracket.
    std::size_t size_of_character(char first) const;

    std::string_view whole_;
    std::string_view rest_;
    bool obeys_encoding_;
    bool may_be_unknown_;
    /// Empty for UTF-8, and for one that is not known.
    std::string encoding_;
    bool has_pairs_ = false;
    bool skipped_moves_ = false;
    std::vector<SgfValue> values_;
};

}  // namespace noripan::omok
