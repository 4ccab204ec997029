#include "support/ibus.hpp"

#include "os/files.hpp"

namespace noripan::test {

Ibus::Ibus(const Desktop& desktop) {
    const std::string address = "unix:path=" + scratch_.path("bus");
    environment_ = {"DISPLAY=" + desktop.display_name(),
                    "DBUS_SESSION_BUS_ADDRESS=" + address,
                    "XDG_CONFIG_HOME=" + scratch_.path("config"),
                    "XDG_CACHE_HOME=" + scratch_.path("cache"),
                    "GSETTINGS_BACKEND=memory",
                    "XMODIFIERS=@im=ibus"};

    // The usual configuration would start services that outlive the test.
    const std::string configuration = scratch_.write(
        "bus.conf", "<busconfig><listen>" + address + R"(</listen><policy context="default">
            <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
            </policy></busconfig>)");
    bus_.emplace(std::vector<std::string>{"dbus-daemon", "--config-file=" + configuration,
                                          "--print-address"},
                 environment_, scratch_.path("bus.log"));
    wait_until("the session bus", [&] {
        return read_file(scratch_.path("bus.log"))->find(address) != std::string::npos;
    });

    daemon_.emplace(
        std::vector<std::string>{"ibus-daemon", "--panel=disable", "--emoji-extension=disable"},
        environment_, scratch_.path("ibus.log"));
    // Choosing an engine also sets a keyboard layout, which may fail without harm.
    wait_until("ibus-hangul", [&] {
        const std::string log = scratch_.path("engine.log");
        Process({"ibus", "engine", "hangul"}, environment_, log).wait();
        Process({"ibus", "engine"}, environment_, log).wait();
        return read_file(log)->ends_with("hangul\n");
    });
}

}  // namespace noripan::test
