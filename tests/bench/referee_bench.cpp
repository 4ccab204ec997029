#include <chrono>
#include <fstream>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>
#include <sys/stat.h>

#include "support/benchmark.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"

// Plays Beginner against the real referee over two pipes, waiting for each answer. The bot opens
// the first covered cell, so most of its games are short and many moves include a deal.

namespace noripan::test {
namespace {

void run() {
    const Scratch scratch;
    const std::string moves = scratch.path("moves");
    const std::string views = scratch.path("views");
    if (mkfifo(moves.c_str(), 0600) != 0 || mkfifo(views.c_str(), 0600) != 0) {
        throw std::runtime_error("cannot make the pipes");
    }
    const Process referee(
        {"sh", "-c",
         R"(exec "$0" referee mines --preset beginner --seed a --games 100000 <"$1" >"$2")",
         program_path(), moves, views},
        {}, scratch.path("log"));
    std::ofstream to_referee(moves);
    std::ifstream from_referee(views);

    constexpr std::size_t row_length = std::string_view(R"("?????????",)").size();
    const auto start = std::chrono::steady_clock::now();
    long made = 0;
    for (std::string line; std::getline(from_referee, line);) {
        if (line.starts_with(R"({"status":"playing")")) {
            const std::size_t at = line.find('?') - line.find('[') - 2;
            to_referee << fmt::format("open {},{}\n", at % row_length, at / row_length)
                       << std::flush;
            ++made;
        } else if (line.starts_with(R"({"error")")) {
            throw std::runtime_error(line);
        }
    }
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    fmt::print("{} moves, {:.0f} a second\n", made, static_cast<double>(made) / taken.count());
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::run);
}
