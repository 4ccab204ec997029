#include "base/language.hpp"

#include <cstdlib>

namespace noripan {

Language locale_language() {
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const char* value = std::getenv(name); value != nullptr && *value != '\0') {
            const std::string_view locale = value;
            const std::string_view code = locale.substr(0, locale.find_first_of("_-.:@"));
            return language_names.find(code).value_or(Language::english);
        }
    }
    return Language::english;
}

}  // namespace noripan
