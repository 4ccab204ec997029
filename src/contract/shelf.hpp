#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace noripan {

/// Texts that games keep from one match to the next, such as their switches. A name starts with the
/// game's id and a slash. An empty text is as good as none.
using Shelf = std::map<std::string, std::string, std::less<>>;

inline std::string shelved(const Shelf& shelf, std::string_view name) {
    const auto found = shelf.find(name);
    return found != shelf.end() ? found->second : "";
}

}  // namespace noripan
