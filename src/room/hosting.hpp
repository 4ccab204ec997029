#pragma once

#include <future>

#include "net/channel.hpp"
#include "room/journal.hpp"
#include "room/venue.hpp"

namespace noripan::room {

struct HostingOptions {
    Venue venue;
    std::string rooms_folder;
    Language language = Language::english;
    /// They set a new room up.
    std::vector<Order> first_orders;
    /// The port of a stranded room to open again, if `fits` agrees that it is the one meant.
    std::optional<int> resumes;
    std::function<bool(const Party&)> fits;
    /// Ctrl+C and SIGTERM then come to the host as a lost connection.
    bool takes_signals = false;
};

/// A Room on the network and on the disk. As a Channel, it is the host's own way in.
class Hosting final : public net::Channel {
public:
    static Result<std::unique_ptr<Hosting>, Sentence> open(const HostingOptions& options,
                                                           std::function<void()> wake);
    /// Unless it was closed, the room can be opened again, and its guests go on trying.
    ~Hosting() override;

    /// Where guests may find it, without the token. The likeliest comes first.
    const std::vector<net::Url>& urls() const { return urls_; }
    int port() const { return server_->port(); }
    /// Says goodbye, waits so long at most until all have heard it, and erases the journal.
    void close(Millis patience);

    std::vector<net::Event> take(Millis patience) override { return inbox_.take(patience); }
    void send(std::string text) override;

private:
    Hosting(std::unique_ptr<net::Server> server, std::function<void()> wake);
    Sentence set_up(const HostingOptions& options);
    void start(const HostingOptions& options);
    /// The room's own time.
    Instant now() const;
    /// On the server's thread, as is all use of the room once it has started.
    void deliver();

    net::Inbox inbox_;
    std::vector<net::Url> urls_;
    Room room_;
    std::optional<Journal> journal_;
    Instant::duration clock_offset_{};
    bool announces_ = false;
    std::optional<std::string> announced_title_;
    std::optional<std::promise<void>> deserted_;
    std::unique_ptr<net::Server> server_;
};

}  // namespace noripan::room
