#include "room/party.hpp"

#include "base/digest.hpp"
#include "base/unicode.hpp"
#include "room/words.hpp"
#include "tournament/tournament.hpp"

namespace noripan::room {
namespace {

using Kind = Order::Kind;

/// Time for thirty people to look at their screens.
constexpr std::chrono::seconds countdown{3};

/// Without the signs that reorder a line, which would reach into the words around it.
std::string plain_name(std::string_view typed) {
    std::u32string letters = to_code_points(typed);
    std::erase_if(letters, [](char32_t c) {
        return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    });
    const std::string name = tidy_line(to_utf8(letters));
    return looks_blank(name) ? "" : name;
}

std::vector<int> ids_in(std::string_view text) {
    std::vector<int> ids;
    while (const auto id = parse_count(take_word(text))) {
        ids.push_back(*id);
    }
    return ids;
}

}  // namespace

const Member* Party::member(int member_id) const {
    const auto found = members.find(member_id);
    return found != members.end() && !found->second.has_left ? &found->second : nullptr;
}

Player Sitting::player_of(int member_id) const {
    const auto found = std::ranges::find(players, member_id);
    return found != players.end() ? Player(found - players.begin()) : std::nullopt;
}

Phase Sitting::phase(Instant now) const {
    if (round->is_over()) {
        return Phase::ended;
    }
    return now < begins ? Phase::countdown : Phase::playing;
}

const Sitting* Party::sitting_for(int member_id) const {
    const auto found = std::ranges::find_if(
        sittings, [&](const Sitting& one) { return one.bout == 0 || one.player_of(member_id); });
    return found != sittings.end() ? &*found : nullptr;
}

Sitting* Party::own_sitting(int member_id) {
    const auto found = std::ranges::find_if(
        sittings, [&](const Sitting& one) { return one.player_of(member_id).has_value(); });
    return found != sittings.end() ? &*found : nullptr;
}

bool Party::plays(int member_id) const {
    const Sitting* sitting = sitting_for(member_id);
    return sitting != nullptr && sitting->player_of(member_id);
}

bool Party::is_under_way() const {
    return std::ranges::any_of(sittings, [](const Sitting& one) { return !one.round->is_over(); });
}

Instant Party::after_countdown(Instant now) const {
    return members.contains(host_id) ? now + countdown : now;
}

int Party::guests() const {
    return static_cast<int>(std::ranges::count_if(
        members, [](const auto& one) { return one.first != host_id && !one.second.has_left; }));
}

std::vector<int> Party::next_players(const std::vector<int>& present, int most) const {
    const auto is_picked = [&](int one) { return std::ranges::count(picked, one) > 0; };
    const bool is_for_two = plan.format == Format::duel;
    std::vector<int> next;
    for (const auto& [one, details] : members) {
        // A phone that sleeps keeps its place, unless the places are few.
        const bool may_be_away = most == 0 && (!is_for_two || is_picked(one));
        if (!details.has_left && (may_be_away || std::ranges::count(present, one) > 0)) {
            next.push_back(one);
        }
    }
    // One guest would have nobody to play.
    const bool is_needed = plan.format != Format::race && next.size() == 2;
    if (!host_plays && !is_needed) {
        std::erase(next, host_id);
    }
    if (is_for_two) {
        std::ranges::stable_partition(next, is_picked);
        most = 2;
    }
    next.resize(most > 0 ? std::min<std::size_t>(most, next.size()) : next.size());
    return next;
}

Sentence Party::obstacle(std::size_t player_count) const {
    if (player_count == 0) {
        return words::one_player;
    }
    return player_count < 2 && plan.format != Format::race ? words::more_players.with(2)
                                                           : Sentence();
}

std::string Party::new_secret() {
    return sha256(fmt::format("{} {}", secret_, ++secrets_made_));
}

std::string Party::unused_name(const std::string& wanted, int own_id) const {
    std::vector<std::string> taken;
    for (const auto& [other, one] : members) {
        // A tournament knows its players by name, so one who has left must get theirs back.
        const bool is_free = other == own_id || (one.has_left && !tournament.empty());
        taken.push_back(is_free ? "" : tournament::name_key(one.name));
    }
    std::string name = wanted;
    for (int count = 2; std::ranges::count(taken, tournament::name_key(name)) > 0; ++count) {
        const std::string number = fmt::format(" {}", count);
        name = tidy_line(to_utf8(to_code_points(wanted).substr(0, longest_name - number.size())) +
                         number);
    }
    return name;
}

Sentence Party::join(const Order& order, int by) {
    std::string name = plain_name(order.text);
    if (by != host_id && (locked || guests() >= most_guests)) {
        return locked ? words::locked : words::full.with(most_guests);
    }
    if (to_code_points(name).size() > longest_name) {
        return words::long_name.with(static_cast<int>(longest_name));
    }
    name = unused_name(name.empty() ? words::guest(language_) : name, by);
    members[by] = {name, portrait_numbered(order.number), new_secret().substr(0, 32)};
    last_member = by;
    return {};
}

Sentence Party::rename(int member_id, const std::string& name) {
    if (to_code_points(name).size() > longest_name) {
        return words::long_name.with(static_cast<int>(longest_name));
    }
    if (member(member_id) == nullptr || name.empty()) {
        return words::not_now;
    }
    members[member_id].name = unused_name(name, member_id);
    return {};
}

void Party::leave(int member_id, Instant now) {
    std::erase(picked, member_id);
    const Sitting* sitting = own_sitting(member_id);
    if (sitting == nullptr) {
        members.erase(member_id);
        return;
    }
    members[member_id].has_left = true;
    if (!sitting->round->is_over()) {
        sitting->round->withdraw(sitting->player_of(member_id).value(), now);
    }
}

Sentence Party::choose(std::string_view game_and_setup) {
    const AnyGame* game = find_game(take_word(game_and_setup));
    if (game == nullptr || game->room == nullptr || is_under_way()) {
        return words::not_now;
    }
    auto chosen = game->room->plan(game_and_setup.empty() ? game->room->variants.front().setup
                                                          : game_and_setup);
    if (!chosen) {
        return chosen.error();
    }
    put_all_away();
    plan = std::move(*chosen);
    return {};
}

Result<Sitting, Sentence> Party::lay_out(std::vector<int> ids, Instant begins, const Tally& tally) {
    Lineup lineup{.plan = plan,
                  .seed = seed.value_or(sha256(fmt::format("{} round {}", secret_, last_sitting))),
                  .seed_is_chosen = seed.has_value(),
                  .practice = practice,
                  .language = language_,
                  .tally = tally,
                  .begins = begins};
    for (const int one : ids) {
        lineup.names.push_back(members.at(one).name);
    }
    auto started = plan.game->room->start(lineup);
    if (!started) {
        return unexpected(started.error());
    }
    return Sitting{.round = std::move(*started),
                   .number = ++last_sitting,
                   .begins = begins,
                   .players = std::move(ids)};
}

Sentence Party::start(std::vector<int> ids, Instant now, const Tally& tally) {
    if (Sentence why = is_under_way() ? words::not_now : obstacle(ids.size())) {
        return why;
    }
    auto sitting =
        lay_out(std::move(ids), plan.format == Format::race ? after_countdown(now) : now, tally);
    if (!sitting) {
        return sitting.error();
    }
    put_all_away();
    sittings.push_back(std::move(*sitting));
    return {};
}

void Party::put_away(const std::function<bool(const Sitting&)>& is_meant) {
    std::erase_if(sittings, is_meant);
    std::erase_if(members,
                  [&](const auto& one) { return one.second.has_left && !plays(one.first); });
}

void Party::put_all_away() {
    put_away([](const Sitting& /*any*/) { return true; });
    tournament.clear();
    heading.clear();
    for (auto& [member_id, one] : members) {
        one.wants_rematch = false;
        one.rank = 0;
        one.points.clear();
    }
}

Sentence Party::move(const Order& order, int by, Instant now) {
    Sitting* sitting = own_sitting(by);
    if (sitting == nullptr || sitting->phase(now) != Phase::playing) {
        return is_under_way() && sitting == nullptr ? words::only_watching : words::not_now;
    }
    const Player player = sitting->player_of(by);
    Round* round = sitting->round.get();
    if (!round->has_turn(*player, now)) {
        const bool is_held = now < round->held_until(*player);
        return plan.format == Format::duel ? words::not_your_turn
                                           : (is_held ? words::hold_on : words::not_now);
    }
    if (round->table_of(player)->match->size() >= most_moves) {
        return words::too_many_moves.with(static_cast<int>(most_moves));
    }
    const AnyMove made = plan.game->read_move(order.text);
    if (!made.has_value()) {
        return words::not_a_move.with(excerpt(order.text));
    }
    Sentence refusal = round->play(*player, made, now);
    if (!refusal) {
        members[by].next_move = order.number + 1;
        sitting->asks_takeback.reset();
    }
    return refusal;
}

Sentence Party::duellists_order(const Order& order, int by, Instant now) {
    Sitting* sitting = own_sitting(by);
    if (sitting == nullptr || sitting->phase(now) != Phase::playing ||
        plan.format != Format::duel) {
        return words::not_now;
    }
    const int player = sitting->player_of(by).value();
    Round& round = *sitting->round;
    std::optional<int>& asker = sitting->asks_takeback;
    const Revision position = round.table_of(player)->revision;
    if (order.kind == Kind::resign) {
        round.withdraw(player, now);
    } else if (order.kind == Kind::allow && asker && asker != by) {
        asker.reset();
        sitting->declined_at = position;
        if (order.number != 0) {
            round.take_back(1 - player, now);
        }
    } else if (order.kind == Kind::takeback && !asker && sitting->declined_at != position &&
               round.can_take_back(player)) {
        asker = by;
    } else {
        return words::not_now;
    }
    return {};
}

Sentence Party::rematch(int by, Instant now) {
    const Sitting* last = own_sitting(by);
    if (last == nullptr || !last->round->is_over() || last->bout != 0 ||
        plan.format != Format::duel) {
        return words::not_now;
    }
    const Member* rival = member(last->players[1 - last->player_of(by).value()]);
    if (rival == nullptr) {
        return words::not_now;
    }
    if (!rival->wants_rematch) {
        return std::exchange(members[by].wants_rematch, true) ? words::hold_on : Sentence();
    }
    const auto [first_wins, second_wins, draws] = last->round->table_of({})->tally;
    return start({last->players[1], last->players[0]}, now, {second_wins, first_wins, draws});
}

Sentence Party::hosts_order(const Order& order, Instant now) {
    const bool is_on = order.number != 0;
    const bool is_guest = order.number != host_id && member(order.number) != nullptr;
    switch (order.kind) {
    case Kind::choose: return choose(order.text);
    case Kind::start: return start(ids_in(order.text), now);
    case Kind::rename: return rename(order.number, plain_name(order.text));
    case Kind::lock: locked = is_on; return {};
    case Kind::plays: host_plays = is_on; return {};
    case Kind::title: title = excerpt(plain_name(order.text), longest_title); return {};
    case Kind::tournament: return follow_tournament(order.text);
    case Kind::boards: return start_boards(ids_in(order.text), now);
    case Kind::clear:
        put_away([bouts = ids_in(order.text)](const Sitting& one) {
            return one.bout != 0 && std::ranges::count(bouts, one.bout) > 0;
        });
        return {};
    default: break;
    }
    if (order.kind == Kind::remove && is_guest) {
        leave(order.number, now);
        door.renew(new_secret());
    } else if (order.kind == Kind::pick && member(order.number) != nullptr) {
        std::erase(picked, order.number);
        picked.insert(picked.begin(), order.number);
        picked.resize(std::min<std::size_t>(picked.size(), 2));
        host_plays |= order.number == host_id;
    } else if (order.kind == Kind::end && is_under_way() && tournament.empty()) {
        sittings.front().round->end(now);
    } else if ((order.kind == Kind::lobby || order.kind == Kind::practice) && !is_under_way()) {
        put_all_away();
        practice = order.kind == Kind::practice ? is_on : practice;
    } else {
        return words::not_now;
    }
    return {};
}

Sentence Party::carry_out(const Order& order, int by, Instant now) {
    switch (order.kind) {
    case Kind::move: return move(order, by, now);
    case Kind::takeback:
    case Kind::allow:
    case Kind::resign: return duellists_order(order, by, now);
    case Kind::rematch: return rematch(by, now);
    case Kind::leave: leave(by, now); return {};
    case Kind::join: return join(order, by);
    case Kind::seed: seed = order.text; return {};
    case Kind::time:
        for (const Sitting& one : sittings) {
            if (const auto end = one.round->is_over() ? std::nullopt : one.round->deadline();
                end && *end <= now) {
                one.round->run_out_of_time(now);
            }
        }
        return {};
    case Kind::open:
        secret_ = order.text;
        language_ = order.number != 0 ? Language::korean : Language::english;
        id = new_secret().substr(0, 12);
        door.renew(new_secret());
        return choose(all_games().front()->id);
    default: return hosts_order(order, now);
    }
}

}  // namespace noripan::room
