#include "games/omok/rules/move_tree.hpp"

#include <algorithm>
#include <iterator>

#include "base/parse.hpp"

namespace noripan::omok {

bool MoveTree::operator==(const MoveTree& other) const {
    Node twin = root;
    Node next_twin = root;
    return walk(
        root,
        [&](Node node) {
            twin = next_twin;
            next_twin = other.links_[twin].first_child;
            return ply(node) == other.ply(twin) && comment(node) == other.comment(twin) &&
                   properties(node) == other.properties(twin) &&
                   first_child(node).has_value() == other.first_child(twin).has_value() &&
                   next_sibling(node).has_value() == other.next_sibling(twin).has_value();
        },
        [&](Node /*node*/) {
            next_twin = other.links_[twin].next_sibling;
            twin = other.parent(twin);
        });
}

Ply MoveTree::ply(Node node) const {
    const Links& links = links_[node];
    return links.x >= 0 ? Ply(Cell{links.x, links.y}) : std::nullopt;
}

std::vector<MoveTree::Node> MoveTree::children(Node node) const {
    std::vector<Node> all;
    for (auto one = first_child(node); one; one = next_sibling(*one)) {
        all.push_back(*one);
    }
    return all;
}

std::optional<MoveTree::Node> MoveTree::child(Node node, Ply ply) const {
    auto one = first_child(node);
    while (one && this->ply(*one) != ply) {
        one = next_sibling(*one);
    }
    return one;
}

std::vector<MoveTree::Node> MoveTree::path_to(Node node) const {
    std::vector<Node> path;
    for (; node != root; node = parent(node)) {
        path.push_back(node);
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<MoveTree::Node> MoveTree::line_through(Node node) const {
    std::vector<Node> line = path_to(node);
    for (auto next = first_child(node); next; next = first_child(*next)) {
        line.push_back(*next);
    }
    return line;
}

std::vector<Ply> MoveTree::plies(std::span<const Node> nodes) const {
    std::vector<Ply> all;
    for (const Node node : nodes) {
        all.push_back(ply(node));
    }
    return all;
}

std::optional<MoveTree::Node> MoveTree::find(std::span<const Ply> path) const {
    std::optional<Node> node = root;
    for (const Ply step : path) {
        node = node ? child(*node, step) : std::nullopt;
    }
    return node;
}

MoveTree::Node MoveTree::add(Node parent, Ply ply) {
    const Cell point = ply.value_or(Cell{-1, -1});
    Node* link = &links_[parent].first_child;
    for (; *link != root; link = &links_[*link].next_sibling) {
        if (links_[*link].x == point.x && links_[*link].y == point.y) {
            return *link;
        }
    }
    const Node added = *link = static_cast<Node>(links_.size());
    links_.push_back({.parent = parent,
                      .x = static_cast<std::int16_t>(point.x),
                      .y = static_cast<std::int16_t>(point.y)});
    ++move_count_;
    return added;
}

void MoveTree::unlink(Node node) {
    Node* link = &links_[parent(node)].first_child;
    while (*link != node) {
        link = &links_[*link].next_sibling;
    }
    *link = links_[node].next_sibling;
}

void MoveTree::remove(Node node) {
    walk(
        node, [](Node /*entered*/) { return true; },
        [&](Node gone) {
            comments_.erase(gone);
            properties_.erase(gone);
            --move_count_;
        });
    unlink(node);
}

void MoveTree::promote(Node node) {
    for (; node != root; node = parent(node)) {
        unlink(node);
        links_[node].next_sibling = links_[parent(node)].first_child;
        links_[parent(node)].first_child = node;
    }
}

std::string_view MoveTree::comment(Node node) const {
    const auto found = comments_.find(node);
    return found != comments_.end() ? std::string_view(found->second) : std::string_view();
}

void MoveTree::set_comment(Node node, std::string text) {
    if (text.empty()) {
        comments_.erase(node);
    } else {
        comments_[node] = std::move(text);
    }
}

void MoveTree::add_comment(Node node, std::string_view text) {
    if (!text.empty()) {
        std::string& whole = comments_[node];
        whole.append(whole.empty() ? "" : "\n").append(text);
    }
}

std::vector<MoveTree::Property> MoveTree::properties(Node node) const {
    std::vector<Property> all;
    const auto found = properties_.find(node);
    for (std::string_view rest = found != properties_.end() ? found->second : std::string_view();
         !rest.empty();) {
        const std::string_view name = take_until(rest, ' ');
        all.push_back({name, take_until(rest, '\0')});
    }
    // A node may have each property only once, with all its values.
    std::ranges::stable_sort(all, {}, &Property::name);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

void MoveTree::add_property(Node node, Property property) {
    std::string& all = properties_[node].append(property.name).append(" ");
    std::ranges::remove_copy(property.value, std::back_inserter(all), '\0');
    all += '\0';
}

void MoveTree::erase_properties(Node node, const std::function<bool(Property)>& is_unwanted) {
    const auto before = properties_.extract(node);
    for (std::string_view rest = before ? before.mapped() : std::string_view(); !rest.empty();) {
        const std::string_view name = take_until(rest, ' ');
        if (const Property one{name, take_until(rest, '\0')}; !is_unwanted(one)) {
            add_property(node, one);
        }
    }
}

}  // namespace noripan::omok
