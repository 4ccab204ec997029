#include "platform/linux/atspi/tree.hpp"

#include <algorithm>
#include <utility>

namespace noripan::platform::atspi {
namespace {

/// D-Bus takes nothing else, and a file's name may be any bytes.
void make_valid(std::string& text) {
    if (g_utf8_validate(text.data(), std::ssize(text), nullptr) == FALSE) {
        char* valid = g_utf8_make_valid(text.data(), std::ssize(text));
        text = valid;
        g_free(valid);
    }
}

void notify(AtkObject* object, AtkStateType state, bool holds) {
    atk_object_notify_state_change(object, state, holds ? TRUE : FALSE);
}

void change(AtkObject* object, ui::ShownWidget widget) {
    const ui::ShownWidget was = std::exchange(node_of(object).widget, std::move(widget));
    const ui::ShownWidget& is = node_of(object).widget;
    if (was.name != is.name) {
        g_object_notify(G_OBJECT(object), "accessible-name");
    }
    if (was.meaning.detail != is.meaning.detail) {
        g_object_notify(G_OBJECT(object), "accessible-description");
    }
    if (was.meaning.on != is.meaning.on) {
        notify(object, ATK_STATE_CHECKED, is.meaning.on);
    }
    if (was.meaning.enabled != is.meaning.enabled) {
        notify(object, ATK_STATE_ENABLED, is.meaning.enabled);
        notify(object, ATK_STATE_SENSITIVE, is.meaning.enabled);
    }
    if (was.rect.empty() != is.rect.empty()) {
        notify(object, ATK_STATE_SHOWING, !is.rect.empty());
    }
    if (is.role() == ui::WidgetRole::field && was.text != is.text) {
        signal_edit(object, was.text);
    }
    if (was.meaning.caret != is.meaning.caret) {
        g_signal_emit_by_name(object, "text-caret-moved", is.meaning.caret);
    }
}

/// Orca ignores a cell's new name, so the one under the cursor becomes a new object to be heard.
bool can_become(const ui::ShownWidget& was, const ui::ShownWidget& is, const std::string& focus) {
    return was.role() == is.role() &&
           (is.role() != ui::WidgetRole::cell || is.id != focus || was.name == is.name);
}

/// Those that stay may change their order, of which a reader learns when it next asks.
void set_children(AtkObject* parent, const std::vector<AtkObject*>& wanted) {
    std::vector<AtkObject*>& children = node_of(parent).children;
    if (children == wanted) {
        return;
    }
    for (auto index = static_cast<int>(children.size()) - 1; index >= 0; --index) {
        if (AtkObject* child = children[index]; std::ranges::count(wanted, child) == 0) {
            children.erase(children.begin() + index);
            g_signal_emit_by_name(parent, "children-changed::remove", index, child);
        }
    }
    const std::vector<AtkObject*> kept = std::exchange(children, wanted);
    for (int index = 0; index < std::ssize(wanted); ++index) {
        if (std::ranges::count(kept, wanted[index]) == 0) {
            g_signal_emit_by_name(parent, "children-changed::add", index, wanted[index]);
        }
    }
}

}  // namespace

void Tree::Release::operator()(AtkObject* object) const {
    node_of(object).gone = true;
    node_of(object).children.clear();
    notify(object, ATK_STATE_DEFUNCT, true);
    g_object_unref(object);
}

Tree::Tree(std::function<void(ReaderActed)> act)
    : surroundings_{.act = std::move(act)},
      application_(
          make(ATK_ROLE_APPLICATION, {.name = "Noripan", .meaning = {ui::WidgetRole::group}})),
      frame_(make(ATK_ROLE_FRAME, {.meaning = {ui::WidgetRole::group}})) {
    node_of(application()).children = {frame_.get()};
    atk_object_set_parent(frame_.get(), application());
}

Tree::Object Tree::make(AtkRole role, ui::ShownWidget widget) {
    return Object(new_object(role, {&surroundings_, std::move(widget)}));
}

AtkObject* Tree::find(const std::string& id) const {
    const auto found = objects_.find(id);
    return found != objects_.end() ? found->second.get() : nullptr;
}

void Tree::update(ui::Reading reading, Frame frame) {
    AtkObject* const had_focus = surroundings_.frame.active ? find(surroundings_.focus) : nullptr;
    const bool was_active = std::exchange(surroundings_.frame, frame).active;
    change(frame_.get(),
           {.rect = {0, 0, static_cast<float>(frame.width), static_cast<float>(frame.height)},
            .name = std::move(reading.title),
            .meaning = {ui::WidgetRole::group}});

    make_valid(reading.focus);
    surroundings_.focus = std::move(reading.focus);
    // Those of these that are not taken over go at the end.
    std::map<std::string, Object> old = std::exchange(objects_, {});
    Changes changes = rebuild(std::move(reading.widgets), old);

    AtkObject* const has_focus = frame.active ? find(surroundings_.focus) : nullptr;
    // A reader would speak the new name of what it still takes to have the focus.
    for (auto& [object, widget] : changes) {
        if (object != had_focus) {
            change(object, std::move(widget));
        }
    }
    if (was_active != frame.active) {
        g_signal_emit_by_name(frame_.get(), frame.active ? "activate" : "deactivate");
        notify(frame_.get(), ATK_STATE_ACTIVE, frame.active);
    }
    for (const auto& [object, focused] : {std::pair(had_focus, false), {has_focus, true}}) {
        if (object != nullptr && had_focus != has_focus) {
            notify(object, ATK_STATE_FOCUSED, focused);
        }
    }
    if (const auto left = std::ranges::find(changes, had_focus, &Changes::value_type::first);
        left != changes.end()) {
        change(had_focus, std::move(left->second));
    }
    announce(std::move(reading.announcement));
}

Tree::Changes Tree::rebuild(std::vector<ui::ShownWidget> widgets,
                            std::map<std::string, Object>& old) {
    std::map<AtkObject*, std::vector<AtkObject*>> children{{frame_.get(), {}}};
    Changes changes;
    for (ui::ShownWidget& widget : widgets) {
        for (std::string* text :
             {&widget.id, &widget.parent, &widget.name, &widget.text, &widget.meaning.detail}) {
            make_valid(*text);
        }
        if (objects_.contains(widget.id)) {
            continue;
        }
        AtkObject* parent = widget.parent.empty() ? frame_.get() : find(widget.parent);
        Object& object = objects_[widget.id];
        if (const auto kept = old.find(widget.id);
            kept != old.end() && kept->second->accessible_parent == parent &&
            can_become(node_of(kept->second.get()).widget, widget, surroundings_.focus)) {
            object = std::move(kept->second);
            changes.emplace_back(object.get(), std::move(widget));
        } else {
            const AtkRole role = role_of(widget.role());
            object = make(role, std::move(widget));
            object->accessible_parent = g_object_ref(parent);
        }
        children[parent].push_back(object.get());
        children.try_emplace(object.get());
    }
    for (const Object& notification : notifications_) {
        children[frame_.get()].push_back(notification.get());
    }
    for (const auto& [parent, wanted] : children) {
        set_children(parent, wanted);
    }
    return changes;
}

void Tree::announce(std::string text) {
    if (text.empty()) {
        return;
    }
    make_valid(text);
    std::vector<AtkObject*> children = node_of(frame_.get()).children;
    Object oldest;
    if (constexpr std::size_t kept = 8; notifications_.size() == kept) {
        oldest = std::move(notifications_.front());
        notifications_.pop_front();
        std::erase(children, oldest.get());
    }
    notifications_.push_back(
        make(ATK_ROLE_NOTIFICATION,
             {.rect = {0, 0, 1, 1}, .name = std::move(text), .meaning = {ui::WidgetRole::text}}));
    AtkObject* const newest = notifications_.back().get();
    newest->accessible_parent = g_object_ref(frame_.get());
    children.push_back(newest);
    set_children(frame_.get(), children);
    notify(newest, ATK_STATE_SHOWING, true);
}

}  // namespace noripan::platform::atspi
