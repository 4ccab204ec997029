#include <shlobj.h>

#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/windows/win32.hpp"

namespace noripan {
namespace {

/// Empty if there is none.
std::string known_folder(const KNOWNFOLDERID& id) {
    wchar_t* found = nullptr;
    std::string path =
        SUCCEEDED(SHGetKnownFolderPath(id, 0, nullptr, &found)) ? win32::narrow(found) : "";
    CoTaskMemFree(found);
    return path;
}

}  // namespace

std::string home_folder() {
    const std::string profile = known_folder(FOLDERID_Profile);
    return profile.empty() ? "." : profile;
}

std::string default_data_folder() {
    // Not the roaming one, which may lie on a server, where SQLite's journal does not work.
    return path_in(known_folder(FOLDERID_LocalAppData), "Noripan");
}

std::map<UsualFolder, std::string> usual_folders() {
    std::map<UsualFolder, std::string> folders{
        {UsualFolder::home, known_folder(FOLDERID_Profile)},
        {UsualFolder::desktop, known_folder(FOLDERID_Desktop)},
        {UsualFolder::documents, known_folder(FOLDERID_Documents)},
        {UsualFolder::downloads, known_folder(FOLDERID_Downloads)}};
    std::erase_if(folders, [](const auto& folder) { return folder.second.empty(); });
    return folders;
}

std::filesystem::path whole_path(const std::filesystem::path& path) {
    std::wstring whole(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    whole.resize(
        GetFullPathNameW(path.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
    const std::filesystem::path found(whole);
    return found.has_filename() ? found : found.parent_path();
}

}  // namespace noripan
