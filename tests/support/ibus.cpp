#include "support/ibus.hpp"

#include "os/files.hpp"

namespace noripan::test {

Ibus::Ibus(const Desktop& desktop) {
    environment_ = {"DISPLAY=" + desktop.display_name(),
                    bus_.variable(),
                    "XDG_CONFIG_HOME=" + scratch_.path("config"),
                    "XDG_CACHE_HOME=" + scratch_.path("cache"),
                    "GSETTINGS_BACKEND=memory",
                    "XMODIFIERS=@im=ibus"};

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
