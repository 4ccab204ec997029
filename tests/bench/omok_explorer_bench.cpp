// Imports a database of 100,000 games, or of as many as are asked for, and looks positions up.
#include <fmt/format.h>

#include "games/omok/explorer/tasks.hpp"
#include "games/omok/rules/state.hpp"
#include "store/store.hpp"
#include "support/benchmark.hpp"
#include "support/paths.hpp"

namespace noripan::test {
namespace {

using namespace omok;

/// The early moves have few choices, so that thousands of games share an opening.
std::vector<Ply> made_up_game(Random& random) {
    std::vector<Ply> plies{Cell{7, 7}};
    for (const int length = 20 + random.below(50); std::ssize(plies) < length;) {
        const int reach = std::min(1 + static_cast<int>(plies.size()) / 8, 7);
        const Ply point =
            Cell{7 - reach + random.below(2 * reach + 1), 7 - reach + random.below(2 * reach + 1)};
        if (std::ranges::count(plies, point) == 0) {
            plies.push_back(point);
        }
    }
    return plies;
}

std::string made_up_database(int games) {
    Random random("explorer");
    std::string xml = "<database><games>\n";
    for (int game = 0; game < games; ++game) {
        xml += fmt::format("<game bresult=\"{}\"><move>", random.below(2));
        for (const Ply ply : made_up_game(random)) {
            xml += ply_name(ply) + ' ';
        }
        xml += "</move></game>\n";
    }
    return xml + "</games></database>\n";
}

double milliseconds_since(Instant start) {
    return std::chrono::duration<double, std::milli>(Instant::clock::now() - start).count();
}

void explore(int count) {
    const Scratch scratch;
    const std::string path = scratch.write("games.rif", made_up_database(count));
    store::Store importer(scratch.path("data"));
    Instant start = Instant::clock::now();
    if (const Sentence refusal = import_to_explorer(path)(importer, {}).complaint) {
        throw std::runtime_error(refusal(Language::english));
    }
    fmt::print("import: {:.0f} ms\n", milliseconds_since(start));

    store::Store next_run(scratch.path("data"));
    start = Instant::clock::now();
    const auto games = std::any_cast<ExplorerGames>(open_explorer()(next_run, {}).kept);
    fmt::print("open {} games: {:.0f} ms\n", games.imported->size(), milliseconds_since(start));

    std::vector<double> times;
    Random random("explorer");
    for (int game = 0; game < 20; ++game) {
        const std::vector<Ply> plies = made_up_game(random);
        for (std::size_t stones = 0; stones < 20; ++stones) {
            const State state = state_along({Rule::renju}, {}, std::span(plies).first(stones));
            start = Instant::clock::now();
            look_up(std::array{games.imported.get()}, state.position, Rule::renju);
            times.push_back(milliseconds_since(start));
        }
    }
    std::ranges::sort(times);
    fmt::print("a position: median {:.1f} ms, worst {:.1f} ms\n", times[times.size() / 2],
               times.back());
}

}  // namespace
}  // namespace noripan::test

int main(int argc, char** argv) {
    const int games = noripan::parse_count(argc > 1 ? argv[1] : "").value_or(100'000);
    return noripan::test::run_benchmark([&] { noripan::test::explore(games); });
}
