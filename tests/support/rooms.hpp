#pragma once

#include <deque>

#include "console/json.hpp"
#include "room/room.hpp"
#include "room/visit.hpp"
#include "support/headless.hpp"

namespace noripan::test {

/// A Room without a network, whose clock stands still until a test moves it.
struct TestRoom {
    using Json = cli::JsonRequest;

    /// `choice` is a game and a setup. The secret makes its token and, without a seed, its deals.
    explicit TestRoom(const std::string& choice, const Seed& seed = {},
                      const std::string& secret = "secret");

    /// Each link has an address of its own unless one is given.
    room::Link knock(const Json& hello, const std::string& address = "");
    /// With the token. `more` is added to the first message.
    room::Link join(const std::string& name, Json more = Json::object());
    void say(room::Link link, const Json& message) { say_text(link, message.dump()); }
    void say_text(room::Link link, std::string_view text);
    void host(const Json& message) { say(room::Room::host_link, message); }
    /// The error that it gets, or empty.
    std::string play(room::Link link, const std::string& move);
    void wait(Millis time);
    /// Puts a room that has only the journal in this one's place.
    void crash();

    /// The latest message with that key, or null.
    Json last(room::Link link, const std::string& key) const;
    std::string status_of(room::Link link) const { return last(link, "status").at("status"); }
    room::RoomStatus status() const { return room.status(now); }
    const Table& table(room::Player player) const {
        return *room.party().sittings.front().round->table_of(player);
    }

    room::Room room;
    Instant now;
    std::string journal;
    std::map<room::Link, std::vector<std::string>> heard;
    std::set<room::Link> closed;
    /// All that the guests have said, as `talk_to_host` takes it.
    std::string said;

private:
    void flush();

    room::Link last_link_ = 0;
};

/// A guest's state and screen, without sockets, workers or a store.
struct GuestScreen : net::Channel {
    GuestScreen();

    /// Takes a message from the host, and draws.
    void hear(std::string_view message);
    void act(const Action& action);
    /// Leaves the room and knocks again.
    void start_again();
    std::vector<net::Event> take(Millis /*patience*/) override { return std::exchange(events, {}); }
    void send(std::string text) override { sent.push_back(std::move(text)); }

    ui::ImGuiSession imgui;
    FakeHost host;
    std::optional<ui::Shell> shell;
    GameState state;
    ui::Screen screen;
    std::optional<room::Visit> visit;
    std::vector<net::Event> events;
    std::vector<std::string> sent;
};

/// A short game of each kind, as either end hears it. These are what the fuzzers start from.
struct Talk {
    /// The first line is a choice. Each other begins with a digit, for the link that says the rest.
    std::string to_host;
    std::string to_guest;
};
std::vector<Talk> sample_talks();

/// Throws if a guest gets anything but JSON, or the journal does not make the same room again.
void talk_to_host(std::string_view lines);
void talk_to_guest(GuestScreen& guest, std::string_view lines);

}  // namespace noripan::test
