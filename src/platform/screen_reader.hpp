#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "toolkit/host/input.hpp"
#include "toolkit/host/meaning.hpp"

struct SDL_Window;
union SDL_Event;

namespace noripan::platform {

/// The desktop's screen reader, through AT-SPI or MSAA. Nothing of either is loaded until one is
/// on. Call it from the window's thread.
class ScreenReader {
public:
    /// `wake` may be called from any thread, when it comes on, goes off or has done something.
    static std::unique_ptr<ScreenReader> watch(SDL_Window& window, std::function<void()> wake);
    virtual ~ScreenReader() = default;

    virtual bool is_on() = 0;
    virtual void tell(ui::Reading reading) = 0;
    virtual std::vector<ReaderActed> take_deeds() = 0;
    /// Whether an event belongs to one of the reader's own keys. Call for each in turn.
    virtual bool takes(const SDL_Event& /*event*/) { return false; }
};

}  // namespace noripan::platform
