#include "platform/windows/msaa_tree.hpp"

#include <algorithm>
#include <utility>

namespace noripan::platform::msaa {
namespace {

/// With more in one frame, a reader is told to read the window again.
constexpr std::size_t most_changes = 16;
constexpr std::size_t kept_announcements = 16;

}  // namespace

Tree::Tree(Surroundings surroundings)
    : surroundings_(std::move(surroundings)), root_(make({.meaning = {ui::WidgetRole::group}})) {}

Tree::Owned Tree::make(ui::ShownWidget widget) {
    return Owned(new Node(surroundings_, next_number_--, std::move(widget)));
}

Node& Tree::node_or_root(const std::string& id) const {
    const auto found = widgets_.find(id);
    return found != widgets_.end() ? *found->second : *root_;
}

void Tree::update(ui::Reading reading) {
    root_->widget.name = std::move(reading.title);
    if (!announcements_.empty()) {
        root_->children.pop_back();
    }
    std::vector<Event> events = rebuild(std::move(reading.widgets));
    const LONG focus = surroundings_.focus = node_or_root(reading.focus).number;
    if (events.size() > most_changes) {
        std::erase_if(events, [&](Event event) {
            return event.number != focus || event.kind == EVENT_OBJECT_REORDER;
        });
        events.push_back({EVENT_OBJECT_REORDER, root_->number});
    }
    if (GetFocus() == surroundings_.window && std::exchange(told_focus_, focus) != focus) {
        // A reader says all about what takes the focus, and would repeat its changes.
        std::erase_if(events, [&](Event event) {
            return event.number == focus && event.kind != EVENT_OBJECT_REORDER;
        });
        events.insert(events.begin(), {EVENT_OBJECT_FOCUS, focus});
    }
    if (!reading.announcement.empty()) {
        Node& node = *announcements_.emplace_back(
            make({.name = std::move(reading.announcement), .meaning = {ui::WidgetRole::text}}));
        node.parent = root_.get();
        events.push_back({EVENT_OBJECT_LIVEREGIONCHANGED, node.number});
    }
    if (announcements_.size() > kept_announcements) {
        announcements_.pop_front();
    }
    if (!announcements_.empty()) {
        root_->children.push_back(announcements_.back().get());
    }
    // Last, since a reader's hook in this process may look at the tree before the call returns.
    for (const auto [kind, number] : events) {
        NotifyWinEvent(kind, surroundings_.window, OBJID_CLIENT, number);
    }
}

std::vector<Tree::Event> Tree::rebuild(std::vector<ui::ShownWidget> widgets) {
    // Those of these that are not taken over leave at the end.
    std::map<std::string, Owned> old = std::exchange(widgets_, {});
    std::vector<std::pair<Node*, std::vector<Node*>>> old_children;
    old_children.emplace_back(root_.get(), std::exchange(root_->children, {}));
    std::vector<Event> events;
    for (ui::ShownWidget& widget : widgets) {
        Node& parent = node_or_root(widget.parent);
        Owned& node = widgets_[widget.id];
        if (const auto kept = old.find(widget.id);
            kept != old.end() && kept->second->widget.role() == widget.role()) {
            node = std::move(kept->second);
            old_children.emplace_back(node.get(), std::exchange(node->children, {}));
            change(*node, std::move(widget), events);
        } else {
            node = make(std::move(widget));
        }
        node->parent = &parent;
        parent.children.push_back(node.get());
    }
    for (const auto& [node, children] : old_children) {
        if (node->children != children) {
            events.push_back({EVENT_OBJECT_REORDER, node->number});
        }
    }
    return events;
}

void Tree::change(Node& node, ui::ShownWidget widget, std::vector<Event>& events) {
    const LONG states = node.states();
    const ui::ShownWidget was = std::exchange(node.widget, std::move(widget));
    const ui::ShownWidget& is = node.widget;
    for (const auto& [kind, happened] :
         {std::pair<DWORD, bool>(EVENT_OBJECT_NAMECHANGE, was.name != is.name),
          {EVENT_OBJECT_DESCRIPTIONCHANGE, was.meaning.detail != is.meaning.detail},
          {EVENT_OBJECT_VALUECHANGE, is.role() == ui::WidgetRole::field && was.text != is.text},
          {EVENT_OBJECT_STATECHANGE, states != node.states()}}) {
        if (happened) {
            events.push_back({kind, node.number});
        }
    }
}

}  // namespace noripan::platform::msaa
