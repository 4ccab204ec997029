#pragma once

#include <functional>
#include <string>
#include <vector>

#include "toolkit/host/input.hpp"
#include "toolkit/host/meaning.hpp"

// This folder is a module of its own, so that GLib and ATK are loaded only for a screen reader. It
// links to nothing of the program's.

namespace noripan::platform::atspi {

/// The window on the desktop.
struct Frame {
    bool active = false;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// As X11 has it.
struct KeyStroke {
    bool down = false;
    unsigned symbol = 0;
    unsigned code = 0;
    unsigned modifiers = 0;
    unsigned time = 0;
    std::string text;
};

/// Serves the tree of meaning to AT-SPI, from a thread of its own.
class Bridge {
public:
    virtual ~Bridge() = default;

    virtual void tell(ui::Reading reading, Frame frame) = 0;
    virtual std::vector<ReaderActed> take_deeds() = 0;
    /// Waits for the reader to say whether the key is one of its own.
    virtual bool offer_key(const KeyStroke& key) = 0;
};

/// The caller owns it, and may open only one. `wake` is called when there is a deed to take.
extern "C" [[gnu::visibility("default")]] Bridge* noripan_open_bridge(
    const std::function<void()>& wake);

}  // namespace noripan::platform::atspi
