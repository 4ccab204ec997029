#pragma once

#include "base/language.hpp"

namespace noripan::platform {

/// The first of the user's languages that Noripan speaks, or else English. Starts no video.
Language preferred_language();

}  // namespace noripan::platform
