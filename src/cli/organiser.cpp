#include "cli/organiser.hpp"

#include "os/files.hpp"
#include "tournament/notation.hpp"
#include "tournament/standings.hpp"

namespace noripan::cli {
namespace {

/// So long a player may be cut off before they lose by default.
constexpr std::chrono::seconds longest_absence{15};
/// For people to see how their game ended. Programs need none.
constexpr std::chrono::seconds between_rounds{4};

}  // namespace

Organiser::Organiser(TournamentOptions options, std::string file)
    : options_(std::move(options)),
      event_(tournament::read_tournament(read_file(file).value_or("")).value_or(options_.draft)),
      file_(std::move(file)) {}

bool Organiser::change(const tournament::Change& wanted) {
    return !tournament::make_change(event_, wanted);
}

void Organiser::take_attendance(const room::RoomStatus& status, Instant now) {
    using tournament::Presence;
    for (const room::Attendee& one : status.people) {
        if (!one.is_away && event_.player_named(one.name) == tournament::nobody && !is_done()) {
            change(tournament::Admit{{one.name, one.face}});
        }
    }
    // The result of a board that is over may still be on its way, and must not be overtaken.
    const bool awaits_result = std::ranges::any_of(status.boards, [&](const room::Board& board) {
        const auto spot = event_.find(board.bout);
        return board.is_over && spot &&
               event_.at(*spot).bouts[spot->bout].verdict == tournament::Verdict::open;
    });
    for (int player = 0; const room::Attendee* guest : room::guests_for(event_, status)) {
        const bool plays_on = event_.players[player].presence == Presence::here;
        if (guest != nullptr && !guest->is_away) {
            away_since_.erase(player);
            // Or a game that is going badly could be begun anew by being away for a while.
            if (!plays_on && event_.open_games() == 0 &&
                event_.system != tournament::System::knockout) {
                change(tournament::SetPresence{player, Presence::here});
            }
        } else if (const Instant since = away_since_.try_emplace(player, now).first->second;
                   plays_on && !awaits_result &&
                   (guest == nullptr || now >= since + longest_absence)) {
            change(tournament::SetPresence{player, Presence::withdrawn, Day{}});
        }
        ++player;
    }
}

std::vector<room::Order> Organiser::go_on(Language in, const room::RoomStatus& status,
                                          Instant now) {
    if (event_.id.empty()) {
        tournament::Tournament draft = event_;
        for (const room::Attendee& one : status.people) {
            if (!one.is_away &&
                std::ssize(draft.players) < tournament::most_players_in(draft.system)) {
                draft.players.push_back({one.name, one.face});
            }
        }
        if (std::ssize(draft.players) < options_.players) {
            return {};
        }
        event_ = tournament::set_up(std::move(draft), options_.seed).value();
    }
    take_attendance(status, now);
    played_at_ = event_.open_games() > 0 ? now : played_at_;
    const bool pauses = now < played_at_ + between_rounds &&
                        std::ranges::any_of(status.people, &room::Attendee::has_screen);
    while (!pauses && event_.open_games() == 0 && !is_done()) {
        if (std::ssize(event_.rounds) == options_.most_rounds || !change(tournament::PairRound{})) {
            change(tournament::SetClosed{});
        }
    }
    if (std::exchange(saved_revision_, event_.revision) != event_.revision) {
        // If the disk refuses this, it refuses the room's journal too, and the room says so.
        static_cast<void>(
            replace_file(file_, tournament::write_tournament(event_), Durability::passing));
    }
    std::vector orders = director_.follow(in, event_, status);
    // One that comes twice, before the room has answered, starts nothing.
    if (room::Order boards = room::boards_to_start(event_, status); boards.number > 0) {
        orders.push_back(std::move(boards));
    }
    return orders;
}

Json Organiser::results() const {
    const auto name_of = [&](int player) {
        return player != tournament::nobody ? Json(event_.players[player].name) : Json();
    };
    Json all{{"results", Json::array()}, {"rounds", Json::array()}};
    for (const tournament::Rank& rank : tournament::standings(event_)) {
        all["results"].push_back({{"name", name_of(rank.player)},
                                  {"place", rank.place},
                                  {"points", rank.points},
                                  {"tiebreak", rank.tiebreak}});
    }
    for (const tournament::Round& round : event_.rounds) {
        Json& games = all["rounds"].emplace_back(Json::array());
        for (const tournament::Pairing& pairing : round) {
            if (pairing.first != tournament::nobody) {
                games.push_back({{"first", name_of(pairing.first)},
                                 {"second", name_of(pairing.second)},
                                 {"winner", name_of(event_.winner_of(pairing))}});
            }
        }
    }
    return all;
}

}  // namespace noripan::cli
