#include "room/site.hpp"

#include <fmt/format.h>

#include "toolkit/paint/portraits.hpp"

namespace noripan::room {

std::map<std::string, net::File, std::less<>> page_files() {
    std::map<std::string, net::File, std::less<>> files{
        {"/style.css", {"text/css; charset=utf-8"}},
        {"/faces.svg", {"image/svg+xml", ui::portraits_as_svg()}}};
    for (const auto& [path, content] : embedded_files()) {
        if (path.ends_with(".css")) {
            // A game's rules come later, so that they win.
            std::string& style = files["/style.css"].content;
            style.insert(path.starts_with("games/") ? style.size() : 0, content);
        } else if (path.ends_with(".html")) {
            files["/"] = {"text/html; charset=utf-8", std::string(content)};
        } else {
            files[fmt::format("/{}", path)] = {"text/javascript; charset=utf-8",
                                               std::string(content)};
        }
    }
    return files;
}

}  // namespace noripan::room
