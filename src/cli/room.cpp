#include "base/unicode.hpp"
#include "cli/organiser.hpp"
#include "cli/rooms.hpp"
#include "cli/storage.hpp"
#include "console/json.hpp"
#include "console/words.hpp"
#include "os/files.hpp"
#include "room/duel.hpp"
#include "room/hosting.hpp"
#include "room/visit.hpp"
#include "room/words.hpp"
#include "tournament/notation.hpp"

namespace noripan::cli {
namespace {

using namespace std::chrono_literals;
using Asked = room::Order::Kind;

/// It comes and goes with the room's journal.
std::string tournament_file(const std::string& rooms_folder, int port) {
    return path_in(room::room_folder(rooms_folder, port), "tournament.json");
}

Result<std::unique_ptr<room::Hosting>, Sentence> open_room(
    room::HostingOptions options, const room::Plan& plan, const Seed& seed,
    const std::optional<TournamentOptions>& wanted) {
    const bool chose_address = options.venue.listen.has_value();
    net::Address& address = *(options.venue.listen = options.venue.listen.value_or(
                                  net::Address{"127.0.0.1", room::usual_port}));
    options.first_orders = {{Asked::choose, 0, fmt::format("{} {}", plan.game->id, plan.setup)}};
    if (seed) {
        options.first_orders.push_back({Asked::seed, 0, *seed});
    }
    if (std::ranges::count(room::stranded_rooms(options.rooms_folder, calendar_now()),
                           address.port) > 0) {
        options.resumes = address.port;
        options.fits = [&](const room::Party& party) {
            const auto kept = tournament::read_tournament(
                read_file(tournament_file(options.rooms_folder, address.port)).value_or(""));
            const bool is_same_kind =
                kept ? wanted && wanted->fits(*kept) : !wanted || party.sittings.empty();
            return party.plan.game == plan.game && party.plan.setup == plan.setup &&
                   party.seed == seed && is_same_kind;
        };
    }
    auto hosting = room::Hosting::open(options, {});
    if (!hosting && !chose_address) {
        address.port = 0;
        options.resumes.reset();
        return room::Hosting::open(options, {});
    }
    return hosting;
}

Json results_of(const room::RoomStatus& status) {
    Json results = Json::array();
    for (const room::Attendee& one : status.people) {
        if (one.seat > 0) {
            results.push_back({{"name", one.name}, {"place", one.place}, {"result", one.figure}});
        }
    }
    return {{"results", results}};
}

/// Is the host, who starts the game once enough guests are there. A tournament has an organiser.
Exit preside(room::Hosting& hosting, int players, std::optional<Organiser> organiser,
             const Console& console) {
    room::Visit visit(hosting, {.language = console.language}, "");
    std::optional<room::RoomStatus> status;
    bool has_warned = false;
    for (bool is_starting = false;;) {
        for (room::News& news : visit.take({}, 1s)) {
            if (const auto* refused = std::get_if<room::Refused>(&news)) {
                return console.fail(Exit::bad_input, refused->why);
            }
            if (std::holds_alternative<room::Interrupted>(news)) {
                return console.fail(Exit::bad_input, text::room_was_stopped(console.language));
            }
            if (const auto* game = std::get_if<tournament::EnterGame>(&news);
                game != nullptr && organiser) {
                organiser->hear(*game);
            }
            if (auto* told = std::get_if<room::RoomStatus>(&news);
                told != nullptr && !std::exchange(status, std::move(*told))) {
                const net::Url& url = hosting.urls().front();
                console.say(dump({{"url", url.origin() + url.path + '#' + status->token},
                                  {"code", status->code}}));
            }
        }
        if (!status) {
            continue;
        }
        if (status->is_not_kept && !std::exchange(has_warned, true)) {
            console.warn(room::words::not_kept(console.language));
        }
        if (organiser) {
            for (const room::Order& order :
                 organiser->go_on(console.language, *status, Instant::clock::now())) {
                visit.ask(order);
            }
        } else if (status->phase == room::Phase::lobby &&
                   std::ranges::count(status->people, false, &room::Attendee::is_away) >= players &&
                   !std::exchange(is_starting, true)) {
            visit.ask({Asked::start, players});
        }
        if (organiser ? organiser->is_done() : status->phase == room::Phase::ended) {
            console.say(dump(organiser ? organiser->results() : results_of(*status)));
            return Exit::success;
        }
    }
}

/// None without `--format`.
Result<std::optional<TournamentOptions>, Exit> read_format(const Arguments& arguments,
                                                           const room::Plan& plan,
                                                           const Console& console) {
    const auto system = tournament::system_names.find(arguments.find("--format").value_or(""));
    if (arguments.has("--rounds") &&
        system.value_or(tournament::System::knockout) == tournament::System::knockout) {
        return unexpected(
            console.fail(Exit::bad_usage, text::rounds_need_format(console.language)));
    }
    if (!system) {
        return std::nullopt;
    }
    if (plan.format != room::Format::duel) {
        return unexpected(console.fail(Exit::bad_usage, text::format_needs_duel(console.language)));
    }
    const bool is_swiss = system == tournament::System::swiss;
    const auto players =
        count_option(arguments, "--players", 2, tournament::most_players_in(*system), console, 2);
    const auto rounds = players ? count_option(arguments, "--rounds", 0,
                                               is_swiss ? tournament::most_swiss_rounds
                                                        : tournament::most_in_league,
                                               console)
                                : players;
    return rounds.map([&](int count) {
        return std::optional(TournamentOptions{
            {.game = plan.game, .setup = plan.setup, .system = *system, .swiss_rounds = count},
            *players,
            is_swiss ? 0 : count,
            arguments.find("--seed")});
    });
}

Exit host_room(const Arguments& arguments, Console& console) {
    const AnyGame* game = find_game(arguments["GAME"]);
    const std::string_view duel = arguments.has("--format") ? room::usual_duel(game) : "";
    const auto plan = game->room->plan(
        arguments.find("--preset")
            .value_or(std::string(duel.empty() ? game->room->variants.front().setup : duel)));
    if (!plan) {
        return console.fail(Exit::bad_usage, plan.error()(console.language));
    }
    const auto players = count_option(arguments, "--players", 2, room::most_guests, console,
                                      plan->format == room::Format::race ? 1 : 2);
    const auto format =
        players ? read_format(arguments, *plan, console) : unexpected(players.error());
    const auto venue = format ? read_venue(arguments, console) : unexpected(format.error());
    if (!venue) {
        return venue.error();
    }
    const std::string folder = path_in(path_in(data_folder(arguments), "rooms"), "without-window");
    const auto hosting = open_room({.venue = *venue,
                                    .rooms_folder = folder,
                                    .language = console.language,
                                    .takes_signals = true},
                                   *plan, arguments.find("--seed"), *format);
    if (!hosting) {
        return console.fail(Exit::bad_input, hosting.error()(console.language));
    }
    const auto organiser =
        *format ? std::optional(Organiser(**format, tournament_file(folder, (*hosting)->port())))
                : std::nullopt;
    const Exit status = preside(**hosting, *players, organiser, console);
    // A player who is cut off just now has a while to come back for the end.
    (*hosting)->close(status == Exit::success ? 8s : 1s);
    return status;
}

}  // namespace

std::vector<Option> venue_options() {
    return {{"--listen", "ADDRESS:PORT", text::listen_option},
            {"--public-url", "URL", text::public_url_option}};
}

Result<room::Venue, Exit> read_venue(const Arguments& arguments, const Console& console) {
    const auto listen = arguments.find("--listen");
    const auto public_url = arguments.find("--public-url");
    room::Venue venue{net::parse_address(listen.value_or(""), room::usual_port),
                      net::parse_url(public_url.value_or(""), 80)};
    if (listen && !venue.listen) {
        return unexpected(console.fail(Exit::bad_usage,
                                       text::bad_listen(console.language, excerpt(*listen, 60))));
    }
    if (public_url && !venue.public_url) {
        return unexpected(console.fail(
            Exit::bad_usage, text::bad_public_url(console.language, excerpt(*public_url, 60))));
    }
    return venue;
}

Command room_command() {
    std::vector<std::string_view> games = game_ids();
    std::erase_if(games, [](std::string_view id) { return find_game(id)->room == nullptr; });
    Command command{
        "room",
        text::room_summary,
        {{"GAME", "", text::referee_game_option, games},
         {"--preset", "P", text::referee_preset_option},
         {"--players", "N", text::players_option},
         {"--format",
          "F",
          text::format_option,
          {tournament::system_names.words.begin(), tournament::system_names.words.end()}},
         {"--rounds", "N", text::rounds_option},
         seed_option(),
         json_option()},
        host_room};
    std::ranges::move(venue_options(), std::back_inserter(command.options));
    return command;
}

}  // namespace noripan::cli
