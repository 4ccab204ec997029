#pragma once

#include <memory>

#include <systemd/sd-bus.h>

// The desktop's portal, as the XDG Desktop Portal specification describes it.

namespace noripan::platform::portal {

inline constexpr const char* service = "org.freedesktop.portal.Desktop";
inline constexpr const char* object = "/org/freedesktop/portal/desktop";

struct Release {
    void operator()(sd_bus* bus) const { sd_bus_close_unref(bus); }
    void operator()(sd_bus_message* message) const { sd_bus_message_unref(message); }
};
using Bus = std::unique_ptr<sd_bus, Release>;
using Message = std::unique_ptr<sd_bus_message, Release>;

/// A connection of its own to the session's bus, or null.
inline Bus connect() {
    sd_bus* bus = nullptr;
    sd_bus_open_user(&bus);
    return Bus(bus);
}

}  // namespace noripan::platform::portal
