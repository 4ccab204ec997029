#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "platform/windows/msaa_node.hpp"

namespace noripan::platform::msaa {

/// Keeps the nodes like the last Reading, and sends a WinEvent for what differs.
class Tree {
public:
    explicit Tree(Surroundings surroundings);
    Tree(const Tree&) = delete;
    Tree& operator=(const Tree&) = delete;

    IAccessible& root() const { return *root_; }
    void update(ui::Reading reading);
    /// The focus is then told again, when the window next has the keyboard.
    void forget_focus() { told_focus_ = CHILDID_SELF; }

private:
    using Owned = std::unique_ptr<Node, Node::Leave>;
    struct Event {
        DWORD kind;
        LONG number;
    };

    Owned make(ui::ShownWidget widget);
    std::vector<Event> rebuild(std::vector<ui::ShownWidget> widgets);
    static void change(Node& node, ui::ShownWidget widget, std::vector<Event>& events);
    Node& node_or_root(const std::string& id) const;

    Surroundings surroundings_;
    LONG next_number_ = CHILDID_SELF;
    LONG told_focus_ = CHILDID_SELF;
    Owned root_;
    /// By id.
    std::map<std::string, Owned> widgets_;
    /// An event has no text, and a reader may ask for it late. So each has a node of its own.
    std::deque<Owned> announcements_;
};

}  // namespace noripan::platform::msaa
