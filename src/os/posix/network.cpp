#include "os/network.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace noripan {
namespace {

std::string dotted(const sockaddr* address) {
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(address)->sin_addr, text.data(),
              text.size());
    return text.data();
}

}  // namespace

std::vector<LocalNetwork> local_networks() {
    ifaddrs* all = nullptr;
    if (getifaddrs(&all) != 0) {
        return {};
    }
    std::vector<LocalNetwork> real;
    std::vector<LocalNetwork> others;
    for (const ifaddrs* one = all; one != nullptr; one = one->ifa_next) {
        if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET ||
            (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) {
            continue;
        }
        // Ethernet and Wi-Fi are named so, unlike the bridges of containers and the tunnels of
        // VPNs.
        const std::string_view name = one->ifa_name;
        const bool broadcasts =
            (one->ifa_flags & IFF_BROADCAST) != 0 && one->ifa_broadaddr != nullptr;
        ((name.starts_with('e') || name.starts_with('w')) && broadcasts ? real : others)
            .push_back({dotted(one->ifa_addr), broadcasts ? dotted(one->ifa_broadaddr) : ""});
    }
    freeifaddrs(all);
    real.insert(real.end(), others.begin(), others.end());
    return real;
}

bool rebinding_needs_reuse() {
    return true;
}

}  // namespace noripan
