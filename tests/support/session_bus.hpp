#pragma once

#include <string>

#include "support/paths.hpp"
#include "support/process.hpp"

namespace noripan::test {

/// A private session bus, which starts no service by itself.
class SessionBus {
public:
    SessionBus();

    const std::string& address() const { return address_; }
    /// By which a program finds it.
    std::string variable() const { return "DBUS_SESSION_BUS_ADDRESS=" + address_; }

private:
    Scratch scratch_;
    std::string address_ = "unix:path=" + scratch_.path("bus");
    Process daemon_;
};

}  // namespace noripan::test
