// The time that it takes to pair a round, at the most players that each system allows.

#include <fmt/format.h>

#include "support/benchmark.hpp"
#include "support/tournaments.hpp"

int main() {
    using namespace noripan;
    using namespace tournament;
    return test::run_benchmark([] {
        Random random("bench");
        for (const System system : {System::swiss, System::league, System::knockout}) {
            std::vector<double> times;
            for (int run = 0; run < 10; ++run) {
                Tournament event =
                    test::tournament_of(system, most_players_in(system), most_swiss_rounds);
                for (test::finish_round(event, random); !event.is_over();
                     test::finish_round(event, random)) {
                    const Instant start = Instant::clock::now();
                    make_change(event, PairRound{});
                    times.push_back(
                        std::chrono::duration<double, std::milli>(Instant::clock::now() - start)
                            .count());
                }
            }
            std::ranges::sort(times);
            fmt::print("{} of {}: {:.2f} ms, and at worst {:.2f} ms, in {} rounds\n",
                       system_names[system], most_players_in(system), times[times.size() / 2],
                       times.back(), times.size());
        }
    });
}
