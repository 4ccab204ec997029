// Holds X11's clipboard, as section 2 of the ICCCM describes it. SDL 2 can offer only text.
#include <array>
#include <cstdlib>
#include <cstring>
#include <string_view>
#include <thread>

#include <SDL.h>
#include <xcb/xcb.h>

#include "platform/desktop.hpp"
#include "toolkit/paint/png.hpp"

namespace noripan::platform {
namespace {

template <class Reply>
auto owned(Reply* reply) {
    return std::unique_ptr<Reply, decltype(&std::free)>(reply, std::free);
}

using XcbConnection = std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)>;

/// XCB and not Xlib, which would end the program if the window that pastes had gone meanwhile.
class PictureHolder final : public OfferedPicture {
public:
    PictureHolder(XcbConnection connection, const Image& picture)
        : connection_(std::move(connection)) {
        xcb_create_window(x(), 0, window_, xcb_setup_roots_iterator(xcb_get_setup(x())).data->root,
                          0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY, XCB_COPY_FROM_PARENT, 0,
                          nullptr);
        owned(xcb_request_check(x(), xcb_set_selection_owner_checked(
                                         x(), window_, atom("CLIPBOARD"), XCB_CURRENT_TIME)));
        server_ = std::jthread([this, picture] { serve(ui::as_png(picture)); });
    }
    PictureHolder(const PictureHolder&) = delete;
    PictureHolder& operator=(const PictureHolder&) = delete;
    ~PictureHolder() override {
        send(window_, xcb_client_message_event_t{.response_type = XCB_CLIENT_MESSAGE, .format = 8});
    }

private:
    xcb_connection_t* x() const { return connection_.get(); }

    xcb_atom_t atom(std::string_view name) const {
        const auto reply = owned(xcb_intern_atom_reply(
            x(), xcb_intern_atom(x(), 0, static_cast<std::uint16_t>(name.size()), name.data()),
            nullptr));
        return reply ? reply->atom : xcb_atom_t{XCB_ATOM_NONE};
    }

    template <class Event>
    void send(xcb_window_t to, const Event& event) const {
        // The protocol's events have 32 bytes, however few of them the struct names.
        std::array<char, 32> bytes{};
        std::memcpy(bytes.data(), &event, sizeof event);
        xcb_send_event(x(), 0, to, XCB_EVENT_MASK_NO_EVENT, bytes.data());
        xcb_flush(x());
    }

    /// Until something else is copied, or the destructor sends its message.
    void serve(const std::string& png) const {
        while (const auto event = owned(xcb_wait_for_event(x()))) {
            const int type = event->response_type & 0x7F;
            if (type == XCB_SELECTION_REQUEST) {
                answer(*reinterpret_cast<xcb_selection_request_event_t*>(event.get()), png);
            } else if (type == XCB_SELECTION_CLEAR || type == XCB_CLIENT_MESSAGE) {
                return;
            }
        }
    }

    void answer(const xcb_selection_request_event_t& request, const std::string& png) const {
        const std::array targets{atom("TARGETS"), atom("image/png")};
        xcb_atom_t property = request.property != XCB_ATOM_NONE ? request.property : request.target;
        if (request.target == targets[0]) {
            xcb_change_property(x(), XCB_PROP_MODE_REPLACE, request.requestor, property,
                                XCB_ATOM_ATOM, 32, targets.size(), targets.data());
        } else if (request.target == targets[1]) {
            xcb_change_property(x(), XCB_PROP_MODE_REPLACE, request.requestor, property, targets[1],
                                8, static_cast<std::uint32_t>(png.size()), png.data());
        } else {
            property = XCB_ATOM_NONE;
        }
        send(request.requestor, xcb_selection_notify_event_t{.response_type = XCB_SELECTION_NOTIFY,
                                                             .time = request.time,
                                                             .requestor = request.requestor,
                                                             .selection = request.selection,
                                                             .target = request.target,
                                                             .property = property});
    }

    XcbConnection connection_;
    xcb_window_t window_ = xcb_generate_id(x());
    std::jthread server_;
};

}  // namespace

std::unique_ptr<OfferedPicture> OfferedPicture::offer(SDL_Window& /*owner*/, const Image& picture) {
    // Under Wayland it would reach only XWayland, and only while one of its windows has the
    // keyboard.
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") {
        return nullptr;
    }
    XcbConnection connection(xcb_connect(nullptr, nullptr), xcb_disconnect);
    if (xcb_connection_has_error(connection.get()) != 0) {
        return nullptr;
    }
    return std::make_unique<PictureHolder>(std::move(connection), picture);
}

}  // namespace noripan::platform
