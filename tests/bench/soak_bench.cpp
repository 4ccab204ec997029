// soak_bench [HOURS] plays at random through the real views and handlers, as fast as it can, and
// prints the memory in use as the window's clock goes by.

#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include <fmt/format.h>
#include <imgui.h>
#include <malloc.h>
#include <sqlite3.h>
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

/// ImGui's glyph tables swing by megabytes with the screen on show, which would hide a slow leak.
void count_imgui_memory(std::size_t& bytes) {
    ImGui::SetAllocatorFunctions(
        [](std::size_t size, void* count) {
            void* const block = std::malloc(size);
            *static_cast<std::size_t*>(count) += malloc_usable_size(block);
            return block;
        },
        [](void* block, void* count) {
            *static_cast<std::size_t*>(count) -= malloc_usable_size(block);
            std::free(block);
        },
        &bytes);
}

void soak(std::string_view hours) {
    constexpr std::chrono::minutes stretch{20};
    const int stretches = 3 * parse_count(hours).value_or(0);
    if (stretches == 0) {
        throw std::invalid_argument("usage: soak_bench [HOURS]\n");
    }
    std::size_t imgui_bytes = 0;
    count_imgui_memory(imgui_bytes);
    Headless window("play mines");
    Random random(Seed("soak"));
    fmt::print("minutes    tables  frames | MiB: resident   heap  ImGui SQLite   rest\n");
    for (int done = 1; done <= stretches; ++done) {
        play_at_random(window, random, stretch);
        const auto allocated = mallinfo2();
        const double heap = static_cast<double>(allocated.uordblks + allocated.hblkhd) / mebibyte;
        const double imgui = static_cast<double>(imgui_bytes) / mebibyte;
        const double sqlite = static_cast<double>(sqlite3_memory_used()) / mebibyte;
        fmt::print("{:7} {:9} {:7} | {:13.1f} {:6.2f} {:6.2f} {:6.2f} {:6.2f}\n",
                   (done * stretch).count(), window.state().last_id, window.host().frames_presented,
                   resident_mebibytes(), heap, imgui, sqlite, heap - imgui - sqlite);
        static_cast<void>(std::fflush(stdout));
    }
}

}  // namespace
}  // namespace noripan::test

int main(int argc, char** argv) {
    return noripan::test::run_benchmark([&] { noripan::test::soak(argc > 1 ? argv[1] : "1"); });
}
