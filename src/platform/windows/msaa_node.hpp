#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <vector>

#include <oleacc.h>

#include "platform/windows/com.hpp"
#include "toolkit/host/input.hpp"
#include "toolkit/host/meaning.hpp"

namespace noripan::platform::msaa {

class Node;

/// What the nodes of one window share.
struct Surroundings {
    HWND window = nullptr;
    decltype(&CreateStdAccessibleObject) make_standard_object = nullptr;
    std::function<void(ReaderActed)> act;
    /// Every node that has not left, by its number.
    std::map<LONG, Node*> nodes;
    /// The number of the one that has the keyboard whenever the window has.
    LONG focus = CHILDID_SELF;
};

/// A widget, or the window's client area, as COM shows it. Calls come on the window's thread.
class Node final : public IAccessible, public IOleWindow {
public:
    /// A client may hold a node for longer than its owner, and then gets only errors from it.
    struct Leave {
        void operator()(Node* node) const;
    };

    Node(Surroundings& surroundings, LONG own_number, ui::ShownWidget shown);

    /// Its child id in events: 0 for the root, and otherwise negative, since a positive id is a
    /// place among siblings.
    const LONG number;
    ui::ShownWidget widget;
    Node* parent = nullptr;
    std::vector<Node*> children;

    /// Apart from the focus, which has an event of its own.
    LONG states() const;

    STDMETHODIMP QueryInterface(REFIID wanted, void** object) override;
    STDMETHODIMP_(ULONG) AddRef() override { return ++references_; }
    STDMETHODIMP_(ULONG) Release() override;
    STDMETHODIMP GetWindow(HWND* window) override;

    STDMETHODIMP get_accRole(VARIANT child, VARIANT* role) override;
    STDMETHODIMP get_accState(VARIANT child, VARIANT* state) override;
    STDMETHODIMP get_accName(VARIANT child, BSTR* name) override;
    STDMETHODIMP get_accDescription(VARIANT child, BSTR* description) override;
    STDMETHODIMP get_accValue(VARIANT child, BSTR* value) override;
    STDMETHODIMP get_accDefaultAction(VARIANT child, BSTR* action) override;
    STDMETHODIMP accLocation(LONG* x, LONG* y, LONG* width, LONG* height, VARIANT child) override;

    STDMETHODIMP get_accParent(IDispatch** object) override;
    STDMETHODIMP get_accChildCount(LONG* count) override;
    STDMETHODIMP get_accChild(VARIANT child, IDispatch** object) override;
    STDMETHODIMP get_accFocus(VARIANT* found) override;
    STDMETHODIMP accHitTest(LONG x, LONG y, VARIANT* found) override;
    STDMETHODIMP accNavigate(LONG direction, VARIANT start, VARIANT* found) override;

    STDMETHODIMP accDoDefaultAction(VARIANT child) override;
    STDMETHODIMP accSelect(LONG flags, VARIANT child) override;
    STDMETHODIMP put_accValue(VARIANT child, BSTR value) override;

    STDMETHODIMP get_accHelp(VARIANT, BSTR* text) override { return lacks(text); }
    STDMETHODIMP get_accHelpTopic(BSTR* file, VARIANT, LONG*) override { return lacks(file); }
    STDMETHODIMP get_accKeyboardShortcut(VARIANT, BSTR* keys) override { return lacks(keys); }
    STDMETHODIMP get_accSelection(VARIANT* selection) override { return lacks(selection); }
    STDMETHODIMP put_accName(VARIANT, BSTR) override { return E_NOTIMPL; }
    STDMETHODIMP ContextSensitiveHelp(BOOL) override { return E_NOTIMPL; }

    // IDispatch is for scripts.
    STDMETHODIMP GetTypeInfoCount(UINT*) override { return E_NOTIMPL; }
    STDMETHODIMP GetTypeInfo(UINT, LCID, ITypeInfo**) override { return E_NOTIMPL; }
    STDMETHODIMP GetIDsOfNames(REFIID, LPOLESTR*, UINT, LCID, DISPID*) override {
        return E_NOTIMPL;
    }
    STDMETHODIMP Invoke(DISPID, REFIID, LCID, WORD, DISPPARAMS*, VARIANT*, EXCEPINFO*,
                        UINT*) override {
        return E_NOTIMPL;
    }

private:
    /// Clears the results, since COM sends them even with an error, and checks the call. `fill`
    /// gets the node that `child` names.
    HRESULT answer(const VARIANT& child, auto fill, auto*... results);
    static HRESULT lacks(auto* result) {
        if (result != nullptr) {
            *result = {};
        }
        return DISP_E_MEMBERNOTFOUND;
    }
    Node* find(const VARIANT& child);
    bool holds(const Node* node) const;
    Node* focused() const;
    Rect on_screen() const;
    HRESULT hand_over(Node* node, VARIANT& found);
    HRESULT ask(ReaderActed::Deed deed, std::string text = {}) const;

    /// Null once it has left.
    Surroundings* surroundings_;
    std::atomic<ULONG> references_ = 1;
};

}  // namespace noripan::platform::msaa
