#include "support/portal.hpp"

#include <stdexcept>
#include <string_view>
#include <utility>

#include "platform/linux/portal.hpp"

namespace noripan::test {
namespace {

int answer_call(sd_bus_message* call, void* fake, sd_bus_error* /*error*/) {
    const FakePortal& portal = *static_cast<const FakePortal*>(fake);
    if (sd_bus_message_is_method_call(call, "org.freedesktop.portal.Settings", "Read") > 0) {
        const char* key = "";
        sd_bus_message_read(call, "ss", nullptr, &key);
        return sd_bus_reply_method_return(
            call, "v", "v", "u",
            key == std::string_view("color-scheme") ? portal.colour_scheme.load() : 0);
    }
    if (sd_bus_message_is_method_call(call, "org.freedesktop.portal.FileChooser", nullptr) <= 0 ||
        sd_bus_message_has_signature(call, "ssa{sv}") <= 0) {
        return 0;
    }
    constexpr const char* request = "/org/freedesktop/portal/desktop/request/a/b";
    sd_bus_reply_method_return(call, "o", request);
    return sd_bus_emit_signal(sd_bus_message_get_bus(call), request,
                              "org.freedesktop.portal.Request", "Response", "ua{sv}", 0, 3,
                              "writable", "b", 1, "current_filter", "(sa(us))", ".noripan", 1, 0,
                              "*.noripan", "uris", "as", 1, portal.uri.c_str()) >= 0
               ? 1
               : 0;
}

}  // namespace

FakePortal::FakePortal(std::string chosen_uri) : uri(std::move(chosen_uri)) {
    sd_bus* made = nullptr;
    sd_bus_new(&made);
    platform::portal::Bus connection(made);
    if (sd_bus_set_address(made, bus.address().c_str()) < 0 || sd_bus_set_bus_client(made, 1) < 0 ||
        sd_bus_start(made) < 0 ||
        sd_bus_add_object(made, nullptr, platform::portal::object, answer_call, this) < 0 ||
        sd_bus_request_name(made, platform::portal::service, 0) < 0) {
        throw std::runtime_error("cannot start the portal");
    }
    server_ = std::jthread([own = std::move(connection)](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            if (sd_bus_process(own.get(), nullptr) <= 0) {
                sd_bus_wait(own.get(), 10'000);
            }
        }
    });
}

}  // namespace noripan::test
