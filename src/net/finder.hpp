#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace noripan::net {

struct Announcement {
    std::string address;
    std::string text;

    auto operator<=>(const Announcement&) const = default;
};

/// Asks once a second who is there, for as long as it lasts.
class Finder {
public:
    /// `places` are IPv4 addresses, which may be for broadcast. `wake` is called when the answers
    /// change.
    static std::unique_ptr<Finder> start(const std::vector<std::string>& places, int udp_port,
                                         std::function<void()> wake);

    Finder() = default;
    Finder(const Finder&) = delete;
    Finder& operator=(const Finder&) = delete;
    virtual ~Finder() = default;

    /// The answers of the last few seconds.
    virtual std::vector<Announcement> found() = 0;
};

}  // namespace noripan::net
