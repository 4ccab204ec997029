#pragma once

namespace noripan::platform {

/// How much larger than usual an X11 desktop asks programs to draw; elsewhere 1. Needs SDL's video.
float read_display_scale();

}  // namespace noripan::platform
