#include "platform/input/coarse_timer.hpp"

#include "support/check.hpp"

namespace noripan::test {

TEST_CASE("a wait ends on time, although the system's timer ticks only every 16 ms") {
    for (const int wanted : {0, 7, 20, 33, 1000}) {
        Millis now{0};
        int naps = 0;
        const auto wait = [&](Millis time) {
            now += (time + Millis(15)) / 16 * 16;
            return false;
        };
        const Millis deadline(wanted);
        platform::wait_on_a_coarse_timer([&] { return deadline - now; }, wait,
                                         [&] {
                                             ++now;
                                             ++naps;
                                         });
        CHECK(now == deadline);
        CHECK(naps <= 32);
    }
}

}  // namespace noripan::test
