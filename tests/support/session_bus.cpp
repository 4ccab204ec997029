#include "support/session_bus.hpp"

#include "os/files.hpp"
#include "support/wait_until.hpp"

namespace noripan::test {

// The usual configuration would start services that outlive the test.
SessionBus::SessionBus()
    : daemon_(
          {"dbus-daemon", "--print-address",
           "--config-file=" + scratch_.write("bus.conf", "<busconfig><listen>" + address_ +
                                                             R"(</listen><policy context="default">
                   <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
                   </policy></busconfig>)")},
          {}, scratch_.path("log")) {
    wait_until("the session bus", [&] {
        return read_file(scratch_.path("log"))->find(address_) != std::string::npos;
    });
}

}  // namespace noripan::test
