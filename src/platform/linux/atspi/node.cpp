#include "platform/linux/atspi/node.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace noripan::platform::atspi {
namespace {

using Deed = ReaderActed::Deed;
using ui::WidgetRole;

struct Instance {
    AtkObject object;
    Node* node;
};

AtkObjectClass* base_class() {
    return static_cast<AtkObjectClass*>(g_type_class_peek(ATK_TYPE_OBJECT));
}

gboolean ask(void* object, Deed deed) {
    const Node& node = node_of(object);
    if (node.gone) {
        return FALSE;
    }
    node.surroundings->act({deed, node.widget.id});
    return TRUE;
}

AtkStateSet* states_of(AtkObject* object) {
    const Node& node = node_of(object);
    const ui::ShownWidget& widget = node.widget;
    const bool is_frame = object->role == ATK_ROLE_FRAME;
    const bool active = !node.gone && node.surroundings->frame.active;
    AtkStateSet* states = atk_state_set_new();
    for (const auto& [state, holds] :
         {std::pair(ATK_STATE_DEFUNCT, node.gone),
          {ATK_STATE_VISIBLE, true},
          {ATK_STATE_SHOWING, !widget.rect.empty()},
          {ATK_STATE_ENABLED, widget.meaning.enabled},
          {ATK_STATE_SENSITIVE, widget.meaning.enabled},
          {ATK_STATE_FOCUSABLE, widget.meaning.enabled && !widget.id.empty()},
          {ATK_STATE_FOCUSED,
           active && !widget.id.empty() && node.surroundings->focus == widget.id},
          {ATK_STATE_ACTIVE, active && is_frame},
          {ATK_STATE_EDITABLE, widget.role() == WidgetRole::field},
          {ATK_STATE_CHECKED, widget.meaning.on}}) {
        if (holds) {
            atk_state_set_add_state(states, state);
        }
    }
    return states;
}

void fill_class(AtkObjectClass* own) {
    G_OBJECT_CLASS(own)->finalize = [](GObject* object) {
        delete &node_of(object);
        G_OBJECT_CLASS(base_class())->finalize(object);
    };
    own->get_name = [](AtkObject* object) { return node_of(object).widget.name.c_str(); };
    own->get_description = [](AtkObject* object) {
        return node_of(object).widget.meaning.detail.c_str();
    };
    own->get_n_children = [](AtkObject* object) {
        return static_cast<int>(node_of(object).children.size());
    };
    own->ref_child = [](AtkObject* object, int index) {
        const std::vector<AtkObject*>& children = node_of(object).children;
        return index >= 0 && index < std::ssize(children) ? g_object_ref(children[index]) : nullptr;
    };
    own->get_index_in_parent = [](AtkObject* object) {
        if (object->accessible_parent == nullptr || object->role == ATK_ROLE_APPLICATION) {
            return -1;
        }
        const std::vector<AtkObject*>& siblings = node_of(object->accessible_parent).children;
        const auto found = std::ranges::find(siblings, object);
        return found == siblings.end() ? -1 : static_cast<int>(found - siblings.begin());
    };
    own->ref_state_set = states_of;
}

void fill_component_interface(AtkComponentIface* component) {
    component->get_extents = [](AtkComponent* object, int* x, int* y, int* width, int* height,
                                AtkCoordType from) {
        const Node& node = node_of(object);
        const Frame frame = from == ATK_XY_SCREEN ? node.surroundings->frame : Frame{};
        *x = static_cast<int>(node.widget.rect.x) + frame.x;
        *y = static_cast<int>(node.widget.rect.y) + frame.y;
        *width = static_cast<int>(node.widget.rect.width);
        *height = static_cast<int>(node.widget.rect.height);
    };
    component->grab_focus = [](AtkComponent* object) { return ask(object, Deed::focus); };
}

void fill_action_interface(AtkActionIface* action) {
    action->get_n_actions = [](AtkAction* object) {
        const ui::ShownWidget& widget = node_of(object).widget;
        return widget.can_be_pressed() ? (widget.meaning.can_be_marked ? 2 : 1) : 0;
    };
    action->get_name = [](AtkAction* /*object*/, int index) {
        return index == 0 ? "click" : "mark";
    };
    action->do_action = [](AtkAction* object, int index) {
        return index >= 0 && index < atk_action_get_n_actions(object)
                   ? ask(object, index == 0 ? Deed::press : Deed::mark)
                   : FALSE;
    };
}

template <auto fill, class Table>
void filler(void* table, void* /*data*/) {
    fill(static_cast<Table*>(table));
}

void add_interface(GType type, GType interface, GInterfaceInitFunc fill) {
    const GInterfaceInfo info{fill};
    g_type_add_interface_static(type, interface, &info);
}

GType register_type(GType base, const char* name) {
    return g_type_register_static_simple(base, name, sizeof(AtkObjectClass),
                                         filler<fill_class, AtkObjectClass>, sizeof(Instance),
                                         nullptr, GTypeFlags{});
}

GType type_for(AtkRole role) {
    static const std::array types = [] {
        const GType plain = register_type(ATK_TYPE_OBJECT, "NoripanNode");
        add_interface(plain, ATK_TYPE_COMPONENT,
                      filler<fill_component_interface, AtkComponentIface>);
        add_interface(plain, ATK_TYPE_ACTION, filler<fill_action_interface, AtkActionIface>);
        const GType field = register_type(plain, "NoripanField");
        add_interface(field, ATK_TYPE_TEXT, filler<fill_text_interface, AtkTextIface>);
        add_interface(field, ATK_TYPE_EDITABLE_TEXT,
                      filler<fill_editing_interface, AtkEditableTextIface>);
        const GType frame = register_type(plain, "NoripanFrame");
        add_interface(frame, ATK_TYPE_WINDOW, nullptr);
        return std::array{plain, field, frame};
    }();
    return types[role == ATK_ROLE_ENTRY ? 1 : (role == ATK_ROLE_FRAME ? 2 : 0)];
}

}  // namespace

AtkObject* new_object(AtkRole role, Node node) {
    auto* instance = static_cast<Instance*>(g_object_new(type_for(role), nullptr));
    instance->node = new Node(std::move(node));
    instance->object.role = role;
    atk_object_set_accessible_id(&instance->object, instance->node->widget.id.c_str());
    return &instance->object;
}

Node& node_of(void* object) {
    return *static_cast<Instance*>(object)->node;
}

AtkRole role_of(WidgetRole role) {
    switch (role) {
    case WidgetRole::text: return ATK_ROLE_LABEL;
    // Orca says no role for this. In a table it would read the whole row at each step.
    case WidgetRole::cell: return ATK_ROLE_LIST_ITEM;
    case WidgetRole::button: return ATK_ROLE_PUSH_BUTTON;
    case WidgetRole::toggle: return ATK_ROLE_CHECK_BOX;
    case WidgetRole::tab: return ATK_ROLE_RADIO_BUTTON;
    case WidgetRole::field: return ATK_ROLE_ENTRY;
    // Orca reads all the text of a panel when the focus enters it, and of a grouping only the name.
    case WidgetRole::dialog: return ATK_ROLE_PANEL;
    case WidgetRole::group: break;
    }
    return ATK_ROLE_GROUPING;
}

}  // namespace noripan::platform::atspi
