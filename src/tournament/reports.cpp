#include "tournament/reports.hpp"

#include <bit>

#include "base/csv.hpp"
#include "table/game_file.hpp"
#include "tournament/standings.hpp"
#include "tournament/words.hpp"

namespace noripan::tournament {
namespace {

std::string bracket_as_text(Language in, const Tournament& event) {
    std::string text;
    if (event.is_over() && !event.rounds.empty() && event.rounds.back().size() == 1) {
        const int champion = event.winner_of(event.rounds.back().front());
        text = champion != nobody ? words::champion(in, event.players[champion].name) + "\n\n" : "";
    }
    for (std::size_t round = event.rounds.size(); round-- > 0;) {
        text += round_name(in, event, round) + '\n';
        for (const Pairing& pairing : event.rounds[round]) {
            if (pairing.is_bye()) {
                continue;
            }
            const int winner = event.winner_of(pairing);
            const auto [one, other] = pairing.sides(winner == pairing.second ? 1 : 0);
            const std::string& name = event.players[one].name;
            const std::string& other_name = event.players[other].name;
            const std::string remark = remark_on(in, event, pairing);
            text += winner != nobody ? words::beat(in, name, other_name)
                                     : fmt::format("{} : {}", name, other_name);
            text += remark.empty() ? "\n" : " (" + remark + ")\n";
        }
        text += '\n';
    }
    return text;
}

/// "won Fox", or empty for a round that the player sat out.
std::string round_in_csv(const Tournament& event, const Round& round, int player) {
    const auto own =
        std::ranges::find_if(round, [&](const Pairing& one) { return one.has(player); });
    if (own == round.end() || own->is_bye()) {
        return own == round.end() ? "" : "bye";
    }
    constexpr std::array results{"lost", "drew", "won"};
    return fmt::format(
        "{}{}: {}",
        own->is_open() ? "open" : results[static_cast<int>(2 * points_from(event, *own, player))],
        own->bouts.back().by_default ? " by default" : "",
        event.players[own->first == player ? own->second : own->first].name);
}

}  // namespace

std::string title_of(Language in, const Tournament& event) {
    return event.title.empty() ? words::usual_title(in, event.game->about.name(in)) : event.title;
}

std::string round_name(Language in, const Tournament& event, std::size_t round) {
    const int number = static_cast<int>(round) + 1;
    if (event.system != System::knockout) {
        return event.system == System::swiss ? words::round_of(in, number, event.planned_rounds())
                                             : words::round_number(in, number);
    }
    const auto left = static_cast<int>(std::bit_ceil(event.players.size()) >> round);
    return left > 4 ? words::last_so_many(in, left)
                    : (left == 4 ? words::semi_finals : words::final_round)(in);
}

std::string progress_of(Language in, const Tournament& event) {
    const std::string system = words::systems[static_cast<int>(event.system)](in) + " · ";
    if (event.is_over() || event.rounds.empty()) {
        return system + (event.is_over() ? words::final_result : words::not_begun)(in);
    }
    return system + round_name(in, event, event.rounds.size() - 1);
}

std::string small_print(Language in, const Tournament& event) {
    constexpr std::array<Label, 3> by_system{words::ties_in_league, words::ties_in_knockout,
                                             words::ties_in_swiss};
    return by_system[static_cast<int>(event.system)](in);
}

std::string remark_on(Language in, const Tournament& event, const Pairing& pairing) {
    if (pairing.is_bye()) {
        return (event.system == System::league ? words::rests : words::bye)(in);
    }
    const Bout& last = pairing.bouts.back();
    if (last.by_default) {
        return (last.verdict == Verdict::neither ? words::both_away : words::by_default)(in);
    }
    return event.system == System::knockout && last.verdict == Verdict::draw ? words::by_ladder(in)
                                                                             : "";
}

std::string as_text(Language in, const Tournament& event, Day today) {
    std::string text = fmt::format(
        "{}\n{} · {} · {}\n\n", title_of(in, event), progress_of(in, event),
        words::player_count(in, static_cast<int>(event.players.size())), to_text(today));
    if (event.system == System::knockout) {
        return text + bracket_as_text(in, event) + "※ " + small_print(in, event) + '\n';
    }
    for (const Rank& rank : standings(event)) {
        const Entrant& player = event.players[rank.player];
        text += words::table_row(in, rank.place, player.name, rank.points, rank.tiebreak);
        text += player.presence == Presence::withdrawn ? " · " + words::presences.back()(in) + '\n'
                                                       : "\n";
    }
    return text + "\n※ " + small_print(in, event) + '\n';
}

std::string as_csv(const Tournament& event) {
    std::string csv = fmt::format("{}place,name,points,tiebreak,won,drawn,lost,presence", csv_mark);
    for (std::size_t round = 1; round <= event.rounds.size(); ++round) {
        csv += fmt::format(",round {}", round);
    }
    for (const Rank& rank : standings(event)) {
        const Entrant& player = event.players[rank.player];
        csv += fmt::format("\r\n{},{},{:g},{:g},{},{},{},{}", rank.place, csv_text(player.name),
                           rank.points, rank.tiebreak, rank.won, rank.drawn, rank.lost,
                           presence_names[player.presence]);
        for (const Round& round : event.rounds) {
            csv += ',' + csv_text(round_in_csv(event, round, rank.player));
        }
    }
    return csv + "\r\n";
}

std::optional<Table> game_at(Language in, const Tournament& event, Spot spot) {
    const Pairing& pairing = event.at(spot);
    const Bout& bout = pairing.bouts[spot.bout];
    auto table = read_game_file(bout.file);
    if (!table || bout.verdict == Verdict::open || table->game() != event.game) {
        return std::nullopt;
    }
    GameSource& source = table->info.source;
    source = {.players = event.names_at(spot),
              .day = bout.day,
              .event = title_of(in, event),
              .round = static_cast<int>(spot.round) + 1,
              .ruling = Outcome{Status::drawn}};
    if (bout.verdict == Verdict::first || bout.verdict == Verdict::second) {
        const int winner = bout.verdict == Verdict::first ? pairing.first : pairing.second;
        source.ruling = Outcome{Status::won,
                                winner == pairing.sides(spot.bout)[0] ? Side::first : Side::second};
    }
    return std::move(*table);
}

std::string as_sgf(Language in, const Tournament& event) {
    std::string sgf;
    for (int bout = 1; bout <= event.last_bout && has_sgf(event); ++bout) {
        const auto spot = event.find(bout);
        if (const auto table = spot ? game_at(in, event, *spot) : std::nullopt) {
            sgf += event.game
                       ->export_file(*table->match, table->info.assisted, table->info.source, "sgf")
                       .value_or("");
        }
    }
    return sgf;
}

bool has_sgf(const Tournament& event) {
    return std::ranges::count(event.game->export_extensions, "sgf") > 0 &&
           std::ranges::any_of(event.rounds, [](const Round& round) {
               return std::ranges::any_of(round, [](const Pairing& one) {
                   return one.was_played() && !one.bouts.front().file.empty();
               });
           });
}

}  // namespace noripan::tournament
