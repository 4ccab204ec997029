#include "os/network.hpp"

#include <cstddef>
#include <span>

#include <fmt/format.h>

#include "os/windows/win32.hpp"

// It needs the types of windows.h.
#include <iphlpapi.h>

namespace noripan {
namespace {

/// For an address whose first byte is the lowest.
std::string dotted(unsigned long address) {
    return fmt::format("{}.{}.{}.{}", address & 255, address >> 8 & 255, address >> 16 & 255,
                       address >> 24);
}

}  // namespace

std::vector<LocalNetwork> local_networks() {
    ULONG size = 0;
    GetIpAddrTable(nullptr, &size, FALSE);
    std::vector<std::byte> bytes(size);
    auto* table = reinterpret_cast<MIB_IPADDRTABLE*>(bytes.data());
    if (size == 0 || GetIpAddrTable(table, &size, FALSE) != NO_ERROR) {
        return {};
    }
    MIB_IPFORWARDROW way_out{};
    GetBestRoute(0, 0, &way_out);
    std::vector<LocalNetwork> networks;
    for (const MIB_IPADDRROW& row : std::span(&table->table[0], table->dwNumEntries)) {
        constexpr DWORD loopback = 127;
        if (row.dwAddr != 0 && (row.dwAddr & 255) != loopback &&
            (row.wType & MIB_IPADDR_DISCONNECTED) == 0) {
            networks.insert(
                row.dwIndex == way_out.dwForwardIfIndex ? networks.begin() : networks.end(),
                {dotted(row.dwAddr), dotted(row.dwAddr | ~row.dwMask)});
        }
    }
    return networks;
}

bool rebinding_needs_reuse() {
    return false;
}

}  // namespace noripan
