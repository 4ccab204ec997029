#pragma once

#include <functional>
#include <string>
#include <vector>

#include <oleacc.h>
#include <wrl/client.h>

// What a screen reader does, from another process and through MSAA alone.

namespace noripan::test::msaa {

inline constexpr LONG any_role = 0;

VARIANT child_id(LONG number = CHILDID_SELF);

struct Object : Microsoft::WRL::ComPtr<IAccessible> {
    Object() = default;
    explicit Object(IDispatch* dispatch);
    /// Takes over what a call has returned.
    explicit Object(VARIANT found);

    std::string name() const { return text(&IAccessible::get_accName); }
    std::string description() const { return text(&IAccessible::get_accDescription); }
    std::string value() const { return text(&IAccessible::get_accValue); }
    std::string action() const { return text(&IAccessible::get_accDefaultAction); }
    LONG role() const { return number(&IAccessible::get_accRole); }
    bool is(LONG state) const { return (number(&IAccessible::get_accState) & state) != 0; }
    POINT centre() const;
    Object parent() const;
    std::vector<Object> children() const;
    /// Those below it, at any depth, that have a role and a part of a name.
    std::vector<Object> all(LONG role, std::string_view words = "") const;

private:
    std::string text(HRESULT (IAccessible::*get)(VARIANT, BSTR*)) const;
    LONG number(HRESULT (IAccessible::*get)(VARIANT, VARIANT*)) const;
};

struct Event {
    DWORD kind = 0;
    LONG child = 0;
    /// Of the object that it leads to.
    std::string name;
};

struct Events : std::vector<Event> {
    std::vector<Event> of(DWORD kind) const;
};

/// Listens to the one window of Noripan. There can be only one at a time.
class Client {
public:
    Client();
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client();

    HWND window() const { return window_; }
    Object root() const;
    Object await(LONG role, std::string_view words = "") const;
    /// Waits for one of a kind and then for silence, and returns all since last time.
    Events await_events(DWORD kind) const;
    bool has_loaded(std::wstring_view library) const;

private:
    HWND window_;
    DWORD process_ = 0;
    HWINEVENTHOOK hook_;
};

/// Handles messages meanwhile.
void pump_until(std::string_view what, const std::function<bool()>& holds);

}  // namespace noripan::test::msaa
