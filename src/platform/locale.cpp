#include "platform/locale.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include <SDL.h>

namespace noripan::platform {

Language preferred_language() {
    // SDL puts LANG before all of these, which are meant to override it.
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES"}) {
        if (const char* value = SDL_getenv(name); value != nullptr && *value != '\0') {
            std::string list = value;
            std::ranges::replace(list, ':', ',');
            SDL_SetHint(SDL_HINT_PREFERRED_LOCALES, list.c_str());
            break;
        }
    }
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(),
                                                                   SDL_free);
    for (const SDL_Locale* one = locales.get(); one != nullptr && one->language != nullptr; ++one) {
        const std::string_view code = one->language;
        if (const auto language = language_names.find(code.substr(0, code.find_first_of("-.@")))) {
            return *language;
        }
    }
    return Language::english;
}

}  // namespace noripan::platform
