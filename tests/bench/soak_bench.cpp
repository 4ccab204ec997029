// Plays an hour at random through the real views and handlers, as fast as it can, and prints the
// memory in use as the window's clock goes by.

#include <cstdlib>
#include <fstream>

#include <fmt/core.h>
#include <malloc.h>
#include <unistd.h>

#include "support/benchmark.hpp"
#include "support/random_play.hpp"

namespace noripan::test {
namespace {

constexpr double mebibyte = 1 << 20;

double resident_mebibytes() {
    double mapped_pages = 0;
    double resident_pages = 0;
    std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
    return resident_pages * static_cast<double>(getpagesize()) / mebibyte;
}

void soak() {
    constexpr std::chrono::minutes stretch{10};
    constexpr int stretches = 6;
    Headless window("play mines");
    Random random(Seed("soak"));
    for (int done = 1; done <= stretches; ++done) {
        play_at_random(window, random, stretch);
        const auto heap = mallinfo2();
        fmt::print(
            "{:4} min: {:6} positions, {:7} frames, heap {:5.1f} MiB, resident {:5.1f} MiB\n",
            (done * stretch).count(), window.state().last_ticket, window.host().frames_presented,
            static_cast<double>(heap.uordblks + heap.hblkhd) / mebibyte, resident_mebibytes());
        static_cast<void>(std::fflush(stdout));
    }
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::soak);
}
