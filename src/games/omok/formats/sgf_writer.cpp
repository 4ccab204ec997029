#include <utility>

#include <fmt/core.h>

#include "games/omok/formats/formats.hpp"

namespace noripan::omok {
namespace {

void write_sgf_value(std::string& out, std::string_view text) {
    out += '[';
    for (const char c : text) {
        out.append(c == ']' || c == '\\' ? "\\" : "").push_back(c);
    }
    out += ']';
}

void write_sgf_text(std::string& out, std::string_view property, std::string_view text) {
    if (text.empty()) {
        return;
    }
    write_sgf_value(out.append(property), text);
}

void write_sgf_point(std::string& out, Ply ply, int size) {
    write_sgf_value(out, ply ? sgf_name(*ply, size) : "");
}

void write_sgf_root(std::string& out, const GameRecord& record) {
    out += fmt::format(";FF[4]GM[4]{}AP[Noripan]SZ[{}]",
                       record.undecoded_text().empty() ? "CA[UTF-8]" : "", record.size);
    write_sgf_text(out, "RU", record.detail("RU").empty() ? rule_names[record.rule] : "");
    for (const auto& [key, text] : record.details) {
        write_sgf_text(out, key, text);
    }
    for (const Side side : {black, white}) {
        const std::vector<Cell>& stones = record.start.stones[number_of(side)];
        out += stones.empty() ? "" : fmt::format("A{}", stone_names[side]);
        for (const Cell stone : stones) {
            write_sgf_point(out, stone, record.size);
        }
    }
    write_sgf_text(out, "PL",
                   record.start != StartPosition{} ? stone_names[record.start.to_move] : "");
}

void write_sgf_game(std::string& out, const GameRecord& record) {
    const MoveTree& tree = record.tree;
    const auto is_bracketed = [&](MoveTree::Node node) {
        return node == MoveTree::root || tree.next_sibling(node) ||
               tree.first_child(tree.parent(node)) != node;
    };
    // Whoever made the move that is being written.
    Side side = record.start.to_move;
    tree.walk(
        MoveTree::root,
        [&](MoveTree::Node node) {
            side = opponent(side);
            out += is_bracketed(node) ? "(" : "";
            if (node == MoveTree::root) {
                write_sgf_root(out, record);
            } else {
                out.append(";").append(stone_names[side]);
                write_sgf_point(out, tree.ply(node), record.size);
            }
            for (std::string_view last; const auto& [name, value] : tree.properties(node)) {
                write_sgf_value(out.append(std::exchange(last, name) != name ? name : ""), value);
            }
            write_sgf_text(out, "C", tree.comment(node));
            return true;
        },
        [&](MoveTree::Node node) {
            side = opponent(side);
            out += is_bracketed(node) ? ")" : "";
        });
    out += '\n';
}

}  // namespace

std::string write_sgf(const RecordSet& records) {
    std::string text;
    for (const GameRecord& record : records.games) {
        write_sgf_game(text, record);
    }
    return text;
}

}  // namespace noripan::omok
