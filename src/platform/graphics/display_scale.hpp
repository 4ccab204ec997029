#pragma once

namespace noripan::platform {

/// How much larger than usual the desktop asks programs to draw. Needs SDL's video.
float read_display_scale();

}  // namespace noripan::platform
