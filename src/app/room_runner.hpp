#pragma once

#include "room/hosting.hpp"
#include "room/visit.hpp"
#include "state/action.hpp"
#include "toolkit/host/host.hpp"

namespace noripan::app {

/// Has the window's sockets, of which there are none until a handler asks for a room.
class RoomRunner {
public:
    RoomRunner(Host& host, room::Venue venue, const std::string& data_folder);

    RoomsStranded find_stranded() const;
    void run(const GameState& state, const std::vector<RoomRequest>& requests);
    std::vector<Action> take_answers();

private:
    void open(const GameState& state, const OpenRoom& wanted);
    void leave();

    Host& host_;
    room::Venue venue_;
    std::string rooms_folder_;
    std::vector<Action> answers_;
    std::unique_ptr<net::Finder> finder_;
    std::vector<room::NearbyRoom> nearby_;
    std::unique_ptr<room::Hosting> hosting_;
    std::unique_ptr<net::Channel> client_;
    std::optional<room::Visit> visit_;
};

}  // namespace noripan::app
