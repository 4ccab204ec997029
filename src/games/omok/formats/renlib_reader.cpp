#include <algorithm>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/omok/formats/formats.hpp"
#include "games/omok/formats/renlib.hpp"

namespace noripan::omok {
namespace {

class RenLibReader {
public:
    explicit RenLibReader(std::string_view nodes) : rest_(nodes) {}

    ReadRecords read() {
        bool ended = rest_.empty();
        for (bool first = true; !ended && rest_.size() >= 2; first = false) {
            const int point = take_byte();
            const int flags = take_byte();
            if ((flags & renlib::has_sibling) != 0) {
                forks_.push_back(at_);
            }
            // A first node without a point is the empty board.
            const bool is_move = (flags & renlib::no_move) == 0 && (point != 0 || !first);
            const MoveTree::Node parent = at_.node;
            auto fault = is_move ? play(point) : std::nullopt;
            if (fault = fault ? fault : read_texts(flags, parent, stone_at(point)); fault) {
                return unexpected(*fault);
            }
            if ((flags & renlib::no_children) != 0) {
                ended = !back_to_fork();
            }
        }
        if (const auto fault = stone_on_stone(record_)) {
            return unexpected(*fault);
        }
        RecordSet records{.may_be_incomplete = !ended || !rest_.empty()};
        records.games.push_back(std::move(record_));
        return records;
    }

private:
    using Cause = FileFault::Cause;
    struct Place {
        MoveTree::Node node = MoveTree::root;
        int depth = 0;
    };

    int take_byte() {
        const int byte = static_cast<unsigned char>(rest_.front());
        rest_.remove_prefix(1);
        return byte;
    }

    bool back_to_fork() {
        if (forks_.empty()) {
            return false;
        }
        at_ = forks_.back();
        forks_.pop_back();
        return true;
    }

    FileFault fault_here(Cause cause, std::string text, int move) const {
        const MoveTree& tree = record_.tree;
        return {.cause = cause,
                .text = std::move(text),
                .move = move,
                .variation = move_list(tree.plies(tree.path_to(at_.node)))};
    }

    /// None for a pass, and for a number that is no point.
    Ply stone_at(int point) const {
        const Cell cell{(point - 1) % 16, (point - 1) / 16};
        return GridSize{record_.size, record_.size}.contains(cell)
                   ? counted_from_top(cell, record_.size)
                   : Ply();
    }

    std::optional<FileFault> play(int point) {
        const Ply ply = stone_at(point);
        if (point != 0 && !ply) {
            return fault_here(Cause::bad_move, std::to_string(point), at_.depth + 1);
        }
        at_ = {record_.tree.add(at_.node, ply), at_.depth + 1};
        if (at_.depth > max_tree_depth || ++moves_read_ > max_tree_moves) {
            return FileFault{at_.depth > max_tree_depth ? Cause::too_deep : Cause::too_many_moves};
        }
        return std::nullopt;
    }

    /// A text takes whole pairs of bytes. An old one ends at a top bit, and a new one at a zero.
    std::optional<std::string> read_text(bool old) {
        const auto end = std::ranges::find_if(
            rest_, [&](char byte) { return old ? (byte & 0x80) != 0 : byte == 0; });
        const auto length = static_cast<std::size_t>(end - rest_.begin());
        const std::size_t taken = length / 2 * 2 + 2;
        if (taken > rest_.size()) {
            return std::nullopt;
        }
        std::string text(rest_.substr(0, length));
        if (old && (*end & 0x7F) >= ' ') {
            text += static_cast<char>(*end & 0x7F);
        }
        std::ranges::replace(text, renlib::title_end, '\n');
        rest_.remove_prefix(taken);
        return std::string(trim(with_plain_line_ends(text)));
    }

    std::optional<FileFault> read_texts(int flags, MoveTree::Node parent, Ply point) {
        const bool is_extended = (flags & renlib::is_extended) != 0;
        const bool whole = !is_extended || rest_.size() >= 2;
        const bool has_label = is_extended && whole && (rest_[1] & 1) != 0;
        rest_.remove_prefix(is_extended && whole ? 2 : 0);
        const bool has_comment = (flags & (renlib::has_comment | renlib::has_old_comment)) != 0;
        const auto comment = has_comment ? read_text((flags & renlib::has_comment) == 0) : "";
        const auto label = has_label ? read_text(false) : "";
        if (!whole || !comment || !label) {
            return fault_here(Cause::cut_off, "RenLib", at_.depth);
        }
        record_.tree.add_comment(at_.node, *comment);
        if (!point) {
            record_.tree.add_comment(at_.node, *label);
            return std::nullopt;
        }
        if (!label->empty()) {
            const auto shape = renlib::shape_labels.find(*label);
            add_marker(record_, parent, {*point, shape.value_or(Marker::Shape::label), *label});
        }
        if ((flags & renlib::is_marked) != 0) {
            add_marker(record_, at_.node, {*point, Marker::Shape::triangle});
        }
        return std::nullopt;
    }

    std::string_view rest_;
    GameRecord record_{Rule::renju};
    Place at_;
    std::vector<Place> forks_;
    int moves_read_ = 0;
};

}  // namespace

bool looks_like_renlib(std::string_view bytes) {
    return bytes.starts_with(renlib::signature);
}

ReadRecords read_renlib(std::string_view bytes) {
    // The oldest files have no header, and begin with a stone in the centre.
    if (bytes.starts_with('\x78')) {
        return RenLibReader(bytes).read();
    }
    if (!looks_like_renlib(bytes)) {
        return unexpected(FileFault{FileFault::Cause::malformed, "RenLib"});
    }
    if (bytes.size() < renlib::header_size) {
        return unexpected(FileFault{FileFault::Cause::cut_off, "RenLib"});
    }
    if (const int version = static_cast<unsigned char>(bytes[8]);
        version > renlib::newest_version) {
        return unexpected(
            FileFault{FileFault::Cause::unsupported_format, "RenLib " + std::to_string(version)});
    }
    return RenLibReader(bytes.substr(renlib::header_size)).read();
}

}  // namespace noripan::omok
