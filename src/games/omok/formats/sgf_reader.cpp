#include <algorithm>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/omok/formats/formats.hpp"
#include "games/omok/formats/sgf_scanner.hpp"

namespace noripan::omok {
namespace {

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

// The rule is free text, or the number that the Gomocup protocol has for it.

bool names_caro(std::string_view text) {
    return mentions(text, {"caro"}) || (parse_count(text).value_or(0) & 8) != 0;
}

std::optional<Rule> rule_named(std::string_view text) {
    const auto number = parse_count(text);
    if (number ? (*number & 4) != 0
               : mentions(text, {"renju", "soosyrv", "guchi", "tarannikov", "sakata", "rif", "렌주",
                                 "连珠", "連珠"})) {
        return Rule::renju;
    }
    if (number ? (*number & 1) == 0 : mentions(text, {"free", "자유"})) {
        return Rule::freestyle;
    }
    if (mentions(text, {"korean", "오목룰"})) {
        return Rule::korean;
    }
    return number || mentions(text, {"standard", "swap", "표준"}) ? std::optional(Rule::standard)
                                                                  : std::nullopt;
}

bool is_among(std::string_view names, const std::string& property) {
    return names.find(' ' + property + ' ') != std::string_view::npos;
}

/// SGF's own for a game: players, ranks, teams, event, round, date, place and so on.
constexpr std::string_view detail_names =
    " PB PW BR WR BT WT RE EV RO DT PC GN GC ON TM OT SO AN US CP ";
/// Those that are written anew from what they were read as.
constexpr std::string_view rewritten_names = " FF GM CA AP SZ RU B W AB AW AE PL C ";

/// Reads one game, from just inside its opening bracket.
class SgfGameReader {
public:
    SgfGameReader(SgfScanner& scanner, int& moves_read)
        : scanner_(scanner), moves_read_(moves_read) {}

    Result<GameRecord, FileFault> read() {
        using Token = SgfScanner::Token;
        while (!fault_ && !forks_.empty()) {
            switch (scanner_.next()) {
            case Token::open: open_variation(); break;
            case Token::close:
                at_ = forks_.back();
                forks_.pop_back();
                break;
            case Token::node: read_node(); break;
            case Token::cut_off: fail(Cause::cut_off, "SGF"); break;
            case Token::malformed: fail(Cause::malformed, "SGF"); break;
            }
        }
        const auto [blacks, whites] = (record_.start = StartPosition::of(stones_, black)).stones;
        record_.start.to_move =
            first_mover_.value_or(blacks.size() > whites.size() ? white : black);
        const bool is_read = !fault_;
        fault_ = is_read ? stone_on_stone(record_) : fault_;
        if (is_another_game(is_read)) {
            return unexpected(
                FileFault{Cause::another_game, game_ == 1 ? "" : std::to_string(game_)});
        }
        if (fault_) {
            return unexpected(*fault_);
        }
        record_.rule = rule_ ? *rule_ : likely_rule(record_);
        return std::move(record_);
    }

private:
    using Cause = FileFault::Cause;
    struct Place {
        MoveTree::Node node = MoveTree::root;
        int depth = 0;
    };

    void fail(Cause cause, std::string_view text = {}, int move = 0) {
        if (!fault_) {
            fault_ = {.cause = cause, .text = excerpt(text), .move = move, .line = scanner_.line()};
        }
    }

    /// Editors for Go are used for Omok too, so its number alone is no reason. But Go has komi and
    /// rules of its own, and plays where stones were captured.
    bool is_another_game(bool is_read) const {
        if (game_ != 1) {
            return game_ != 4;
        }
        const auto ends_in_five = [&] {
            return state_along({Rule::freestyle, record_.size}, record_.start, record_.main_line())
                .position.over();
        };
        return !rule_ && (has_terms_of_go_ ? fault_ || !ends_in_five() : is_read && fault_);
    }

    void open_variation() {
        forks_.push_back(at_);
        if (forks_.size() > 2 * max_tree_depth) {
            fail(Cause::too_deep);
        }
    }

    void read_size(std::string_view text) {
        std::string_view rest = text;
        const auto size = parse_count(trim(take_until(rest, ':')));
        if (!size || *size < smallest_board || *size > largest_board ||
            (!rest.empty() && parse_count(trim(rest)) != size)) {
            fail(Cause::unsupported_size, text);
            return;
        }
        if (*size != record_.size && has_points_) {
            fail(Cause::malformed, "SGF");
        } else if (*size != record_.size) {
            record_.size = *size;
            stones_ = Marks({*size, *size});
        }
    }

    void read_rule(const std::string& text) {
        const std::string lower = ascii_lower(trim(text));
        if (names_caro(lower)) {
            fail(Cause::caro);
        }
        rule_ = rule_named(lower);
        has_terms_of_go_ |= !rule_ && !lower.empty();
        // It may name an opening rule too.
        record_.set_detail("RU", rule_ && lower != rule_names[*rule_] ? text : "");
    }

    void read_details() {
        for (const SgfValue& value : scanner_.values()) {
            if (value.property.size() != 2) {
                continue;
            }
            if (value.property == "SZ") {
                read_size(value.raw);
            } else if (value.property == "RU") {
                read_rule(scanner_.text_of(value));
            } else if (value.property == "GM") {
                game_ = parse_count(trim(value.raw)).value_or(game_);
            } else if (value.property == "KM" || value.property == "HA") {
                has_terms_of_go_ |= value.raw.find_first_of("123456789") != std::string_view::npos;
            } else if (is_among(detail_names, value.property)) {
                record_.set_detail(value.property, scanner_.text_of(value));
            }
        }
    }

    /// Counted from the top, as it is written.
    std::optional<Cell> cell_of(std::string_view raw) {
        has_points_ = true;
        return sgf_cell(raw, record_.size);
    }

    void set_up(std::string_view raw, std::optional<Side> side) {
        if (record_.tree.move_count() > 0 || forks_.size() > 1) {
            fail(Cause::stones_between_moves);
        }
        // A point, or two corners of a rectangle.
        const auto from = cell_of(raw.substr(0, raw.find(':')));
        const auto to = cell_of(raw.substr(raw.find(':') + 1));
        if (!from || !to || to->x < from->x || to->y < from->y) {
            fail(Cause::malformed, "SGF");
            return;
        }
        for (const Cell step : AllCells({to->x - from->x + 1, to->y - from->y + 1})) {
            stones_[counted_from_top(*from + step, record_.size)] = side;
        }
    }

    void add(Ply ply) {
        at_ = {record_.tree.add(at_.node, ply), at_.depth + 1};
        if (at_.depth > max_tree_depth || ++moves_read_ > max_tree_moves) {
            fail(at_.depth > max_tree_depth ? Cause::too_deep : Cause::too_many_moves);
        }
    }

    void play(std::string_view raw, Side side) {
        if (raw == "resign") {
            // Little Golem writes it as a move. It says nothing of the game if it ends a variation.
            if (!record_.result().over() && forks_.size() == 1) {
                record_.set_detail(GameRecord::result_key, side == black ? "W+Resign" : "B+Resign");
            }
            return;
        }
        const auto cell = cell_of(raw);
        if (!cell && !raw.empty() && raw != "tt") {
            fail(Cause::bad_move, raw, at_.depth + 1);
            return;
        }
        first_mover_ = first_mover_.value_or(side);
        // The same side moves twice only if the other has passed.
        if ((at_.depth % 2 == 0) != (side == first_mover_)) {
            add(std::nullopt);
        }
        add(cell ? counted_from_top(*cell, record_.size) : Ply());
    }

    void read_node() {
        read_details();
        for (const auto& [property, raw] : scanner_.values()) {
            if (const auto side = stone_names.find(property)) {
                play(trim(raw), *side);
            } else if (property == "AE" || property == "AB" || property == "AW") {
                if (!trim(raw).empty()) {
                    set_up(trim(raw), stone_names.find(std::string_view(property).substr(1)));
                }
            } else if (property == "PL" && record_.tree.move_count() == 0) {
                first_mover_ = raw == "W" || raw == "w" || raw == "2" ? white : black;
            }
        }
        for (const SgfValue& value : scanner_.values()) {
            if (value.property == "C") {
                record_.tree.add_comment(at_.node, scanner_.text_of(value));
            } else if (!is_among(rewritten_names, value.property) &&
                       !is_among(detail_names, value.property)) {
                record_.tree.add_property(at_.node, {value.property, scanner_.text_of(value)});
            }
        }
    }

    SgfScanner& scanner_;
    /// In the whole file.
    int& moves_read_;
    GameRecord record_;
    Marks stones_{{record_.size, record_.size}};
    /// From then on the size is settled.
    bool has_points_ = false;
    /// By SGF's numbers, in which Go is 1.
    int game_ = 4;
    bool has_terms_of_go_ = false;
    std::optional<Rule> rule_;
    std::optional<Side> first_mover_;
    Place at_;
    std::vector<Place> forks_{Place{}};
    std::optional<FileFault> fault_;
};

}  // namespace

bool looks_like_sgf(std::string_view text) {
    text = trim(text);
    return text.starts_with('(') && trim(text.substr(1)).starts_with(';');
}

ReadRecords read_sgf(std::string_view text, SgfText encoding) {
    SgfScanner scanner(text, encoding == SgfText::as_named);
    RecordSet records;
    int moves_read = 0;
    while (scanner.find_game()) {
        if (records.games.size() == max_records) {
            return unexpected(FileFault{FileFault::Cause::too_many_games});
        }
        auto game = SgfGameReader(scanner, moves_read).read();
        if (!game) {
            game.error().game =
                records.games.empty() ? 0 : static_cast<int>(records.games.size()) + 1;
            return unexpected(game.error());
        }
        records.games.push_back(std::move(*game));
    }
    if (records.games.empty() || scanner.has_skipped_moves()) {
        return unexpected(
            FileFault{.cause = FileFault::Cause::malformed, .text = "SGF", .line = scanner.line()});
    }
    return records;
}

}  // namespace noripan::omok
