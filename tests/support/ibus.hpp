#pragma once

#include <optional>

#include "support/desktop.hpp"
#include "support/session_bus.hpp"

namespace noripan::test {

/// IBus with ibus-hangul in its default set-up, on a session bus of its own. It starts in Latin
/// mode, and Shift+Space switches.
class Ibus {
public:
    explicit Ibus(const Desktop& desktop);

    /// What a program needs to find it.
    const std::vector<std::string>& environment() const { return environment_; }

private:
    Scratch scratch_;
    std::vector<std::string> environment_;
    SessionBus bus_;
    std::optional<Process> daemon_;
};

}  // namespace noripan::test
