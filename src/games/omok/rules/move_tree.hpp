#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "games/omok/rules/points.hpp"

namespace noripan::omok {

/// A game's moves with their variations and comments. The main line takes every first child, and
/// no two children are the same move. It knows nothing of the rules.
class MoveTree {
public:
    using Node = int;
    /// The position before the first move.
    static constexpr Node root = 0;

    /// The same moves and comments, however they came to be there.
    bool operator==(const MoveTree& other) const;

    /// Without the root.
    int move_count() const { return move_count_; }
    Ply ply(Node node) const;
    Node parent(Node node) const { return links_[node].parent; }
    std::optional<Node> first_child(Node node) const { return linked(links_[node].first_child); }
    std::optional<Node> next_sibling(Node node) const { return linked(links_[node].next_sibling); }
    std::vector<Node> children(Node node) const;
    std::optional<Node> child(Node node, Ply ply) const;

    /// The moves that lead to a node, itself included.
    std::vector<Node> path_to(Node node) const;
    /// The same, and on to the end of its line.
    std::vector<Node> line_through(Node node) const;
    std::vector<Ply> plies(std::span<const Node> nodes) const;
    std::optional<Node> find(std::span<const Ply> path) const;

    /// The child that makes this move, which is added last if it is new.
    Node add(Node parent, Ply ply);
    /// With all that follows it.
    void remove(Node node);
    /// Makes the main line go through it.
    void promote(Node node);

    std::string_view comment(Node node) const;
    const std::map<Node, std::string>& comments() const { return comments_; }
    void set_comment(Node node, std::string text);
    /// As a line of its own.
    void add_comment(Node node, std::string_view text);

    /// What else a record says of a move, such as its markers or its clock, in SGF's terms.
    struct Property {
        std::string_view name;
        std::string_view value;
        bool operator==(const Property&) const = default;
    };
    std::vector<Property> properties(Node node) const;
    void add_property(Node node, Property property);
    void erase_properties(Node node, const std::function<bool(Property)>& is_unwanted);

    /// Calls `visit` with each comment, and with each node's properties as one text.
    template <class Tree, class Visit>
    static void for_each_text(Tree& tree, const Visit& visit) {
        for (auto* texts : {&tree.comments_, &tree.properties_}) {
            for (auto& [node, text] : *texts) {
                visit(text);
            }
        }
    }

    /// Visits a node and all below it, depth first, for as long as `enter` returns true.
    template <class Enter, class Leave>
    bool walk(Node top, const Enter& enter, const Leave& leave) const {
        for (Node node = top; enter(node);) {
            if (const auto below = first_child(node)) {
                node = *below;
                continue;
            }
            for (leave(node); node != top && !next_sibling(node); leave(node)) {
                node = parent(node);
            }
            if (node == top) {
                return true;
            }
            node = links_[node].next_sibling;
        }
        return false;
    }

private:
    /// Small, since a library has a million. The root is nobody's child, so it stands for none.
    struct Links {
        Node parent = root;
        Node first_child = root;
        Node next_sibling = root;
        /// -1 for a pass.
        std::int16_t x = -1;
        std::int16_t y = -1;
    };

    static std::optional<Node> linked(Node link) {
        return link != root ? std::optional(link) : std::nullopt;
    }
    void unlink(Node node);

    std::vector<Links> links_ = std::vector<Links>(1);
    std::map<Node, std::string> comments_;
    /// Each is its name, a space, its value and a NUL. A library may have a million.
    std::map<Node, std::string> properties_;
    int move_count_ = 0;
};

}  // namespace noripan::omok
