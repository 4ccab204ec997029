#include "wine/msaa/client.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <tlhelp32.h>

#include "os/windows/win32.hpp"
#include "support/wait_until.hpp"

namespace noripan::test::msaa {
namespace {

/// A hook has no argument for its own data.
Events heard;
ULONGLONG last_heard_at = 0;

void CALLBACK hear(HWINEVENTHOOK, DWORD kind, HWND, LONG object, LONG child, DWORD, DWORD) {
    if (object == OBJID_CLIENT) {
        heard.push_back({kind, child});
        last_heard_at = GetTickCount64();
    }
}

}  // namespace

VARIANT child_id(LONG number) {
    VARIANT variant{};
    variant.vt = VT_I4;
    variant.lVal = number;
    return variant;
}

Object::Object(IDispatch* dispatch) {
    if (dispatch != nullptr) {
        dispatch->QueryInterface(IID_PPV_ARGS(GetAddressOf()));
        dispatch->Release();
    }
}

Object::Object(VARIANT found) : Object(found.vt == VT_DISPATCH ? found.pdispVal : nullptr) {}

std::string Object::text(HRESULT (IAccessible::*get)(VARIANT, BSTR*)) const {
    BSTR wide = nullptr;
    if (Get() == nullptr || (Get()->*get)(child_id(), &wide) != S_OK || wide == nullptr) {
        return "";
    }
    std::string narrow = win32::narrow(wide);
    SysFreeString(wide);
    return narrow;
}

LONG Object::number(HRESULT (IAccessible::*get)(VARIANT, VARIANT*)) const {
    VARIANT result{};
    return Get() != nullptr && (Get()->*get)(child_id(), &result) == S_OK ? result.lVal : 0;
}

POINT Object::centre() const {
    POINT origin{};
    SIZE size{};
    Get()->accLocation(&origin.x, &origin.y, &size.cx, &size.cy, child_id());
    return {origin.x + size.cx / 2, origin.y + size.cy / 2};
}

Object Object::parent() const {
    IDispatch* found = nullptr;
    Get()->get_accParent(&found);
    return Object(found);
}

std::vector<Object> Object::children() const {
    LONG count = 0;
    Get()->get_accChildCount(&count);
    std::vector<Object> found;
    for (LONG place = 1; place <= count; ++place) {
        if (IDispatch* child = nullptr; Get()->get_accChild(child_id(place), &child) == S_OK) {
            found.emplace_back(child);
        }
    }
    return found;
}

std::vector<Object> Object::all(LONG wanted, std::string_view words) const {
    std::vector<Object> found;
    for (const Object& child : children()) {
        if ((wanted == any_role || child.role() == wanted) &&
            child.name().find(words) != std::string::npos) {
            found.push_back(child);
        }
        std::ranges::copy(child.all(wanted, words), std::back_inserter(found));
    }
    return found;
}

std::vector<Event> Events::of(DWORD kind) const {
    std::vector<Event> found;
    std::ranges::copy_if(*this, std::back_inserter(found),
                         [&](const Event& event) { return event.kind == kind; });
    return found;
}

Client::Client() : window_(FindWindowW(L"SDL_app", nullptr)) {
    CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    GetWindowThreadProcessId(window_, &process_);
    hook_ = SetWinEventHook(EVENT_OBJECT_CREATE, EVENT_OBJECT_END, nullptr, hear, process_, 0,
                            WINEVENT_OUTOFCONTEXT);
}

Client::~Client() {
    UnhookWinEvent(hook_);
    CoUninitialize();
}

Object Client::root() const {
    Object root;
    if (FAILED(
            AccessibleObjectFromWindow(window_, OBJID_CLIENT, IID_PPV_ARGS(root.GetAddressOf())))) {
        throw std::runtime_error("the window has no object");
    }
    return root;
}

Object Client::await(LONG role, std::string_view words) const {
    std::vector<Object> found;
    pump_until(words, [&] { return !(found = root().all(role, words)).empty(); });
    return found.front();
}

Events Client::await_events(DWORD kind) const {
    pump_until("event " + std::to_string(kind),
               [&] { return !heard.of(kind).empty() && GetTickCount64() - last_heard_at > 700; });
    Events events = std::exchange(heard, {});
    for (Event& event : events) {
        Object object;
        VARIANT child{};
        AccessibleObjectFromEvent(window_, OBJID_CLIENT, event.child, object.GetAddressOf(),
                                  &child);
        event.name = child.lVal == CHILDID_SELF ? object.name() : "";
    }
    return events;
}

bool Client::has_loaded(std::wstring_view library) const {
    HANDLE modules = CreateToolhelp32Snapshot(TH32CS_SNAPMODULE, process_);
    MODULEENTRY32W module{.dwSize = sizeof module};
    bool more = Module32FirstW(modules, &module) != FALSE;
    while (more && module.szModule != library) {
        more = Module32NextW(modules, &module) != FALSE;
    }
    CloseHandle(modules);
    return more;
}

void pump_until(std::string_view what, const std::function<bool()>& holds) {
    wait_until(what, [&] {
        for (MSG message; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != FALSE;) {
            DispatchMessageW(&message);
        }
        return holds();
    });
}

}  // namespace noripan::test::msaa
