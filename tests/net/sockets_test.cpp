// The server as any program on loopback can meet it.
#include <atomic>
#include <filesystem>

#include <arpa/inet.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/client.hpp"
#include "net/server.hpp"
#include "room/nearby.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"
#include "support/wait_until.hpp"

namespace noripan::test::sockets {

using namespace std::chrono_literals;

/// A plain TCP connection.
class Caller {
public:
    explicit Caller(int port) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
        const sockaddr_in place{
            AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
        const timeval patience{5, 0};
        setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
        REQUIRE(connect(socket_, reinterpret_cast<const sockaddr*>(&place), sizeof place) == 0);
    }
    Caller(const Caller&) = delete;
    Caller& operator=(const Caller&) = delete;
    ~Caller() { close(socket_); }

    /// Empty if the connection is closed instead.
    std::string ask(const std::string& request) const {
        send(socket_, request.data(), request.size(), MSG_NOSIGNAL);
        std::string answer(4096, 0);
        answer.resize(std::max<ssize_t>(recv(socket_, answer.data(), answer.size(), 0), 0));
        return answer;
    }

private:
    int socket_;
};

/// Keeps each link that speaks, and echoes it.
struct Echo {
    Echo() {
        server->start({.files = {{"/", {"text/html", "the page"}}},
                       .public_url = net::parse_url("https://room.example/class", 0),
                       .opened = [this](net::Link link,
                                        const std::string& /*address*/) { last_opened = link; },
                       .received =
                           [this](net::Link link, std::string_view text) {
                               server->keep(link);
                               server->send(link, std::make_shared<const std::string>(text));
                           },
                       .closed = [this](net::Link /*link*/, bool /*cleanly*/) { ++closed; }});
    }

    std::string answer_to(const std::string& line, const std::string& headers) const {
        return Caller(server->port()).ask(line + " HTTP/1.1\r\n" + headers + "\r\n\r\n");
    }

    std::unique_ptr<net::Channel> client() const {
        auto channel = net::connect({.address = {"127.0.0.1", server->port()}}, {});
        REQUIRE(channel->take(10s).at(0).kind == net::Event::Kind::opened);
        return channel;
    }

    std::atomic<net::Link> last_opened = 0;
    std::atomic<int> closed = 0;
    std::unique_ptr<net::Server> server = net::Server::listen({"127.0.0.1", 0}).value();
};

constexpr const char* upgrade =
    "\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: "
    "13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";

TEST_CASE_FIXTURE(Echo, "the server has only its own files, under a strict policy") {
    const std::string page = answer_to("GET /?x", "Host: 127.0.0.1:1");
    CHECK(page.ends_with("the page"));
    CHECK_CONTAINS(page, "Content-Security-Policy: default-src 'none'; script-src 'self';");
    for (const char* line : {"GET /../CMakeLists.txt", "GET //", "GET /ws", "POST /"}) {
        CHECK_MESSAGE(answer_to(line, "Host: localhost").starts_with("HTTP/1.1 40"), line);
    }
    CHECK(answer_to("GET /", "Host: localhost\r\nX: " + std::string(9000, 'x')).empty());
}

TEST_CASE_FIXTURE(Echo, "a request must name the server, and come from no other site") {
    for (const auto& [headers, status] : std::vector<std::array<std::string, 2>>{
             {"Host: 127.0.0.1:7470", "101"},
             {"Host: 127.0.0.1:7470\r\nOrigin: http://127.0.0.1:7470", "101"},
             {"Host: room.example\r\nOrigin: https://room.example", "101"},
             {"Host: 127.0.0.1:7470\r\nOrigin: https://room.example", "101"},
             {"Host: rebound.example\r\nOrigin: http://rebound.example", "403"},
             {"Host: 192.0.2.1", "403"},
             {"X: no host", "403"},
             {"Host: 127.0.0.1:7470\r\nOrigin: http://127.0.0.1:8080", "403"},
             {"Host: 127.0.0.1:7470\r\nOrigin: null", "403"},
             {"Host: room.example\r\nOrigin: http://room.example", "403"}}) {
        CHECK_MESSAGE(answer_to("GET /ws", headers + upgrade).substr(9, 3) == status, headers);
    }
}

TEST_CASE_FIXTURE(Echo, "a message over 4 KiB ends its connection, which the client makes again") {
    const auto channel = client();
    channel->send(std::string(4096, 'x'));
    CHECK(channel->take(10s).at(0).text.size() == 4096);
    channel->send(std::string(4097, 'x'));
    CHECK(channel->take(10s).at(0).kind == net::Event::Kind::lost);
    CHECK(channel->take(10s).at(0).kind == net::Event::Kind::opened);
}

TEST_CASE_FIXTURE(Echo, "a client that does not read is dropped, and silent ones give way") {
    const auto channel = client();
    channel->send("keep me");
    channel->take(10s);
    const Caller deaf(server->port());
    deaf.ask(std::string("GET /ws HTTP/1.1\r\nHost: localhost") + upgrade + "\r\n\r\n");
    wait_until("its link", [&] { return last_opened == 2; });
    server->post([&] {
        const auto text = std::make_shared<const std::string>(100'000, 'x');
        for (int count = 0; count < 200; ++count) {
            server->send(2, text);
        }
    });
    wait_until("its end", [&] { return closed == 1; });

    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    std::deque<Caller> silent;
    while (silent.size() < 600) {
        silent.emplace_back(server->port());
    }
    CHECK(answer_to("GET /", "Host: localhost").ends_with("the page"));
    CHECK(silent.front().ask("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").empty());
    channel->send("still here");
    CHECK(channel->take(10s).at(0).text == "still here");
}

TEST_CASE_FIXTURE(Echo, "a room that is announced is found") {
    server->post(
        [&] { server->announce(server->port(), room::announcement_of("id", "Our\nroom", 7471)); });
    const auto finder = net::Finder::start({"127.0.0.1"}, server->port(), [] {});
    wait_until("an answer", [&] { return !finder->found().empty(); });
    CHECK(room::rooms_found(*finder) ==
          std::vector<room::NearbyRoom>{{"Our room", {"127.0.0.1", 7471}}});
}

TEST_CASE("a window has no socket until it opens or looks for a room, and none afterwards") {
    const auto sockets = [] {
        return std::ranges::count_if(std::filesystem::directory_iterator("/proc/self/fd"),
                                     [](const auto& entry) { return entry.is_socket(); });
    };
    const auto before = sockets();
    Headless window("play mines");
    window.click("nav/together");
    CHECK(sockets() == before);
    window.click("together/join");
    CHECK(sockets() > before);
    window.click("nav/omok");
    CHECK(sockets() == before);
    window.click("nav/together");
    window.click("together/open");
    wait_until("the lobby", [&] { return window.settle(), window.sees("room/leave"); });
    CHECK(sockets() > before);
    window.click("room/leave");
    CHECK(sockets() == before);
}

}  // namespace noripan::test::sockets
