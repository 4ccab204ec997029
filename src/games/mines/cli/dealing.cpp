#include <atomic>
#include <cmath>
#include <ctime>
#include <future>
#include <thread>

#include <fmt/ranges.h>

#include "base/unicode.hpp"
#include "console/json.hpp"
#include "games/mines/cli/commands.hpp"
#include "games/mines/rules/deal.hpp"
#include "games/mines/solver/autoplay.hpp"
#include "games/mines/text/commands.hpp"
#include "games/mines/text/game.hpp"
#include "os/cores.hpp"

namespace noripan::mines {
namespace {

using namespace cli;

constexpr int largest_count = 1'000'000'000;
constexpr int max_threads = 256;

/// The boards that a command line asks for. Each is numbered, and is the same for a seed whoever
/// deals it and when.
struct Dealer {
    Setup setup;
    Cell start;
    Seed seed;

    std::optional<Layout> deal(int number) const {
        Random random(seed, number);
        return deal_layout(setup, start, random);
    }
};

Result<Dealer, Exit> read_dealer(const Arguments& arguments, const Console& console) {
    const Language in = console.language;
    Setup setup = Game::with_preset({}, arguments.find("--preset").value_or("easy"));
    if (const auto given = arguments.find("--board")) {
        if (arguments.has("--preset")) {
            return unexpected(console.fail(Exit::bad_usage, words::preset_and_board(in)));
        }
        const auto board = read_board(ascii_lower(*given));
        if (!board) {
            return unexpected(console.fail(Exit::bad_usage, words::bad_board(in, excerpt(*given))));
        }
        setup.board = *board;
    }
    setup.first_click = first_click_names.find(arguments.find("--first-click").value_or(""))
                            .value_or(setup.first_click);
    setup.no_guess = arguments.has("--no-guess") || arguments.has("--level");
    if (const auto level = parse_count(arguments.find("--level").value_or(""))) {
        setup.level = static_cast<Reasoning>(*level);
    }
    if (const auto state = Game::start(setup); !state) {
        return unexpected(console.fail(Exit::bad_input, describe(in, state.error())));
    }

    const std::string given = arguments.find("--start").value_or(to_text(first_move(setup)));
    const auto start = parse_cell(without_spaces(given));
    if (const GridSize size = setup.board.size; !start || !size.contains(*start)) {
        return unexpected(console.fail(
            start ? Exit::bad_input : Exit::bad_usage,
            words::bad_start(in, excerpt(given), to_text(size.cell_at(size.count() - 1)))));
    }
    return Dealer{setup, *start, arguments.find("--seed")};
}

std::vector<std::string> rows_of(GridSize size, const Layout& layout) {
    std::vector<std::string> rows(size.height, std::string(size.width, '.'));
    for (const int index : layout.mines) {
        rows[size.cell_at(index).y][size.cell_at(index).x] = '*';
    }
    return rows;
}

Exit print_boards(const Arguments& arguments, Console& console) {
    const auto dealer = read_dealer(arguments, console);
    const auto count = dealer ? count_option(arguments, "--count", 1, largest_count, console)
                              : unexpected(dealer.error());
    if (!count) {
        return count.error();
    }
    for (int number = 0; number < *count && console.out; ++number) {
        const auto layout = dealer->deal(number);
        if (!layout) {
            return console.fail(Exit::bad_input, no_layout_for(console.language, dealer->setup));
        }
        const std::vector<std::string> rows = rows_of(dealer->setup.board.size, *layout);
        if (arguments.has("--json")) {
            console.say(dump({{"rows", rows}, {"start", {dealer->start.x, dealer->start.y}}}));
        } else {
            console.say(fmt::format("{}{}", number > 0 ? "\n" : "", fmt::join(rows, "\n")));
        }
    }
    return Exit::success;
}

/// None if a board could not be dealt.
std::optional<int> count_wins(const Dealer& dealer, int games, int threads,
                              const Console& console) {
    std::atomic<int> next = 0;
    std::atomic<int> wins = 0;
    std::atomic<bool> failed = false;
    const auto play = [&](ProgressLine* progress) {
        Solver solver;
        for (int number = next++; number < games && !failed; number = next++) {
            if (const auto layout = dealer.deal(number)) {
                wins += autoplay(dealer.setup.board, *layout, dealer.start, solver) ? 1 : 0;
            } else {
                failed = true;
            }
            if (progress != nullptr) {
                progress->show(number + 1, games);
            }
        }
    };
    std::vector<std::future<void>> helpers;
    try {
        while (std::ssize(helpers) < threads - 1) {
            helpers.push_back(std::async(std::launch::async, play, nullptr));
        }
    } catch (const std::system_error&) {
        console.warn(words::fewer_threads(console.language, std::ssize(helpers) + 1));
    }
    ProgressLine progress(console);
    play(&progress);
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
    return failed ? std::nullopt : std::optional(wins.load());
}

/// Wilson's, which stays sensible at no wins and at no losses.
std::array<double, 2> interval_95(int wins, int games) {
    constexpr double z = 1.959964;
    const double total = games + z * z;
    const double centre = (wins + z * z / 2) / total;
    const double spread =
        z * std::sqrt(static_cast<double>(wins) * (games - wins) / games + z * z / 4) / total;
    return {std::max(centre - spread, 0.0), std::min(centre + spread, 1.0)};
}

Exit print_wins(const Arguments& arguments, Console& console) {
    const int cores = core_count();
    const auto dealer = read_dealer(arguments, console);
    const auto games = dealer ? count_option(arguments, "--games", 1000, largest_count, console)
                              : unexpected(dealer.error());
    const auto threads = games ? count_option(arguments, "--threads", cores, max_threads, console)
                               : unexpected(games.error());
    if (!threads) {
        return threads.error();
    }
    const std::clock_t began = std::clock();
    // More threads than cores would only take memory.
    const auto wins = count_wins(*dealer, *games, std::min(*threads, cores), console);
    if (!wins) {
        return console.fail(Exit::bad_input, no_layout_for(console.language, dealer->setup));
    }
    const double cpu_ms =
        static_cast<double>(std::clock() - began) * 1000 / CLOCKS_PER_SEC / *games;
    const auto [low, high] = interval_95(*wins, *games);
    const double rate = static_cast<double>(*wins) / *games;
    console.say(arguments.has("--json")
                    ? dump({{"games", *games},
                            {"wins", *wins},
                            {"cpu_ms_per_game", cpu_ms},
                            {"win_rate", rate},
                            {"interval_95", {low, high}}})
                    : words::autoplay_result(console.language, *wins, *games, rate * 100, low * 100,
                                             high * 100, cpu_ms));
    return Exit::success;
}

std::vector<Option> with_board_options(std::vector<Option> own) {
    const auto& rules = first_click_names.words;
    own.insert(
        own.begin(),
        {
            {"--preset",
             "P",
             words::preset_option,
             {Game::presets.begin(), Game::presets.begin() + levels.size()}},
            {"--board", "WxH/MINES", words::board_option},
            {"--start", "X,Y", words::start_option},
            {"--first-click", "RULE", words::first_click_option, {rules.begin(), rules.end()}},
            {"--no-guess", "", words::no_guess_option},
            {"--level", "N", words::level_option, {"1", "2", "3", "4", "5"}},
            seed_option(),
            json_option(),
        });
    return own;
}

}  // namespace

Command commands() {
    std::vector<Command> all = position_commands();
    all.push_back({"deal", words::deal_summary,
                   with_board_options({{"--count", "N", words::count_option}}), print_boards});
    all.push_back({"autoplay", words::autoplay_summary,
                   with_board_options({{"--games", "N", words::games_option},
                                       {"--threads", "T", words::threads_option}}),
                   print_wins});
    return {.name = Game::id, .summary = about.name, .subcommands = std::move(all)};
}

}  // namespace noripan::mines
