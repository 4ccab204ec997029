#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <system_error>

#include "base/result.hpp"
#include "base/time.hpp"
#include "net/address.hpp"

namespace noripan::net {

/// One WebSocket. They count from 1.
using Link = std::uint64_t;
/// Shared, since many may be sent the same.
using Text = std::shared_ptr<const std::string>;

struct File {
    std::string type;
    std::string content;
};

/// What a server offers, and whom it tells. These are called on its thread.
struct Site {
    /// By path. There is nothing else but the WebSocket at /ws.
    std::map<std::string, File, std::less<>> files;
    /// Requests must name this, or the very address that they came to.
    std::optional<Url> public_url;

    std::function<void(Link, const std::string& address)> opened;
    std::function<void(Link, std::string_view message)> received;
    /// `cleanly`: the other end has answered the closing, so it has had all that was sent.
    std::function<void(Link, bool cleanly)> closed;
    std::function<void()> woken;
    /// If set, it is called for Ctrl+C and SIGTERM, which then end nothing by themselves.
    std::function<void()> interrupted;
};

class Server {
public:
    /// Port 0 takes a free one.
    static Result<std::unique_ptr<Server>, std::error_code> listen(const Address& address);

    Server() = default;
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    virtual ~Server() = default;

    virtual int port() const = 0;
    /// Starts its thread.
    virtual void start(Site site) = 0;
    /// From any thread.
    virtual void post(std::function<void()> work) = 0;

    // The rest is for its own thread.

    virtual void send(Link link, Text text) = 0;
    /// After what has been sent.
    virtual void close(Link link) = 0;
    /// Until then a connection has ten seconds, and gives way to newer ones.
    virtual void keep(Link link) = 0;
    virtual void wake_at(std::optional<Instant> moment) = 0;
    /// What it answers to a Finder that asks on this port.
    virtual void announce(int udp_port, std::string text) = 0;
};

}  // namespace noripan::net
