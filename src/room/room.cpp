#include "room/room.hpp"

#include <fmt/ranges.h>

#include "base/unicode.hpp"
#include "console/json.hpp"
#include "room/words.hpp"

namespace noripan::room {
namespace {

constexpr std::chrono::seconds reaction_time{4};

std::optional<Order> order_in(const Fact& message) {
    for (const Fact& part : message.parts) {
        if (const auto kind = order_names.find(part.name); kind && !Order{*kind}.is_the_rooms()) {
            return Order{
                *kind,
                message.get<int>(part.name).value_or(message.get<bool>(part.name) == true ? 1 : 0),
                std::string(message["text"].text())};
        }
    }
    return std::nullopt;
}

}  // namespace

Sentence Room::order(const Order& order, int by, Instant now) {
    Sentence refusal = party_.carry_out(order, by, now);
    if (!refusal) {
        output_.journal +=
            fmt::format("{} {} {} {} {}\n", std::chrono::floor<Millis>(now - Instant{}).count(), by,
                        order_names[order.kind], order.number, percent_escape(order.text));
        status_changed_ = true;
    }
    return refusal;
}

bool Room::restore(std::string_view line) {
    const auto time = parse_count(take_word(line));
    const auto by = parse_count(take_word(line));
    const auto kind = order_names.find(take_word(line));
    const auto number = parse_count(take_word(line));
    const auto text = percent_unescape(line);
    if (!time || !by || !kind || !number || !text ||
        (party_.plan.game == nullptr) != (kind == Order::Kind::open)) {
        return false;
    }
    last_order_at_ = Instant{} + Millis(*time);
    return !party_.carry_out({*kind, *number, *text}, *by, last_order_at_);
}

void Room::opened(Link link, const std::string& address) {
    visitors_[link] = {address};
}

void Room::closed(Link link, bool cleanly) {
    if (const auto gone = visitors_.extract(link); gone && gone.mapped().member) {
        status_changed_ = true;
        if (closing_ && cleanly) {
            parted_.insert(*gone.mapped().member);
        }
    }
}

void Room::close_down() {
    closing_ = true;
    next_status_at_ = {};
}

bool Room::is_deserted() const {
    return visitors_.size() == 1 && std::ranges::all_of(party_.members, [&](const auto& one) {
               const int id = one.first;
               return id == host_id || !party_.plays(id) || parted_.contains(id) ||
                      one.second.has_left;
           });
}

void Room::note_not_kept() {
    status_changed_ |= !std::exchange(not_kept_, true);
}

void Room::send(Link link, std::string text) {
    output_.deliveries.push_back({link, std::make_shared<const std::string>(std::move(text))});
}

void Room::send_away(Link link, const Sentence& why, std::string_view cause) {
    Visitor& visitor = visitors_.at(link);
    // The end of a room is no error of the guest's.
    send(link, cli::dump({{"gone", cause},
                          {cause == "closed" ? "why" : "error", why(visitor.language)}}));
    output_.deliveries.push_back({link});
    visitor.sent_away = true;
}

std::vector<int> Room::present() const {
    std::vector<int> ids;
    for (const auto& [link, visitor] : visitors_) {
        if (visitor.member && !visitor.sent_away) {
            ids.push_back(*visitor.member);
        }
    }
    std::ranges::sort(ids);
    return ids;
}

void Room::pass_time(Instant now) {
    for (const Sitting& sitting : party_.sittings) {
        if (const auto end = sitting.round->is_over() ? std::nullopt : sitting.round->deadline();
            end && *end <= now) {
            order({Order::Kind::time}, host_id, *end);
        }
    }
    status_changed_ |=
        std::erase_if(reactions_, [&](const auto& one) { return one.second.until <= now; }) > 0;
}

void Room::received(Link link, std::string_view message, Instant now) {
    Visitor& visitor = visitors_.at(link);
    if (visitor.sent_away) {
        return;
    }
    pass_time(now);
    const auto json = cli::parse_request(message, visitor.language);
    const Fact facts = cli::to_fact(json.value_or(cli::JsonRequest()));
    if (!visitor.member) {
        admit(link, visitor, facts, now);
    } else if (!json) {
        send(link, cli::dump({{"error", json.error().sentence}}));
    } else if (json->contains("ping")) {
        send(link, R"({"pong":true})");
    } else if (json->contains("move")) {
        take_move(link, visitor, facts, now);
    } else if (const auto asked = order_in(facts)) {
        if (const Sentence refusal = take_order(*asked, *visitor.member, now)) {
            send(link, cli::dump({{"error", refusal(visitor.language)}}));
        }
    }
}

Result<int, Sentence> Room::seat_for(const Visitor& visitor, const Fact& hello, Instant now) {
    const std::string_view seat = hello["rejoin"].text();
    for (const auto& [id, member] : party_.members) {
        if (!seat.empty() && id != host_id && !member.has_left &&
            is_same_secret(seat, member.secret)) {
            return id;
        }
    }
    Sentence refusal = seat.empty() ? words::join_first : words::seat_is_gone;
    if (const auto token = hello.get<std::string>("join")) {
        refusal = party_.door.try_token(*token);
    } else if (const auto code = hello.get<std::string>("code")) {
        refusal = party_.door.try_code(*code, visitor.address, now);
    }
    const int id = party_.last_member + 1;
    if (!refusal) {
        refusal = closing_
                      ? words::closed
                      : order({Order::Kind::join,
                               hello.get<int>("face").value_or(static_cast<int>(some_animal(id))),
                               std::string(hello["name"].text())},
                              id, now);
    }
    return refusal ? unexpected(refusal) : Result<int, Sentence>(id);
}

void Room::admit(Link link, Visitor& visitor, const Fact& hello, Instant now) {
    constexpr Names<Wants, 3> wants_names{{"", "table", "board"}};
    visitor.language = language_names.find(hello["lang"].text()).value_or(Language::english);
    visitor.wants = wants_names.find(hello["wants"].text()).value_or(Wants::nothing);
    visitor.is_bot = hello.get<bool>("bot") == true;
    if (hello.get<int>("version").value_or(protocol_version) != protocol_version) {
        send_away(link, words::other_version, "refused");
        return;
    }
    const auto id = link == host_link ? host_id : seat_for(visitor, hello, now);
    if (!id) {
        const bool is_old =
            hello.get<std::string>("join") && party_.door.try_token(hello["join"].text());
        send_away(link, id.error(), is_old ? "old-link" : "refused");
        return;
    }
    for (const auto& [other_link, other] : visitors_) {
        if (other.member == *id && !other.sent_away) {
            send_away(other_link, words::replaced, "replaced");
        }
    }
    visitor.member = *id;
    const Member* member = party_.member(*id);
    send(link, cli::dump({{"seat", member != nullptr ? member->secret : ""},
                          {"id", *id},
                          {"version", protocol_version}}));
    output_.seated.push_back(link);
    status_changed_ = true;
}

void Room::take_move(Link link, const Visitor& visitor, const Fact& message, Instant now) {
    const Member* member = party_.member(*visitor.member);
    const int next = member != nullptr ? member->next_move : 0;
    const int number = message.get<int>("n").value_or(next);
    const Sitting* sitting = party_.sitting_for(*visitor.member);
    const int round = sitting != nullptr ? sitting->number : party_.last_sitting;
    if (number < next || message.get<int>("round").value_or(round) != round) {
        return;
    }
    // Several moves can be on their way, and any of them may be refused.
    constexpr int most_ahead = 1000;
    const Order move{Order::Kind::move, number,
                     std::string(trim(ascii_lower(fold_look_alikes(message["move"].text()))))};
    if (const Sentence refusal =
            number - next > most_ahead ? words::not_now : order(move, *visitor.member, now)) {
        send(link, cli::dump({{"error", refusal(visitor.language)}, {"n", number}}));
    }
}

Sentence Room::take_order(Order asked, int by, Instant now) {
    if (by != host_id && !asked.is_anyones()) {
        return words::host_only;
    }
    if (asked.kind == Order::Kind::react) {
        if (asked.number < 1 || asked.number > std::ssize(words::reactions)) {
            return words::not_now;
        }
        status_changed_ |=
            reactions_.try_emplace(by, Reaction{asked.number, now + reaction_time}).second;
        return {};
    }
    if (asked.kind == Order::Kind::start) {
        asked.text =
            fmt::format("{}", fmt::join(party_.next_players(present(), asked.number), " "));
    }
    asked.text = asked.is_anyones() ? "" : asked.text;
    Sentence refusal =
        by == host_id && asked.kind == Order::Kind::leave ? words::not_now : order(asked, by, now);
    // Whatever someone has clicked shows at once.
    next_status_at_ = !refusal && (by == host_id || party_.plays(by)) ? now : next_status_at_;
    for (const auto& [link, visitor] : visitors_) {
        if (link != host_link && visitor.member && !visitor.sent_away &&
            party_.member(*visitor.member) == nullptr) {
            const bool was_removed = asked.kind == Order::Kind::remove;
            send_away(link, was_removed ? words::removed : words::seat_is_gone,
                      was_removed ? "removed" : "left");
        }
    }
    return refusal;
}

}  // namespace noripan::room
