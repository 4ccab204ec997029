#pragma once

#include "base/random.hpp"
#include "support/headless.hpp"

namespace noripan::test {

/// Clicks, types, scrolls and resizes at random for a time on the window's clock, three times a
/// second. It never quits, and leaves the file chooser at once so as to write no file.
void play_at_random(Headless& window, Random& random, Millis time);

}  // namespace noripan::test
