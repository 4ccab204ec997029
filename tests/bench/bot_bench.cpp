#include <chrono>
#include <filesystem>

#include <fmt/format.h>

#include "support/benchmark.hpp"
#include "support/real_window.hpp"

// From the click that writes Minesweeper's starter to the end of its 1,000 games, in the real
// window.

namespace noripan::test {
namespace {

void run() {
    Desktop desktop;
    for (const std::string script : {"javascript", "python"}) {
        const Scratch scratch;
        // So that no editor comes up.
        std::filesystem::create_symlink("/bin/true", scratch.path("xdg-open"));
        RealWindow window(desktop, "play mines --data-dir " + scratch.path("data"),
                          {fmt::format("PATH={}:{}", scratch.path(""), std::getenv("PATH"))});
        window.click("nav/learn");
        window.click("learn/code");
        const auto start = std::chrono::steady_clock::now();
        window.click("code/new/" + script);
        window.expect("the last game", [&] { return window.sees("code/again"); });
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        fmt::print("{}: {:.1f} s, and {} won\n", script, taken.count(), window.text("code/figure"));
    }
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::run);
}
