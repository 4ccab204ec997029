#include "room/visit.hpp"

#include "base/unicode.hpp"
#include "room/words.hpp"
#include "table/game_file.hpp"
#include "table/sight.hpp"

namespace noripan::room {
namespace {

constexpr std::size_t most_unconfirmed = 50;

std::string hosts_words(const Fact& fact) {
    return excerpt(fact.text(), 300);
}

}  // namespace

Result<net::Url, Sentence> read_room_url(std::string_view text) {
    const auto url = net::parse_url(without_spaces(fold_look_alikes(text)), usual_port);
    if (!url || url->secure) {
        return unexpected(url ? words::needs_browser : words::bad_address.with(excerpt(text, 40)));
    }
    return *url;
}

void Visit::greet() {
    cli::Json hello{{"version", protocol_version},
                    {"name", hello_.name},
                    {"lang", hello_.language == Language::english ? "en" : "ko"}};
    if (hello_.is_bot) {
        hello["bot"] = true;
    } else {
        hello["wants"] = "table";
    }
    if (hello_.face) {
        hello["face"] = static_cast<int>(*hello_.face);
    }
    // Whoever has lost their seat was sent away, and must not come back by themselves.
    for (const auto& [key, secret] : {std::pair("rejoin", hello_.seat),
                                      {"join", has_seat_ ? "" : hello_.token},
                                      {"code", has_seat_ ? "" : hello_.code}}) {
        if (!secret.empty()) {
            hello[key] = secret;
        }
    }
    channel_.send(cli::dump(hello));
    for (const SentMove& move : unconfirmed_) {
        send(move);
    }
}

void Visit::send(const SentMove& move) {
    channel_.send(cli::dump({{"move", move.text}, {"n", move.number}, {"round", move.round}}));
}

void Visit::ask(const Order& order) {
    if (order.kind != Order::Kind::move) {
        channel_.send(cli::dump({{order_names[order.kind], order.number}, {"text", order.text}}));
        return;
    }
    // A player who sees nothing happen tries again, and must not move twice by that.
    const bool may_follow =
        is_race_ ? unconfirmed_.size() < most_unconfirmed &&
                       std::ranges::count(unconfirmed_, order.text, &SentMove::text) == 0
                 : unconfirmed_.empty();
    if (may_follow) {
        // Longer than any move, and short enough for a message.
        constexpr std::size_t longest = 200;
        const int number = unconfirmed_.empty()
                               ? next_move_
                               : std::max(unconfirmed_.back().number + 1, next_move_);
        send(unconfirmed_.emplace_back(SentMove{round_, number, excerpt(order.text, longest)}));
    }
}

std::vector<News> Visit::take(Instant now, Millis patience) {
    std::vector<News> all;
    for (const net::Event& event : channel_.take(patience)) {
        if (auto news = has_parted_ ? std::nullopt : take(event, now)) {
            has_parted_ = std::holds_alternative<Parted>(*news);
            all.push_back(std::move(*news));
        }
    }
    return all;
}

std::optional<News> Visit::take(const net::Event& event, Instant now) {
    using Cause = net::Event::Kind;
    if (event.kind == Cause::opened) {
        greet();
        return std::nullopt;
    }
    if (event.kind == Cause::message) {
        return read(event.text, now);
    }
    if (has_seat_) {
        return Interrupted{};
    }
    if (++failures_ < 2) {
        return std::nullopt;
    }
    if (event.kind == Cause::nobody_listens) {
        return Parted{words::nobody_listens.with(place_)};
    }
    return Parted{
        (event.kind == Cause::no_answer ? words::no_answer : words::not_a_room).with(place_)};
}

std::optional<News> Visit::read(std::string_view text, Instant now) {
    const Fact message = cli::to_fact(cli::parse_request(text, {}).value_or(cli::JsonRequest()));
    if (const auto cause = message.get<std::string>("gone")) {
        const bool closed = cause == "closed";
        return Parted{
            Phrase<std::string>{"{}", "{}"}.with(hosts_words(message[closed ? "why" : "error"])),
            closed};
    }
    if (message.get<std::string>("error")) {
        const auto number = message.get<int>("n");
        std::erase_if(unconfirmed_, [&](const SentMove& move) { return move.number == number; });
        return Refused{hosts_words(message["error"]), number.has_value()};
    }
    if (const auto seat = message.get<std::string>("seat")) {
        if (message.get<int>("version") != protocol_version) {
            return Parted{words::other_version};
        }
        has_seat_ = true;
        hello_.seat = excerpt(*seat, 64);
        return Seated{message.get<int>("id").value_or(-1), hello_.seat};
    }
    if (!has_seat_) {
        return std::nullopt;
    }
    if (auto status = read_status(message["room"])) {
        is_race_ = status->format == Format::race;
        return std::move(*status);
    }
    if (const auto bout = message.get<int>("bout")) {
        return tournament::EnterGame{*bout, side_names.find(message["winner"].text()),
                                     std::string(message["file"].text())};
    }
    if (const auto file = hello_.is_bot ? std::nullopt : message.get<std::string>("file")) {
        auto table = read_game_file(*file);
        return table ? std::optional<News>(
                           Finished{message.get<int>("round").value_or(0), std::move(*table)})
                     : std::nullopt;
    }
    return message.get<std::string>("status") ? read_line(message, now) : std::nullopt;
}

std::optional<News> Visit::read_line(const Fact& message, Instant now) {
    round_ = message.get<int>("round").value_or(0);
    next_move_ = std::min(message.get<int>("n").value_or(0), 1'000'000'000);
    std::erase_if(unconfirmed_, [&](const SentMove& move) {
        return move.round != round_ || move.number < next_move_;
    });
    Sighting seen{.status = excerpt(message["status"].text()),
                  .round = round_,
                  .plays = message.get<int>("n").has_value(),
                  .is_last = !message["last_view"].parts.empty(),
                  .was_cut_short = message.get<bool>("cut_short") == true,
                  .held = Millis(message.get<int>("held_ms").value_or(0))};
    if (!hello_.is_bot) {
        seen.table = read_sight(message, now);
        if (!seen.table) {
            return std::nullopt;
        }
        // Views keep what they work out for a revision, so the host is not trusted to count them.
        const Facts shown{message["table"]["position"], message["table"]["rest_of_view"],
                          message["view"], message["last_view"]};
        revision_ += std::exchange(last_shown_, shown) != shown ? 1 : 0;
        seen.table->revision = revision_;
        return seen;
    }
    // After a cut the position comes again, although its move is on the way.
    if (!seen.is_last && !unconfirmed_.empty()) {
        return std::nullopt;
    }
    Facts referees = message.parts;
    std::erase_if(referees, [](const Fact& part) {
        return part.name != "status" && part.name != "winner" && !part.name.ends_with("view");
    });
    seen.line = cli::dump(cli::to_object(referees));
    return seen;
}

}  // namespace noripan::room
