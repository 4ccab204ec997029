#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "base/colour.hpp"
#include "base/grid.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "support/wait_until.hpp"
#include "toolkit/host/input.hpp"

namespace noripan::test {

/// A private X server without a window manager, and the means to use its mouse, keys and screen.
class Desktop {
public:
    Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    const std::string& display_name() const { return display_name_; }

    // Positions are within the newest window.
    void move_pointer(Point pixel);
    void button(Button button, bool down);
    void key(Key key, Modifiers modifiers);
    Colour colour_at(Point pixel);
    std::vector<std::uint32_t> screenshot();
    /// Paints over the newest window, and waits until the program has drawn all of it again.
    void have_redrawn();
    GridSize window_size();
    void resize(GridSize size);
    /// Gives the keyboard to the newest window, or takes it away.
    void focus(bool on);

private:
    /// Keeps Xlib's macros out of the tests.
    struct Connection;

    Scratch scratch_;
    Process server_;
    std::string display_name_;
    std::unique_ptr<Connection> x_;
};

}  // namespace noripan::test
