#include <algorithm>

#include "base/unicode.hpp"
#include "games/omok/formats/formats.hpp"
#include "games/omok/formats/renlib.hpp"
#include "os/encoding.hpp"

namespace noripan::omok {
namespace {

/// RenLib reads text in its computer's code page, and a library cannot name another.
bool suits_korean_windows(const MoveTree& tree) {
    std::string all;
    MoveTree::for_each_text(tree, [&](const std::string& text) { all += text; });
    return std::ranges::any_of(to_code_points(all),
                               [](char32_t c) { return c >= U'가' && c <= U'힣'; }) &&
           in_cp949(all);
}

class RenLibWriter {
public:
    explicit RenLibWriter(const GameRecord& record)
        : record_(record), tree_(record.tree), is_korean_(suits_korean_windows(tree_)) {}

    std::string write() && {
        constexpr char minor_version = 4;
        out_.append(renlib::signature).append({renlib::newest_version, minor_version});
        out_.resize(renlib::header_size, '\xFF');
        tree_.walk(
            MoveTree::root,
            [&](MoveTree::Node node) {
                write_move(node);
                return true;
            },
            [&](MoveTree::Node /*node*/) { write_labels_left(); });
        return std::move(out_);
    }

private:
    static std::string label_of(const Marker& marker) {
        return marker.shape == Marker::Shape::label
                   ? marker.text
                   : std::string(renlib::shape_labels[marker.shape]);
    }

    void write_move(MoveTree::Node node) {
        const Ply ply = tree_.ply(node);
        std::string label;
        int flags = 0;
        if (node != MoveTree::root) {
            std::vector<Marker>& beside = unwritten_.back();
            if (const auto own = std::ranges::find(beside, ply, &Marker::point);
                own != beside.end()) {
                label = label_of(*own);
                beside.erase(own);
            }
            flags |= tree_.next_sibling(node) || !beside.empty() ? renlib::has_sibling : 0;
        }
        std::vector<Marker>& markers = unwritten_.emplace_back(markers_at(record_, node));
        if (ply && std::erase(markers, Marker{*ply, Marker::Shape::triangle}) > 0) {
            flags |= renlib::is_marked;
        }
        flags |= !tree_.first_child(node) && markers.empty() ? renlib::no_children : 0;
        write_node(ply, flags, tree_.comment(node), label);
    }

    void write_labels_left() {
        for (const Marker& marker : unwritten_.back()) {
            const int more = &marker != &unwritten_.back().back() ? renlib::has_sibling : 0;
            write_node(marker.point, renlib::no_move | renlib::no_children | more, {},
                       label_of(marker));
        }
        unwritten_.pop_back();
    }

    void write_node(Ply ply, int flags, std::string_view comment, const std::string& label) {
        const Cell cell = ply ? counted_from_top(*ply, record_.size) : Cell{-1, 0};
        flags |= comment.empty() ? 0 : renlib::has_comment;
        flags |= label.empty() ? 0 : renlib::is_extended;
        out_ += {static_cast<char>(16 * cell.y + cell.x + 1), static_cast<char>(flags)};
        if (!label.empty()) {
            out_ += {'\0', '\1'};
        }
        std::string text(take_until(comment, '\n'));
        for (bool first = true; !comment.empty(); first = false) {
            text.append(first ? std::string{renlib::title_end} : "\r\n");
            text.append(take_until(comment, '\n'));
        }
        if ((flags & renlib::has_comment) != 0) {
            write_text(text);
        }
        if (!label.empty()) {
            write_text(label);
        }
    }

    /// It ends at a zero, and takes whole pairs of bytes.
    void write_text(std::string text) {
        std::erase(text, '\0');
        out_ += is_korean_ ? in_cp949(text).value_or(text) : text;
        out_.append(2 - out_.size() % 2, '\0');
    }

    const GameRecord& record_;
    const MoveTree& tree_;
    bool is_korean_;
    /// For each node down to the one that is being written: the markers that no child has taken.
    std::vector<std::vector<Marker>> unwritten_;
    std::string out_;
};

}  // namespace

Result<std::string, FileFault> write_renlib(const RecordSet& records) {
    const GameRecord& record = records.games.front();
    if (records.games.size() > 1 || record.size != board_sizes.front() ||
        record.start != StartPosition{}) {
        return unexpected(FileFault{FileFault::Cause::more_than_renlib_holds});
    }
    return RenLibWriter(record).write();
}

}  // namespace noripan::omok
