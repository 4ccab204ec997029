#include "platform/windows/msaa_node.hpp"

#include <algorithm>
#include <utility>

namespace noripan::platform::msaa {
namespace {

using Deed = ReaderActed::Deed;
using ui::WidgetRole;

VARIANT as_variant(LONG number) {
    VARIANT variant{};
    variant.vt = VT_I4;
    variant.lVal = number;
    return variant;
}

const VARIANT itself = as_variant(CHILDID_SELF);

HRESULT give_number(LONG number, VARIANT& result) {
    result = as_variant(number);
    return S_OK;
}

HRESULT give_text(std::string_view text, BSTR& result) {
    result = SysAllocString(win32::wide(text).c_str());
    return result != nullptr ? S_OK : E_OUTOFMEMORY;
}

LONG role_of(WidgetRole role) {
    switch (role) {
    case WidgetRole::text: return ROLE_SYSTEM_STATICTEXT;
    case WidgetRole::button: return ROLE_SYSTEM_PUSHBUTTON;
    case WidgetRole::toggle: return ROLE_SYSTEM_CHECKBUTTON;
    case WidgetRole::tab: return ROLE_SYSTEM_RADIOBUTTON;
    case WidgetRole::field: return ROLE_SYSTEM_TEXT;
    case WidgetRole::cell: return ROLE_SYSTEM_CELL;
    case WidgetRole::dialog: return ROLE_SYSTEM_DIALOG;
    case WidgetRole::group: break;
    }
    return ROLE_SYSTEM_GROUPING;
}

}  // namespace

Node::Node(Surroundings& surroundings, LONG own_number, ui::ShownWidget shown)
    : number(own_number), widget(std::move(shown)), surroundings_(&surroundings) {
    surroundings.nodes[number] = this;
}

void Node::Leave::operator()(Node* node) const {
    std::exchange(node->surroundings_, nullptr)->nodes.erase(node->number);
    node->Release();
}

LONG Node::states() const {
    const bool enabled = widget.meaning.enabled;
    const bool is_announcement = widget.id.empty() && parent != nullptr;
    return (enabled ? 0 : STATE_SYSTEM_UNAVAILABLE) |
           (enabled && !is_announcement ? STATE_SYSTEM_FOCUSABLE : 0) |
           (widget.meaning.on ? STATE_SYSTEM_CHECKED : 0) |
           (widget.role() == WidgetRole::text ? STATE_SYSTEM_READONLY : 0) |
           (widget.rect.empty() && parent != nullptr ? STATE_SYSTEM_OFFSCREEN : 0);
}

HRESULT Node::answer(const VARIANT& child, auto fill, auto*... results) {
    if (((results == nullptr) || ...)) {
        return E_INVALIDARG;
    }
    ((*results = {}), ...);
    if (surroundings_ == nullptr) {
        return CO_E_OBJNOTCONNECTED;
    }
    Node* node = find(child);
    return node != nullptr ? fill(*node) : E_INVALIDARG;
}

Node* Node::find(const VARIANT& child) {
    if (child.vt != VT_I4) {
        return nullptr;
    }
    if (child.lVal > 0) {
        return child.lVal <= std::ssize(children) ? children[child.lVal - 1] : nullptr;
    }
    const auto found = surroundings_->nodes.find(child.lVal < 0 ? child.lVal : number);
    return found != surroundings_->nodes.end() && holds(found->second) ? found->second : nullptr;
}

bool Node::holds(const Node* node) const {
    return node != nullptr && (node == this || holds(node->parent));
}

Node* Node::focused() const {
    return GetFocus() == surroundings_->window ? surroundings_->nodes.at(surroundings_->focus)
                                               : nullptr;
}

/// Worked out each time, since a window that is moved draws no frame.
Rect Node::on_screen() const {
    POINT origin{};
    ClientToScreen(surroundings_->window, &origin);
    RECT client{};
    GetClientRect(surroundings_->window, &client);
    const Rect whole{0, 0, static_cast<float>(client.right), static_cast<float>(client.bottom)};
    return (parent != nullptr ? widget.rect : whole)
        .moved({static_cast<float>(origin.x), static_cast<float>(origin.y)});
}

HRESULT Node::hand_over(Node* node, VARIANT& found) {
    if (node == nullptr) {
        return S_FALSE;
    }
    if (node == this) {
        return give_number(CHILDID_SELF, found);
    }
    found.vt = VT_DISPATCH;
    return node->QueryInterface(IID_PPV_ARGS(&found.pdispVal));
}

HRESULT Node::ask(Deed deed, std::string text) const {
    surroundings_->act({deed, widget.id, std::move(text)});
    return S_OK;
}

HRESULT Node::QueryInterface(REFIID wanted, void** object) {
    if (object == nullptr) {
        return E_POINTER;
    }
    // MinGW's IID_IAccessible links to an import stub, and not to the id.
    if (wanted == __uuidof(IAccessible) || wanted == __uuidof(IDispatch) ||
        wanted == __uuidof(IUnknown)) {
        *object = static_cast<IAccessible*>(this);
    } else if (wanted == __uuidof(IOleWindow)) {
        *object = static_cast<IOleWindow*>(this);
    } else {
        *object = nullptr;
        return E_NOINTERFACE;
    }
    AddRef();
    return S_OK;
}

ULONG Node::Release() {
    const ULONG left = --references_;
    if (left == 0) {
        delete this;
    }
    return left;
}

HRESULT Node::GetWindow(HWND* window) {
    const auto fill = [&](Node&) {
        *window = surroundings_->window;
        return S_OK;
    };
    return answer(itself, fill, window);
}

HRESULT Node::get_accRole(VARIANT child, VARIANT* role) {
    const auto fill = [&](Node& node) {
        return give_number(
            node.parent != nullptr ? role_of(node.widget.role()) : ROLE_SYSTEM_CLIENT, *role);
    };
    return answer(child, fill, role);
}

HRESULT Node::get_accState(VARIANT child, VARIANT* state) {
    const auto fill = [&](Node& node) {
        return give_number(node.states() | (&node == focused() ? STATE_SYSTEM_FOCUSED : 0), *state);
    };
    return answer(child, fill, state);
}

HRESULT Node::get_accName(VARIANT child, BSTR* name) {
    const auto fill = [&](Node& node) { return give_text(node.widget.name, *name); };
    return answer(child, fill, name);
}

HRESULT Node::get_accDescription(VARIANT child, BSTR* description) {
    const auto fill = [&](Node& node) {
        const std::string& detail = node.widget.meaning.detail;
        return detail.empty() ? S_FALSE : give_text(detail, *description);
    };
    return answer(child, fill, description);
}

HRESULT Node::get_accValue(VARIANT child, BSTR* value) {
    const auto fill = [&](Node& node) {
        return node.widget.role() == WidgetRole::field ? give_text(node.widget.text, *value)
                                                       : DISP_E_MEMBERNOTFOUND;
    };
    return answer(child, fill, value);
}

HRESULT Node::get_accDefaultAction(VARIANT child, BSTR* action) {
    // In the system's language, as with its own controls.
    const bool korean = PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_KOREAN;
    const auto fill = [&](Node& node) {
        return node.widget.can_be_pressed() ? give_text(korean ? "누르기" : "Press", *action)
                                            : S_FALSE;
    };
    return answer(child, fill, action);
}

HRESULT Node::accLocation(LONG* x, LONG* y, LONG* width, LONG* height, VARIANT child) {
    const auto fill = [&](Node& node) {
        const Rect rect = node.on_screen();
        *x = std::lround(rect.x);
        *y = std::lround(rect.y);
        *width = std::lround(rect.width);
        *height = std::lround(rect.height);
        return S_OK;
    };
    return answer(child, fill, x, y, width, height);
}

HRESULT Node::get_accParent(IDispatch** object) {
    const auto fill = [&](Node&) {
        return parent != nullptr ? parent->QueryInterface(IID_PPV_ARGS(object))
                                 : surroundings_->make_standard_object(
                                       surroundings_->window, OBJID_WINDOW, IID_PPV_ARGS(object));
    };
    return answer(itself, fill, object);
}

HRESULT Node::get_accChildCount(LONG* count) {
    const auto fill = [&](Node&) {
        *count = static_cast<LONG>(children.size());
        return S_OK;
    };
    return answer(itself, fill, count);
}

HRESULT Node::get_accChild(VARIANT child, IDispatch** object) {
    const auto fill = [&](Node& node) { return node.QueryInterface(IID_PPV_ARGS(object)); };
    return answer(child, fill, object);
}

HRESULT Node::get_accFocus(VARIANT* found) {
    const auto fill = [&](Node&) {
        return hand_over(holds(focused()) ? focused() : nullptr, *found);
    };
    return answer(itself, fill, found);
}

HRESULT Node::accHitTest(LONG x, LONG y, VARIANT* found) {
    // The smallest wins, since what is drawn on a widget need not be its child.
    const auto fill = [&](Node&) {
        const Rect client = surroundings_->nodes.at(CHILDID_SELF)->on_screen();
        const Point point{static_cast<float>(x), static_cast<float>(y)};
        const auto area = [](Node* node) {
            return node->widget.rect.width * node->widget.rect.height;
        };
        Node* best = nullptr;
        for (const auto& [_, node] : surroundings_->nodes) {
            if (node != this && node->widget.rect.contains(point - client.origin()) &&
                holds(node) && (best == nullptr || area(node) < area(best))) {
                best = node;
            }
        }
        return hand_over(best == nullptr && on_screen().contains(point) ? this : best, *found);
    };
    return answer(itself, fill, found);
}

HRESULT Node::accNavigate(LONG direction, VARIANT start, VARIANT* found) {
    const auto fill = [&](Node& node) {
        const auto give = [&](const std::vector<Node*>& row, std::ptrdiff_t place) {
            return hand_over(place >= 0 && place < std::ssize(row) ? row[place] : nullptr, *found);
        };
        if (direction == NAVDIR_FIRSTCHILD || direction == NAVDIR_LASTCHILD) {
            return give(node.children,
                        direction == NAVDIR_FIRSTCHILD ? 0 : std::ssize(node.children) - 1);
        }
        if ((direction != NAVDIR_NEXT && direction != NAVDIR_PREVIOUS) || node.parent == nullptr) {
            return DISP_E_MEMBERNOTFOUND;
        }
        const std::vector<Node*>& row = node.parent->children;
        return give(
            row, std::ranges::find(row, &node) - row.begin() + (direction == NAVDIR_NEXT ? 1 : -1));
    };
    return answer(start, fill, found);
}

HRESULT Node::accDoDefaultAction(VARIANT child) {
    return answer(child, [](Node& node) {
        return node.widget.can_be_pressed() ? node.ask(Deed::press) : DISP_E_MEMBERNOTFOUND;
    });
}

HRESULT Node::accSelect(LONG flags, VARIANT child) {
    return answer(child, [&](Node& node) {
        return (flags & SELFLAG_TAKEFOCUS) != 0 && (node.states() & STATE_SYSTEM_FOCUSABLE) != 0
                   ? node.ask(Deed::focus)
                   : DISP_E_MEMBERNOTFOUND;
    });
}

HRESULT Node::put_accValue(VARIANT child, BSTR value) {
    return answer(child, [&](Node& node) {
        return node.widget.role() == WidgetRole::field && node.widget.meaning.enabled
                   ? node.ask(Deed::fill, win32::narrow(value != nullptr ? value : L""))
                   : DISP_E_MEMBERNOTFOUND;
    });
}

}  // namespace noripan::platform::msaa
