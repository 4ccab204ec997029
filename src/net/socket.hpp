#pragma once

// What the server and the client share. Only this folder includes it, since Beast is slow to
// compile.

#include <deque>
#include <thread>
// Asio 1.74 uses std::exchange without including this.
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket.hpp>

#include "net/server.hpp"

namespace noripan::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Error = boost::system::error_code;
using Tcp = asio::ip::tcp;
using Udp = asio::ip::udp;

/// A Finder's question is padded to this size, and no answer is longer, so that a forged sender
/// gains nothing.
inline constexpr std::size_t datagram_size = 400;
inline constexpr std::string_view finders_question = "noripan?";

/// An io_context on a thread of its own.
class Loop {
public:
    asio::io_context io{1};

    void start() {
        thread_ = std::thread([this] {
            const auto busy = asio::make_work_guard(io);
            io.run();
        });
    }

    /// The owner calls it before any of its members goes.
    void stop() {
        io.stop();
        if (thread_.joinable()) {
            thread_.join();
        }
    }

private:
    std::thread thread_;
};

struct Limits {
    std::size_t message_bytes = 0;
    /// Of what waits to be sent. A peer that falls further behind is dropped.
    std::size_t backlog_bytes = 0;
    /// A ping goes out after half of it.
    std::chrono::seconds silence;
    /// Messages are read no oftener than this, apart from a burst.
    Millis pace{0};
    int burst = 0;
};

/// A connection that becomes a WebSocket.
class Socket : public std::enable_shared_from_this<Socket> {
public:
    Socket(Tcp::socket tcp, const Limits& limits);

    beast::websocket::stream<Tcp::socket, false> stream;
    std::function<void(std::string_view)> on_message;
    /// Once, and never from within a call to this class.
    std::function<void(bool cleanly)> on_end;

    /// Call once the handshake is done.
    void read();
    void send(Text text);
    void close();
    void drop();
    /// Drops it then, unless this is called again first.
    void set_deadline(Instant deadline);

private:
    void take_message();
    void write();
    void end(bool cleanly);

    Limits limits_;
    beast::flat_buffer buffer_;
    asio::steady_timer deadline_;
    asio::steady_timer pause_;
    /// When it will have paid for the messages so far.
    Instant paid_up_;
    std::deque<Text> outbox_;
    std::size_t backlog_ = 0;
    bool closing_ = false;
};

}  // namespace noripan::net
