#include <cmath>

#include "base/unicode.hpp"
#include "console/json.hpp"
#include "games/omok/cli/commands.hpp"
#include "games/omok/cli/gomocup.hpp"
#include "games/omok/solver/assessment.hpp"
#include "games/omok/solver/search/study.hpp"
#include "games/omok/text/commands.hpp"
#include "games/omok/text/game.hpp"
#include "os/cores.hpp"

namespace noripan::omok {
namespace {

using namespace cli;
using PointNames = std::vector<std::string>;

constexpr int longest_search_ms = 3'600'000;
constexpr int most_lines = 24;
constexpr int most_threads_asked = 256;

PointNames split_moves(std::string_view list) {
    PointNames names;
    for (auto name = take_listed_move(list); !name.empty(); name = take_listed_move(list)) {
        names.emplace_back(name);
    }
    return names;
}

Result<Position, RequestError> after_moves(const Game::Rules& rules, const PointNames& names,
                                           Language in) {
    std::vector<Move> points;
    std::optional<Game::FileFault> unread;
    for (const std::string& name : names) {
        if (const auto ply = parse_ply(name); ply && !unread) {
            points.push_back(move_of(*ply));
        } else if (!unread) {
            unread = {Game::FileFault::Cause::bad_move, excerpt(name),
                      static_cast<int>(points.size()) + 1};
        }
    }
    const auto state = play_through(rules, points);
    if (!state || unread) {
        return unexpected(RequestError{describe(in, state ? *unread : state.error())});
    }
    return state->position;
}

Result<Position, RequestError> with_stones(const Game::Rules& rules,
                                           const std::array<PointNames, 2>& names, Language in) {
    const auto& [blacks, whites] = names;
    if (blacks.size() != whites.size() && blacks.size() != whites.size() + 1) {
        return unexpected(RequestError{words::stone_counts(in, blacks.size(), whites.size())});
    }
    Position position = Game::State{rules}.position;
    for (std::size_t ply = 0; ply < blacks.size() + whites.size(); ++ply) {
        const std::string& name = names[ply % 2][ply / 2];
        const auto point = parse_point(name);
        if (!point || !position.marks().size().contains(*point) || position.marks()[*point]) {
            return unexpected(RequestError{words::not_a_free_point(in, excerpt(name))});
        }
        position.place(*point);
    }
    if (position.has_winning_line(black) && position.has_winning_line(white)) {
        return unexpected(RequestError{words::both_have_five(in)});
    }
    return position;
}

Result<Position, RequestError> requested_position(const JsonRequest& request,
                                                  const Game::Rules& rules, Language in) {
    if (request.contains("moves") == (request.contains("black") || request.contains("white"))) {
        return unexpected(RequestError{words::needs_position(in)});
    }
    if (request.contains("moves")) {
        const auto moves = texts(request, "moves", in);
        return moves ? after_moves(rules, *moves, in) : unexpected(moves.error());
    }
    const auto blacks = texts(request, "black", in);
    const auto whites = texts(request, "white", in);
    if (!blacks || !whites) {
        return unexpected((blacks ? whites : blacks).error());
    }
    return with_stones(rules, {*blacks, *whites}, in);
}

struct SearchTerms {
    Millis time{0};
    /// None unless they were asked for.
    int lines = 0;
    int threads = 1;
};

void add_search(const Position& position, Rule rule, SearchTerms terms, Language in,
                Report& report) {
    const Budget budget = Budget().with_time(terms.time);
    // Only the clock limits the search.
    constexpr std::int64_t nodes = Budget::unlimited / engine::steps_per_node;
    engine::Board board(position, rule);
    engine::Search search =
        engine::search_sized_for(rule, engine::nodes_in(terms.time), terms.threads);
    const engine::BestMove found =
        engine::best_move(search, board, nodes, budget.part(terms.lines > 0 ? 0.6 : 1));
    const auto [score, move] = found.verdict;
    if (move == engine::no_point) {
        return;
    }
    Assessment ranked;
    if (terms.lines > 0) {
        engine::rank_moves(search, board, found, terms.lines, nodes, budget, ranked);
    }
    const std::string best = point_name(ranked.lines.empty() ? engine::cell_at(move)
                                                             : ranked.lines.front().moves.front());
    report.json["best"] = best;
    report.text += '\n' + words::best_move(in, best);
    const bool line_wins = !ranked.lines.empty() && ranked.lines.front().winner == board.to_move();
    if (line_wins || engine::is_win(score)) {
        const int plies = line_wins ? ranked.lines.front().plies_to_five
                                    : engine::ply_of_five(score) - board.ply();
        report.json["win_in"] = plies;
        report.text += '\n' + words::plies_to_win(in, plies);
    }
    for (const BestLine& line : ranked.lines) {
        const std::string moves = move_list(line.moves);
        const double chance = std::round(1000.0 * line.chance) / 1000;
        report.json["lines"].push_back({{"moves", split_moves(moves)}, {"chance", chance}});
        report.text += fmt::format("\n{:>4.0f}%  {}", 100 * chance, moves);
    }
}

Report analysis_of(const Position& position, Rule rule, SearchTerms terms, Language in) {
    Report report{
        {{"winner", nullptr}, {"forbidden", Json::array()}, {"best", nullptr}, {"win_in", nullptr}},
        duel_words::to_move(in, colour_name(in, position.to_move()))};
    if (terms.lines > 0) {
        report.json["lines"] = Json::array();
    }
    for (const Side side : {black, white}) {
        if (position.has_winning_line(side)) {
            report.json["winner"] = side == black ? "black" : "white";
            report.text = words::wins(in, colour_name(in, side));
            return report;
        }
    }
    PointNames banned;
    for (const Ban& ban : bans_of(position.marks(), position.to_move(), rule)) {
        banned.push_back(point_name(ban.point));
    }
    report.json["forbidden"] = banned;
    if (!banned.empty()) {
        report.text += '\n' + words::banned_points(in, listed({banned.begin(), banned.end()}));
    }
    if (terms.time > Millis{0}) {
        add_search(position, rule, terms, in, report);
    }
    return report;
}

/// A request's own rule and size, unless the options have said them.
Result<Game::Rules, RequestError> requested_rules(const JsonRequest& request, Game::Rules rules,
                                                  const Arguments& arguments, Language in) {
    const auto rule = request.contains("rule") && !arguments.has("--rule")
                          ? one_of(request, "rule", rule_names.words, in)
                          : static_cast<int>(rules.rule);
    const auto size =
        request.contains("size") && !arguments.has("--size")
            ? whole_number(request, "size", board_sizes.front(), board_sizes.back(), in)
            : rules.size;
    if (!rule || !size) {
        return unexpected((rule ? size : rule).error());
    }
    rules = {static_cast<Rule>(*rule), *size};
    if (const auto state = Game::start(rules); !state) {
        return unexpected(RequestError{describe(in, state.error())});
    }
    return rules;
}

Exit analyze(const Arguments& arguments, Console& console) {
    const Language in = console.language;
    const auto ms = count_option(arguments, "--ms", 1000, longest_search_ms, console, /*least=*/0);
    if (!ms) {
        return ms.error();
    }
    const auto lines = count_option(arguments, "--lines", 0, most_lines, console);
    if (!lines) {
        return lines.error();
    }
    const auto threads =
        count_option(arguments, "--threads", all_cores_but_one(), most_threads_asked, console);
    if (!threads) {
        return threads.error();
    }
    const SearchTerms terms{Millis(*ms), *lines, engine::usable_threads(*threads)};
    const Game::Rules rules{
        rule_names.find(arguments.find("--rule").value_or("")).value_or(Rule::freestyle),
        parse_count(arguments.find("--size").value_or("")).value_or(board_sizes.front())};
    if (const auto state = Game::start(rules); !state) {
        return console.fail(Exit::bad_usage, describe(in, state.error()));
    }
    if (arguments["MOVES"] == "-") {
        return answer_lines(console, [&](const JsonRequest& request) -> Result<Json, RequestError> {
            const auto own = requested_rules(request, rules, arguments, in);
            const auto position =
                own ? requested_position(request, *own, in) : unexpected(own.error());
            if (!position) {
                return unexpected(position.error());
            }
            return analysis_of(*position, own->rule, terms, in).json;
        });
    }
    const auto position = after_moves(rules, split_moves(arguments["MOVES"]), in);
    if (!position) {
        return console.fail(Exit::bad_input, position.error().sentence);
    }
    const Report report = analysis_of(*position, rules.rule, terms, in);
    console.say(arguments.has("--json") ? dump(report.json) : report.text);
    return Exit::success;
}

Exit bench(const Arguments& arguments, Console& console) {
    // Openings near an edge, which keeps Black from a quick forced win.
    constexpr std::array openings{"b2c4e3",   "d1d3c5e4",   "a8c7d9",
                                  "n2l3m5k4", "h1h3g4i4f3", "c13d12b11e14c10d10"};
    const auto each = count_option(arguments, "--nodes", 1'000'000, 1'000'000'000, console);
    if (!each) {
        return each.error();
    }
    std::int64_t nodes = 0;
    double depth = 0;
    const Instant start = Instant::clock::now();
    for (const char* opening : openings) {
        engine::Board board(*after_moves({}, split_moves(opening), console.language),
                            Rule::freestyle);
        const auto found =
            engine::search_sized_for(Rule::freestyle, *each).run(board, engine::node_budget(*each));
        nodes += found.nodes;
        depth += static_cast<double>(found.depth) / openings.size();
    }
    const std::chrono::duration<double> taken = Instant::clock::now() - start;
    const auto rate = static_cast<std::int64_t>(static_cast<double>(nodes) / taken.count());
    console.say(arguments.has("--json")
                    ? dump({{"nodes", nodes}, {"nodes_per_second", rate}, {"mean_depth", depth}})
                    : words::bench_result(console.language, nodes, rate, depth));
    return Exit::success;
}

}  // namespace

Command commands() {
    const std::vector<Option> analyze_options{
        {"MOVES", "", words::position_option},
        {"--rule", "RULE", words::rule_option, {rule_names.words.begin(), rule_names.words.end()}},
        {"--size", "N", words::size_option, {"15", "19", "20"}},
        {"--ms", "N", words::ms_option},
        {"--lines", "N", words::lines_option},
        {"--threads", "T", words::threads_option},
        json_option()};
    return {.name = Game::id,
            .summary = about.name,
            .subcommands = {{"analyze", words::analyze_summary, analyze_options, analyze},
                            {"engine", words::engine_summary, {}, speak_gomocup},
                            {"bench",
                             words::bench_summary,
                             {{"--nodes", "N", words::nodes_option}, json_option()},
                             bench}}};
}

}  // namespace noripan::omok
