// What a Room tells its visitors, and when.

#include "room/room.hpp"
#include "room/words.hpp"
#include "table/game_file.hpp"
#include "table/sight.hpp"

namespace noripan::room {
namespace {

/// For so long the two at a board see how it ended, before they see the table.
constexpr std::chrono::seconds look_at_the_end{8};

int whole_millis(Instant from, Instant to) {
    return static_cast<int>(std::max(std::chrono::floor<Millis>(to - from), Millis{}).count());
}

/// Since the last move, so that the seconds of a clock that began then are counted evenly.
Millis thinking_time(const Table& table, Instant now) {
    const std::size_t steps = table.match->size();
    return table.info.clock.elapsed(now) -
           (steps > 0 ? table.match->step(steps - 1).time : Millis{});
}

}  // namespace

const Sitting* Room::shown_to(const Visitor& visitor, Instant now) const {
    const Sitting* sitting = party_.sitting_for(visitor.member.value_or(host_id));
    const bool has_seen_enough = sitting != nullptr && sitting->bout != 0 &&
                                 visitor.has_file_of == sitting->number &&
                                 now >= visitor.saw_end_at + look_at_the_end;
    return has_seen_enough ? nullptr : sitting;
}

Attendee Room::attendee(int id, const Sitting* shown, Language in, bool for_host,
                        Instant now) const {
    const Member& member = party_.members.at(id);
    Attendee one{.id = id,
                 .name = member.name,
                 .face = member.face,
                 .is_away = true,
                 .wants_rematch = member.wants_rematch,
                 .rank = member.rank,
                 .points = member.points,
                 .has_left = for_host && member.has_left};
    const auto own = std::ranges::find_if(visitors_, [&](const auto& entry) {
        return entry.second.member == id && (closing_ || !entry.second.sent_away);
    });
    if (own != visitors_.end()) {
        one.is_away = false;
        one.has_screen = for_host && own->second.wants != Wants::nothing;
        one.is_bot = for_host && own->second.is_bot;
        one.shares_address = for_host && std::ranges::any_of(visitors_, [&](const auto& other) {
                                 return other.second.address == own->second.address &&
                                        other.second.member.value_or(id) != id;
                             });
    }
    if (const auto reaction = reactions_.find(id); reaction != reactions_.end()) {
        one.says = words::reactions[reaction->second.number - 1](in);
    }
    if (const Player player = shown != nullptr ? shown->player_of(id) : std::nullopt) {
        const Round& round = *shown->round;
        const Placing placing = round.placing(*player);
        one.seat = *player + 1;
        one.place = placing.place;
        one.finished = placing.finished;
        one.percent = placing.percent;
        one.figure = placing.figure ? placing.figure(in) : "";
        if (shown->phase(now) == Phase::playing) {
            one.held_ms = whole_millis(now, round.held_until(*player));
            one.asks_takeback = shown->asks_takeback == id;
            one.can_take_back = round.can_take_back(*player) && !shown->asks_takeback &&
                                shown->declined_at != round.table_of(player)->revision;
        }
    }
    return one;
}

RoomStatus Room::status_for(const Visitor& visitor, Instant now) const {
    const Language in = visitor.language;
    const bool for_host = visitor.member.value_or(host_id) == host_id;
    const Plan& plan = party_.plan;
    const Sitting* own = party_.sitting_for(visitor.member.value_or(host_id));
    const Sitting* shown = shown_to(visitor, now);
    RoomStatus status{.id = party_.id,
                      .title = party_.title,
                      .phase = shown != nullptr ? shown->phase(now) : Phase::lobby,
                      .round = own != nullptr ? own->number : party_.last_sitting,
                      .game = plan.game,
                      .format = plan.format,
                      .setup = plan.setup,
                      .description = plan.game->about.name(in),
                      .practice = party_.practice,
                      .locked = party_.locked,
                      .tournament = party_.tournament,
                      .heading = party_.heading};
    if (const std::string detail = plan.description(in); !detail.empty()) {
        status.description += " · " + detail;
    }
    const bool picks_players = party_.sittings.empty() && party_.tournament.empty();
    const std::vector next = picks_players ? party_.next_players(present(), 0) : std::vector<int>();
    for (const auto& [id, member] : party_.members) {
        if (!for_host && shown != nullptr && shown->bout != 0 && !shown->player_of(id)) {
            continue;
        }
        Attendee& one = status.people.emplace_back(attendee(id, shown, in, for_host, now));
        if (const auto place = std::ranges::find(next, id); place != next.end()) {
            one.seat = static_cast<int>(place - next.begin()) + 1;
        }
    }
    if (!picks_players) {
        std::ranges::stable_sort(status.people, {}, [](const Attendee& one) {
            return std::tuple(one.seat == 0, one.place == 0, one.place, one.rank == 0, one.rank);
        });
    }
    if (status.phase == Phase::countdown) {
        status.left_ms = whole_millis(now, shown->begins);
    } else if (status.phase == Phase::playing && plan.format != Format::duel) {
        status.left_ms = whole_millis(now, shown->round->deadline().value());
    }
    if (const Sentence answer =
            status.phase == Phase::ended ? shown->round->answer() : Sentence()) {
        status.answer = answer(in);
    }
    if (for_host) {
        add_for_host(status, in);
    }
    return status;
}

void Room::add_for_host(RoomStatus& status, Language in) const {
    const Sentence obstacle = party_.obstacle(party_.next_players(present(), 0).size());
    status.token = party_.door.token();
    status.code = party_.door.code();
    status.host_plays = party_.host_plays;
    status.obstacle = obstacle ? obstacle(in) : "";
    status.is_not_kept = not_kept_;
    for (const Sitting& one : party_.sittings) {
        if (one.bout != 0) {
            status.boards.push_back({one.bout, one.round->is_over(),
                                     party_.plan.game->room->thumbnail(*one.round->table_of({}))});
        }
    }
}

Room::Position Room::position_of(const Visitor& visitor, Instant now) const {
    const Sitting* sitting = party_.sitting_for(*visitor.member);
    if (sitting == nullptr || (now < sitting->begins && !sitting->round->is_over())) {
        return {};
    }
    const Player player = sitting->player_of(*visitor.member);
    const Table* table = sitting->round->table_of(player);
    if (table == nullptr) {
        return {};
    }
    const bool over = sitting->round->is_over() || table->match->outcome().over();
    const bool shows_clocks = visitor.wants == Wants::board && party_.plan.format == Format::duel &&
                              table->info.clock.running();
    return {sitting->number, table->revision,
            !over && player && sitting->round->has_turn(*player, now), over,
            shows_clocks ? thinking_time(*table, now) / std::chrono::seconds(1) : 0};
}

std::string Room::line_for(const Visitor& visitor, const Position& position, Instant now) const {
    const Sitting& sitting = *party_.sitting_for(*visitor.member);
    const Round& round = *sitting.round;
    const Player player = sitting.player_of(*visitor.member);
    const Table& table = *round.table_of(player);
    const Viewer viewer = round.viewer_of(player);
    cli::Json line = visitor.wants == Wants::table ? write_sight(table, viewer, now)
                                                   : referee_line(table, viewer);
    if (position.over && line.contains("view")) {
        line["cut_short"] = true;
        line["status"] = party_.plan.format == Format::race ? "lost" : "abandoned";
        for (const Side side : {Side::first, Side::second}) {
            if (party_.plan.format == Format::duel && round.placing(number_of(side)).place == 1) {
                line["status"] = viewer == opponent(side) ? "lost" : "won";
                line["winner"] = side_names[side];
            }
        }
        cli::Json view = std::move(line["view"]);
        line.erase("view");
        line["last_view"] = std::move(view);
    } else if (!position.over) {
        line["status"] = position.has_turn ? "playing" : "waiting";
    }
    line["round"] = position.round;
    if (player) {
        line["n"] = party_.members.at(*visitor.member).next_move;
    }
    if (viewer) {
        line["side"] = side_names[*viewer];
    }
    if (const int held = player && !position.over && !position.has_turn
                             ? whole_millis(now, round.held_until(*player))
                             : 0;
        held > 0) {
        line["held_ms"] = held;
    }
    if (visitor.wants == Wants::board) {
        line["board"] = cli::to_object(party_.plan.game->room->page_board(
            visitor.language, table, viewer, table.info.clock.elapsed(now)));
        line["wins"] = {table.tally.first_wins, table.tally.second_wins};
    }
    return cli::dump(line);
}

void Room::send_status(Instant now) {
    const bool is_due = status_changed_ && now >= next_status_at_;
    // Those who are told the same share one text.
    std::map<std::tuple<Language, bool, int, Phase>, net::Text> texts;
    for (auto& [link, visitor] : visitors_) {
        if (!visitor.member || visitor.sent_away) {
            continue;
        }
        const Sitting* own = party_.sitting_for(*visitor.member);
        const std::pair phase(own != nullptr ? own->number : 0,
                              shown_to(visitor, now) != nullptr ? own->phase(now) : Phase::lobby);
        const bool has_moved_on = std::exchange(visitor.told_phase, phase) != phase;
        if (std::exchange(visitor.needs_status, false) || has_moved_on || is_due) {
            net::Text& text =
                texts[{visitor.language, link == host_link, phase.first, phase.second}];
            text =
                text ? text
                     : std::make_shared<const std::string>(write_status(status_for(visitor, now)));
            output_.deliveries.push_back({link, text});
        }
    }
    if (is_due) {
        // Its size and its audience both grow with the room, so a large room hears it less often.
        status_changed_ = false;
        next_status_at_ = now + Millis(10) * std::max<std::size_t>(visitors_.size(), 5);
    }
}

std::vector<std::string> Room::take_results(Instant now) {
    std::vector<std::string> results;
    for (const Sitting& one : party_.sittings) {
        if (one.bout == 0 || !one.round->is_over() || !visitors_.at(host_link).member ||
            !reported_.insert(one.number).second) {
            continue;
        }
        cli::Json result{{"bout", one.bout},
                         {"file", write_game_file(*one.round->table_of({}), now)}};
        for (const Side side : {Side::first, Side::second}) {
            if (one.round->placing(number_of(opponent(side))).place == 2) {
                result["winner"] = side_names[side];
            }
        }
        results.push_back(cli::dump(result));
    }
    return results;
}

Output Room::flush(Instant now) {
    pass_time(now);
    // The host must know that a board is over before it enters the result, or it would clear it.
    std::vector results = take_results(now);
    visitors_.at(host_link).needs_status |= !results.empty();
    send_status(now);
    for (std::string& result : results) {
        send(host_link, std::move(result));
    }
    for (auto& [link, visitor] : visitors_) {
        if (!visitor.member || visitor.sent_away) {
            continue;
        }
        const Position position = position_of(visitor, now);
        if (std::exchange(visitor.told, position) != position && position.round > 0) {
            send(link, line_for(visitor, position, now));
        }
        const Sitting* sitting = party_.sitting_for(*visitor.member);
        if (position.over && sitting->round->is_over() &&
            std::exchange(visitor.has_file_of, position.round) != position.round) {
            const Table& table = *sitting->round->table_of(sitting->player_of(*visitor.member));
            visitor.saw_end_at = now;
            send(link,
                 cli::dump({{"file", write_game_file(table, now)}, {"round", position.round}}));
        }
        if (closing_ && link != host_link) {
            send_away(link, words::closed, "closed");
        }
    }
    return std::exchange(output_, {});
}

std::optional<Instant> Room::next_change(Instant now) const {
    std::optional<Instant> next;
    const auto consider = [&](std::optional<Instant> moment) {
        next = moment > now ? std::min(*moment, next.value_or(*moment)) : next;
    };
    consider(status_changed_ ? std::optional(next_status_at_) : std::nullopt);
    for (const auto& [id, reaction] : reactions_) {
        consider(reaction.until);
    }
    for (const auto& [link, visitor] : visitors_) {
        consider(party_.tournament.empty() ? std::nullopt
                                           : std::optional(visitor.saw_end_at + look_at_the_end));
    }
    for (const Sitting& sitting : party_.sittings) {
        const Round& round = *sitting.round;
        if (round.is_over()) {
            continue;
        }
        consider(sitting.begins);
        consider(round.deadline());
        for (int player = 0; player < std::ssize(sitting.players); ++player) {
            consider(round.held_until(player));
        }
        if (const Table* shared = round.table_of({});
            shared != nullptr && shared->info.clock.running()) {
            constexpr std::chrono::seconds second{1};
            consider(now + second - thinking_time(*shared, now) % second);
        }
    }
    return next;
}

}  // namespace noripan::room
