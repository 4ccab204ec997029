#include "platform/screen_reader.hpp"

#include <optional>
#include <utility>

#include "platform/windows/msaa_tree.hpp"

namespace noripan::platform {
namespace {

/// Narrator does not set the system's flag, but keeps a value in the registry.
bool reader_is_running() {
    BOOL flag = FALSE;
    SystemParametersInfoW(SPI_GETSCREENREADER, 0, &flag, 0);
    DWORD narrator = 0;
    DWORD size = sizeof narrator;
    RegGetValueW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Narrator\NoRoam)", L"RunningState",
                 RRF_RT_REG_DWORD, nullptr, &narrator, &size);
    return flag != FALSE || narrator != 0;
}

/// Null if there is none. The library is never unloaded, since clients may hold its objects.
template <class Function>
Function* from_oleacc(const char* name) {
    static const HMODULE library =
        LoadLibraryExW(L"oleacc.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    void* address =
        library != nullptr ? reinterpret_cast<void*>(GetProcAddress(library, name)) : nullptr;
    return reinterpret_cast<Function*>(address);
}

/// Comes on when the window is asked for its objects while a reader is running. Neither is enough
/// alone: the touch keyboard and input methods ask too, and a reader's flag can outlast it.
class MsaaReader final : public ScreenReader {
public:
    MsaaReader(HWND window, std::function<void()> wake) : window_(window), wake_(std::move(wake)) {
        // SDL's message hook cannot answer a message.
        SetPropW(window_, property, this);
        sdl_procedure_ = set_procedure(procedure);
    }
    MsaaReader(const MsaaReader&) = delete;
    MsaaReader& operator=(const MsaaReader&) = delete;
    ~MsaaReader() override {
        set_procedure(sdl_procedure_);
        RemovePropW(window_, property);
        tree_.reset();
        if (holds_com_) {
            CoUninitialize();
        }
    }

    bool is_on() override {
        // Here and not in the procedure, which may run in the middle of a call to the tree.
        if (std::exchange(in_doubt_, false) && tree_ && !reader_is_running()) {
            tree_.reset();
        }
        return tree_.has_value();
    }

    void tell(ui::Reading reading) override { tree_->update(std::move(reading)); }
    std::vector<ReaderActed> take_deeds() override { return std::exchange(deeds_, {}); }

private:
    static constexpr const wchar_t* property = L"Noripan.ScreenReader";

    WNDPROC set_procedure(WNDPROC next) {
        return reinterpret_cast<WNDPROC>(
            SetWindowLongPtrW(window_, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(next)));
    }

    static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM flags, LPARAM object) {
        auto& self = *static_cast<MsaaReader*>(GetPropW(window, property));
        // Only the low half of the id counts.
        if (message == WM_GETOBJECT && static_cast<LONG>(object) == OBJID_CLIENT && self.start()) {
            return self.marshal_(__uuidof(IAccessible), flags, &self.tree_->root());
        }
        if (self.tree_ && message == WM_KILLFOCUS) {
            self.tree_->forget_focus();
        }
        if (self.tree_ && (message == WM_SETTINGCHANGE || message == WM_SETFOCUS)) {
            self.in_doubt_ = true;
            self.wake_();
        }
        return CallWindowProcW(self.sdl_procedure_, window, message, flags, object);
    }

    /// Returns whether it is on.
    bool start() {
        if (tree_ || !reader_is_running()) {
            return tree_.has_value();
        }
        marshal_ = from_oleacc<decltype(LresultFromObject)>("LresultFromObject");
        auto* standard =
            from_oleacc<decltype(CreateStdAccessibleObject)>("CreateStdAccessibleObject");
        // In this kind of apartment calls come as messages, between frames.
        holds_com_ = holds_com_ || SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED));
        if (marshal_ == nullptr || standard == nullptr || !holds_com_) {
            return false;
        }
        tree_.emplace(msaa::Surroundings{window_, standard, [this](ReaderActed deed) {
                                             deeds_.push_back(std::move(deed));
                                             wake_();
                                         }});
        wake_();
        return true;
    }

    HWND window_;
    std::function<void()> wake_;
    WNDPROC sdl_procedure_ = nullptr;
    decltype(&LresultFromObject) marshal_ = nullptr;
    bool holds_com_ = false;
    bool in_doubt_ = false;
    std::vector<ReaderActed> deeds_;
    std::optional<msaa::Tree> tree_;
};

}  // namespace

std::unique_ptr<ScreenReader> ScreenReader::watch(SDL_Window& window, std::function<void()> wake) {
    return std::make_unique<MsaaReader>(handle_of(window), std::move(wake));
}

}  // namespace noripan::platform
