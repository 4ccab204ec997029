// net: a web server with WebSockets, a client for it, and finding one nearby. It knows no game.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace noripan::net {

struct Address {
    /// A name, or an IP address without brackets.
    std::string host;
    int port = 0;

    bool operator==(const Address&) const = default;
    bool is_loopback() const {
        return host.starts_with("127.") || host == "::1" || host == "localhost";
    }
    bool is_everywhere() const { return host == "0.0.0.0" || host == "::"; }
};

/// "192.0.2.1:7470" or "[::1]:7470". The port may be left out if there is a usual one.
std::optional<Address> parse_address(std::string_view text, std::optional<int> usual_port = {});
std::string to_text(const Address& address);

struct Url {
    bool secure = false;
    Address address;
    /// It begins and ends with a slash.
    std::string path = "/";
    std::string fragment;

    /// As a browser writes them in `Host` and `Origin`.
    std::string authority() const;
    std::string origin() const { return (secure ? "https://" : "http://") + authority(); }
};

/// An http or https URL. Without a scheme it is http, on `usual_port` unless it names another.
std::optional<Url> parse_url(std::string_view text, int usual_port);

}  // namespace noripan::net
