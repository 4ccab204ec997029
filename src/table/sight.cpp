#include "table/sight.hpp"

namespace noripan {

cli::Json referee_line(const Table& table, Viewer viewer) {
    const auto [turn, to_move, outcome, clock_runs, holds_secret] = table.match->situation();
    const bool ended = outcome.over() || table.match->is_full();
    std::string_view status = status_names[outcome.status];
    if (outcome.winner && viewer) {
        status = status_names[viewer == outcome.winner ? Status::won : Status::lost];
    } else if (!outcome.over() && (ended || turn != Turn::person || viewer == opponent(to_move))) {
        status = ended ? "abandoned" : "waiting";
    }
    cli::Json line{{"status", status}};
    if (outcome.winner) {
        line["winner"] = side_names[*outcome.winner];
    }
    line[ended ? "last_view" : "view"] = cli::to_object(table.match->view_for(viewer));
    return line;
}

cli::Json write_sight(const Table& table, Viewer viewer, Instant now) {
    const AnyMatch& match = *table.match;
    const MatchInfo& info = table.info;
    cli::Json line = referee_line(table, viewer);
    line["table"] = {{"position", table.revision},
                     {"game", match.game->id},
                     {"setup", match.terms.setup},
                     {"turn", turn_names[match.turn()]},
                     {"to_move", side_names[match.situation().to_move]},
                     {"clock_ms", info.clock.elapsed(now).count()},
                     {"clock_runs", info.clock.running()},
                     {"clock_waits", info.waiting},
                     // The seed itself would give the deal away.
                     {"seeded", info.seed.has_value()},
                     {"assisted", info.assisted},
                     {"first_wins", table.tally.first_wins},
                     {"second_wins", table.tally.second_wins},
                     {"draws", table.tally.draws},
                     {"rest_of_view", cli::to_object(match.rest_of_view(viewer))}};
    return line;
}

std::optional<Table> read_sight(const Fact& whole, Instant now) {
    const Fact& facts = whole["table"];
    const auto count = [&](std::string_view name) { return facts.get<int>(name).value_or(0); };
    const auto is_set = [&](std::string_view name) { return facts.get<bool>(name) == true; };
    const AnyGame* game = find_game(facts["game"].text());
    const AnySetup setup = game != nullptr ? game->read_setup(facts["setup"].text()) : AnySetup();
    const auto turn = turn_names.find(facts["turn"].text());
    const auto to_move = side_names.find(facts["to_move"].text());
    if (!setup.has_value() || !game->start(setup) || game->terms_of(setup).traits.advises ||
        !turn || !to_move) {
        return std::nullopt;
    }
    Fact view = facts["rest_of_view"];
    for (const std::string_view name : {"view", "last_view"}) {
        std::ranges::copy(whole[name].parts, std::back_inserter(view.parts));
    }
    const Outcome outcome{status_names.find(whole["status"].text()).value_or(Status::playing),
                          side_names.find(whole["winner"].text())};
    Table table{.match = game->read_view(setup, view, {*turn, *to_move, outcome}),
                .info = {.seed = is_set("seeded") ? Seed("") : std::nullopt,
                         .assisted = is_set("assisted"),
                         .clock = Stopwatch(Millis(count("clock_ms"))),
                         .waiting = is_set("clock_waits")},
                .role = Role::guest,
                .revision = static_cast<Revision>(count("position")),
                .tally = {count("first_wins"), count("second_wins"), count("draws")},
                .round = whole.get<int>("round").value_or(0)};
    table.info.clock.set_running(is_set("clock_runs"), now);
    if (const Viewer side = side_names.find(whole["side"].text());
        table.match && table.traits().players == Players::two_people) {
        table.linked = {side != Side::first, side != Side::second};
    }
    return table.match ? std::optional(std::move(table)) : std::nullopt;
}

}  // namespace noripan
