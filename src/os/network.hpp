#pragma once

#include <string>
#include <vector>

namespace noripan {

/// One of this computer's IPv4 networks, other than loopback.
struct LocalNetwork {
    std::string address;
    std::string broadcast;
};

/// The one that others are likeliest to be on comes first. It opens no lasting socket.
std::vector<LocalNetwork> local_networks();

/// Whether a port that was just in use can be had again only with SO_REUSEADDR. On Windows that
/// option would share the port with another program.
bool rebinding_needs_reuse();

}  // namespace noripan
