#include "net/address.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/parse.hpp"

namespace noripan::net {
namespace {

constexpr int http_port = 80;
constexpr int https_port = 443;

bool is_made_of(std::string_view text, std::string_view signs) {
    return std::ranges::all_of(text, [&](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               signs.find(c) != std::string_view::npos;
    });
}

}  // namespace

std::optional<Address> parse_address(std::string_view text, std::optional<int> usual_port) {
    const std::size_t colon = text.rfind(':');
    const bool has_port = colon != std::string_view::npos && !text.ends_with(']');
    const auto port = has_port ? parse_count(text.substr(colon + 1)) : usual_port;
    std::string_view host = has_port ? text.substr(0, colon) : text;
    const bool bracketed = host.starts_with('[') && host.ends_with(']');
    host = bracketed ? host.substr(1, host.size() - 2) : host;
    if (!port || *port > 65535 || host.empty() || host.size() > 253 ||
        !is_made_of(host, bracketed ? ":." : ".-_")) {
        return std::nullopt;
    }
    return Address{ascii_lower(host), *port};
}

std::string to_text(const Address& address) {
    return address.host.find(':') != std::string::npos
               ? fmt::format("[{}]:{}", address.host, address.port)
               : fmt::format("{}:{}", address.host, address.port);
}

std::string Url::authority() const {
    const std::string whole = to_text(address);
    return address.port == (secure ? https_port : http_port) ? whole.substr(0, whole.rfind(':'))
                                                             : whole;
}

std::optional<Url> parse_url(std::string_view text, int usual_port) {
    Url url;
    text = trim(text);
    if (const std::size_t end = text.find("://"); end != std::string_view::npos) {
        const std::string scheme = ascii_lower(text.substr(0, end));
        url.secure = scheme == "https";
        if (!url.secure && scheme != "http") {
            return std::nullopt;
        }
        usual_port = url.secure ? https_port : http_port;
        text.remove_prefix(end + 3);
    }
    std::string_view place = take_until(text, '#');
    const auto address = parse_address(take_until(place, '/'), usual_port);
    if (!address || !is_made_of(place, "/.-_~%")) {
        return std::nullopt;
    }
    url.address = *address;
    url.path += std::string(place) + (place.empty() || place.ends_with('/') ? "" : "/");
    url.fragment = text;
    return url;
}

}  // namespace noripan::net
