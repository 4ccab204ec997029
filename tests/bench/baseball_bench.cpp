#include <fmt/format.h>

#include "base/random.hpp"
#include "base/time.hpp"
#include "games/baseball/solver/coach.hpp"
#include "support/benchmark.hpp"

// Times hints off the shipped lines: in games played by random guesses that could be right.

namespace noripan::test {
namespace {

using namespace baseball;

void time_hints(Secrets secrets) {
    constexpr int games = 30;
    Random random("bench");
    const std::vector<Code> all = candidates_after(secrets, {});
    double worst = 0;
    int hints = 0;
    int proved = 0;
    for (int game = 0; game < games; ++game) {
        const std::string secret = to_text(random.pick(all), secrets.digits);
        for (std::vector<Try> tries; tries.empty() || tries.back().guess != secret; ++hints) {
            const Instant start = Instant::clock::now();
            proved += advise(secrets, tries, std::nullopt).proof != Advice::Proof::none ? 1 : 0;
            worst = std::max(
                worst,
                std::chrono::duration<double, std::milli>(Instant::clock::now() - start).count());
            const std::string guess =
                to_text(random.pick(candidates_after(secrets, tries)), secrets.digits);
            tries.push_back({guess, score(secret, guess)});
        }
    }
    fmt::print("{} digits, {:<16} {} hints, {} proved, slowest {:.0f} ms\n", secrets.digits,
               zero_names[secrets.zero], hints, proved, worst);
}

void run() {
    for (int digits = min_digits; digits <= max_digits; ++digits) {
        time_hints({digits});
        time_hints({digits, Zero::not_first});
    }
}

}  // namespace
}  // namespace noripan::test

int main() {
    return noripan::test::run_benchmark(noripan::test::run);
}
