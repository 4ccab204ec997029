#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <shobjidl.h>

#include "os/files.hpp"
#include "platform/desktop.hpp"
#include "platform/windows/com.hpp"

namespace noripan::platform {
namespace {

using Kind = FileQuestion::Kind;
using win32::wide;

void set_types(IFileDialog& dialog, const std::vector<FileType>& types) {
    std::vector<std::pair<std::wstring, std::wstring>> texts;
    for (const auto& [name, extensions] : types) {
        texts.emplace_back(
            wide(name),
            wide(extensions.empty() ? "*.*" : fmt::format("*.{}", fmt::join(extensions, ";*."))));
    }
    std::vector<COMDLG_FILTERSPEC> filters;
    for (const auto& [name, patterns] : texts) {
        filters.push_back({name.c_str(), patterns.c_str()});
    }
    dialog.SetFileTypes(static_cast<UINT>(filters.size()), filters.data());
}

FileChosen show_dialog(HWND owner, const FileQuestion& question) {
    ComPtr<IFileDialog> dialog;
    if (FAILED(CoCreateInstance(
            question.kind == Kind::save ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
            CLSCTX_INPROC_SERVER, IID_PPV_ARGS(dialog.GetAddressOf())))) {
        return {};
    }
    FILEOPENDIALOGOPTIONS options = 0;
    dialog->GetOptions(&options);
    dialog->SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR |
                       (question.kind == Kind::folder ? DWORD{FOS_PICKFOLDERS} : 0));
    dialog->SetTitle(wide(question.title).c_str());
    if (question.kind != Kind::folder) {
        set_types(*dialog.Get(), question.types);
    }
    if (question.kind == Kind::save) {
        dialog->SetFileName(wide(question.suggested_name).c_str());
        // With any default, the name's extension follows the type that is chosen.
        dialog->SetDefaultExtension(wide(extension_of(question.suggested_name)).c_str());
    }
    if (dialog->Show(owner) == HRESULT_FROM_WIN32(ERROR_CANCELLED)) {
        return {FileChosen::Outcome::cancelled};
    }
    ComPtr<IShellItem> item;
    wchar_t* path = nullptr;
    if (FAILED(dialog->GetResult(item.GetAddressOf())) ||
        FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &path))) {
        return {};
    }
    FileChosen answer{FileChosen::Outcome::chosen, win32::narrow(path)};
    CoTaskMemFree(path);
    return answer;
}

/// As in any Windows program, the window waits while it is open. So it is shown only when its
/// answer is asked for, between two frames.
class ModalDialog final : public DesktopDialog {
public:
    ModalDialog(HWND owner, FileQuestion question)
        : owner_(owner), question_(std::move(question)) {}

    std::optional<FileChosen> take_answer() override {
        const HRESULT started = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
        FileChosen answer = show_dialog(owner_, question_);
        if (SUCCEEDED(started)) {
            CoUninitialize();
        }
        return answer;
    }

private:
    HWND owner_;
    FileQuestion question_;
};

}  // namespace

std::unique_ptr<DesktopDialog> DesktopDialog::open(SDL_Window& owner, const FileQuestion& question,
                                                   const std::function<void()>& wake) {
    wake();
    return std::make_unique<ModalDialog>(handle_of(owner), question);
}

}  // namespace noripan::platform
