#pragma once

#include <string>

#include "toolkit/host/tile_field.hpp"

namespace noripan::ui {

/// Slow, so it is for a worker to call.
std::string as_png(const Image& image);

}  // namespace noripan::ui
