#include "room/director.hpp"

#include "base/unicode.hpp"
#include "tournament/reports.hpp"
#include "tournament/standings.hpp"

namespace noripan::room {

std::string name_in_a_room(std::string_view name) {
    // Two long names often differ only at the end.
    constexpr std::size_t tail = 7;
    const std::u32string letters = to_code_points(name);
    return letters.size() <= longest_name
               ? std::string(name)
               : tidy_line(to_utf8(letters.substr(0, longest_name - tail - 1) + U'…' +
                                   letters.substr(letters.size() - tail)));
}

std::vector<const Attendee*> guests_for(const tournament::Tournament& event,
                                        const RoomStatus& status) {
    std::map<std::string, const Attendee*> by_name;
    for (const Attendee& one : status.people) {
        if (!one.has_left) {
            by_name[tournament::name_key(one.name)] = &one;
        }
    }
    std::vector<const Attendee*> guests;
    for (const tournament::Entrant& player : event.players) {
        const auto found = by_name.extract(tournament::name_key(name_in_a_room(player.name)));
        guests.push_back(found ? found.mapped() : nullptr);
    }
    return guests;
}

Order boards_to_start(const tournament::Tournament& event, const RoomStatus& status) {
    Order order{Order::Kind::boards};
    if (event.rounds.empty() || event.is_closed || status.tournament != event.id) {
        return order;
    }
    const std::vector guests = guests_for(event, status);
    const auto is_there = [&](int player) {
        return guests[player] != nullptr && !guests[player]->is_away;
    };
    for (const tournament::Pairing& pairing : event.rounds.back()) {
        if (pairing.is_open() && is_there(pairing.first) && is_there(pairing.second) &&
            status.board_of(pairing.bouts.back().id) == nullptr) {
            const auto [one, other] = pairing.sides(pairing.bouts.size() - 1);
            order.text += fmt::format("{} {} {} ", pairing.bouts.back().id, guests[one]->id,
                                      guests[other]->id);
            ++order.number;
        }
    }
    return order;
}

std::string stale_boards(const tournament::Tournament& event, const RoomStatus& status) {
    std::string stale;
    for (const Board& board : status.boards) {
        const auto spot = event.is_closed ? std::nullopt : event.find(board.bout);
        const bool counts =
            spot && event.at(*spot).bouts[spot->bout].verdict == tournament::Verdict::open;
        if (!board.is_over && !counts && status.tournament == event.id) {
            stale += fmt::format("{} ", board.bout);
        }
    }
    return stale;
}

std::vector<Order> Director::follow(Language in, const tournament::Tournament& event,
                                    const RoomStatus& status) {
    std::string table =
        fmt::format("{} {} {}\n{} · {}\n", event.id, event.game->id, event.setup,
                    tournament::title_of(in, event), tournament::progress_of(in, event));
    const std::vector guests = guests_for(event, status);
    for (const tournament::Rank& rank : tournament::standings(event)) {
        if (const Attendee* guest = guests[rank.player]) {
            table += fmt::format("{} {} {:g}\n", guest->id, rank.place, rank.points);
        }
    }
    const std::string stale = stale_boards(event, status);
    std::vector<Order> orders;
    if (std::exchange(table_, table) != table) {
        orders.push_back({Order::Kind::tournament, 0, table});
    }
    if (std::exchange(cleared_, stale) != stale && !stale.empty()) {
        orders.push_back({Order::Kind::clear, 0, stale});
    }
    return orders;
}

}  // namespace noripan::room
