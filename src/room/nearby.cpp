#include "room/nearby.hpp"

#include <set>

#include "base/unicode.hpp"
#include "console/json.hpp"
#include "os/network.hpp"
#include "room/limits.hpp"

namespace noripan::room {

std::string announcement_of(const std::string& id, const std::string& title, int port) {
    return cli::dump({{"noripan", protocol_version}, {"id", id}, {"port", port}, {"title", title}});
}

std::unique_ptr<net::Finder> look_for_rooms(bool only_loopback, std::function<void()> wake) {
    std::vector<std::string> places{"127.0.0.1"};
    for (const LocalNetwork& network :
         only_loopback ? std::vector<LocalNetwork>() : local_networks()) {
        places.push_back(network.broadcast);
    }
    return net::Finder::start(places, usual_port, std::move(wake));
}

std::vector<NearbyRoom> rooms_found(net::Finder& finder) {
    std::vector<NearbyRoom> rooms;
    // One room may answer from several addresses.
    std::set<std::string> ids;
    for (const auto& [address, text] : finder.found()) {
        const Fact facts = cli::to_fact(cli::parse_request(text, {}).value_or(cli::JsonRequest()));
        const int port = facts.get<int>("port").value_or(0);
        if (facts.get<int>("noripan") && port > 0 && port <= 65535 &&
            ids.emplace(facts["id"].text()).second) {
            rooms.push_back(
                {excerpt(tidy_line(facts["title"].text()), longest_title), {address, port}});
        }
    }
    return rooms;
}

}  // namespace noripan::room
