#include "tournament/notation.hpp"

#include <bit>

#include "console/json.hpp"

namespace noripan::tournament {
namespace {

cli::Json json_of(const Pairing& pairing) {
    cli::Json games = cli::Json::array();
    for (const Bout& bout : pairing.bouts) {
        games.push_back({{"id", bout.id},
                         {"verdict", verdict_names[bout.verdict]},
                         {"by_default", bout.by_default},
                         {"at_this_screen", bout.at_this_screen},
                         {"file", bout.file},
                         {"day", bout.day ? to_text(*bout.day) : ""}});
    }
    return {{"first", pairing.first}, {"second", pairing.second}, {"games", std::move(games)}};
}

Pairing pairing_in(const cli::JsonRequest& json) {
    Pairing pairing{json.at("first"), json.at("second")};
    for (const auto& game : json.at("games")) {
        pairing.bouts.push_back({game.at("id"),
                                 verdict_names.find(game.at("verdict").get<std::string>()).value(),
                                 game.at("by_default"), game.at("at_this_screen"), game.at("file"),
                                 parse_day(game.at("day").get<std::string>())});
    }
    return pairing;
}

bool is_sound(const Tournament& event) {
    const auto count = static_cast<int>(event.players.size());
    const auto is_whole = [&](const Pairing& one) {
        return std::min(one.first, one.second) >= nobody &&
               std::max(one.first, one.second) < count && one.is_bye() == one.bouts.empty() &&
               (one.is_bye() || one.first != nobody);
    };
    std::size_t bracket = std::bit_ceil(event.players.size());
    const AnySetup setup = event.game != nullptr ? event.game->read_setup(event.setup) : AnySetup();
    return setup.has_value() && event.game->start(setup) && count >= 2 &&
           std::ranges::all_of(event.rounds, [&](const Round& round) {
               bracket /= 2;
               return std::ranges::all_of(round, is_whole) &&
                      (event.system != System::knockout || round.size() == bracket);
           });
}

}  // namespace

std::string write_tournament(const Tournament& event) {
    cli::Json players = cli::Json::array();
    for (const auto& [name, face, presence] : event.players) {
        players.push_back({{"name", name},
                           {"face", static_cast<int>(face)},
                           {"presence", presence_names[presence]}});
    }
    cli::Json rounds = cli::Json::array();
    for (const Round& round : event.rounds) {
        rounds.push_back(cli::Json::array());
        std::ranges::transform(round, std::back_inserter(rounds.back()), json_of);
    }
    return cli::dump(
        {{"id", event.id},
         {"revision", event.revision},
         {"title", event.title},
         {"game", event.game->id},
         {"setup", event.setup},
         {"system", system_names[event.system]},
         {"swiss_rounds", event.swiss_rounds},
         {"ladder", event.ladder},
         {"last_game", event.last_bout},
         {"attendance_day", event.attendance_day ? to_text(*event.attendance_day) : ""},
         {"closed", event.is_closed},
         {"players", std::move(players)},
         {"rounds", std::move(rounds)}});
}

std::optional<Tournament> read_tournament(std::string_view text) {
    try {
        const auto json = cli::JsonRequest::parse(text);
        Tournament event{.id = json.at("id"),
                         .revision = json.at("revision"),
                         .title = json.at("title"),
                         .game = find_game(json.at("game").get<std::string>()),
                         .setup = json.at("setup"),
                         .system = system_names.find(json.at("system").get<std::string>()).value(),
                         .swiss_rounds = json.at("swiss_rounds"),
                         .ladder = json.at("ladder"),
                         .last_bout = json.at("last_game"),
                         .attendance_day = parse_day(json.at("attendance_day").get<std::string>()),
                         .is_closed = json.at("closed")};
        for (const auto& player : json.at("players")) {
            event.players.push_back(
                {player.at("name"), portrait_numbered(player.at("face")),
                 presence_names.find(player.at("presence").get<std::string>()).value()});
        }
        for (const auto& round : json.at("rounds")) {
            std::ranges::transform(round, std::back_inserter(event.rounds.emplace_back()),
                                   pairing_in);
        }
        return is_sound(event) ? std::optional(std::move(event)) : std::nullopt;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

}  // namespace noripan::tournament
