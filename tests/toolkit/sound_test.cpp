#include "toolkit/host/sound.hpp"

#include <algorithm>
#include <cmath>

#include "support/check.hpp"

namespace noripan::test {
namespace {

TEST_CASE("every sound is short and quiet, and starts and ends without a click") {
    for (int number = 0; number <= static_cast<int>(Sound::finish); ++number) {
        CAPTURE(number);
        const std::vector<float> samples = synthesise(static_cast<Sound>(number));
        CHECK(samples.size() < samples_per_second);
        const auto [lowest, highest] = std::ranges::minmax(samples);
        CHECK(highest > 0.02F);
        CHECK(std::max(highest, -lowest) < 0.2F);
        CHECK(std::abs(samples.front()) + std::abs(samples.back()) < 0.001F);
    }
}

}  // namespace
}  // namespace noripan::test
