// soak_bench [HOURS] plays at random through the real views and handlers, as fast as it can, and
// prints the memory in use as the window's clock goes by.

#include <fstream>
#include <stdexcept>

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

void soak(std::string_view hours) {
    constexpr std::chrono::minutes stretch{20};
    const int stretches = 3 * parse_count(hours).value_or(0);
    if (stretches == 0) {
        throw std::invalid_argument("usage: soak_bench [HOURS]\n");
    }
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

int main(int argc, char** argv) {
    return noripan::test::run_benchmark([&] { noripan::test::soak(argc > 1 ? argv[1] : "1"); });
}
