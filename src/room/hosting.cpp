#include "room/hosting.hpp"

#include "base/digest.hpp"
#include "os/network.hpp"
#include "room/nearby.hpp"
#include "room/site.hpp"
#include "room/words.hpp"

namespace noripan::room {
namespace {

Result<std::unique_ptr<net::Server>, Sentence> listen_for(const HostingOptions& options) {
    net::Address address = options.venue.listen.value_or(net::Address{"0.0.0.0", usual_port});
    address.port = options.resumes.value_or(address.port);
    auto server = net::Server::listen(address);
    const auto is_taken = [&] { return !server && server.error() == std::errc::address_in_use; };
    constexpr int last_port = usual_port + 20;
    while (is_taken() && !options.venue.listen && !options.resumes && address.port < last_port) {
        ++address.port;
        server = net::Server::listen(address);
    }
    if (server) {
        return std::move(*server);
    }
    return unexpected(is_taken()
                          ? words::port_in_use.with(to_text(address))
                          : words::cannot_listen.with(to_text(address), server.error().message()));
}

std::vector<net::Url> urls_of(const Venue& venue, int port) {
    if (venue.public_url) {
        return {*venue.public_url};
    }
    if (venue.listen && !venue.listen->is_everywhere()) {
        return {{.address = {venue.listen->host, port}}};
    }
    std::vector<net::Url> urls;
    for (const LocalNetwork& network : local_networks()) {
        urls.push_back({.address = {network.address, port}});
    }
    return urls.empty() ? std::vector<net::Url>{{.address = {"127.0.0.1", port}}} : urls;
}

std::string fresh_secret() {
    Random random({});
    std::string secret;
    while (secret.size() < 64) {
        secret += random.pick(hex_digits);
    }
    return secret;
}

}  // namespace

Hosting::Hosting(std::unique_ptr<net::Server> server, std::function<void()> wake)
    : inbox_(std::move(wake)), server_(std::move(server)) {}

Hosting::~Hosting() = default;

Result<std::unique_ptr<Hosting>, Sentence> Hosting::open(const HostingOptions& options,
                                                         std::function<void()> wake) {
    auto server = listen_for(options);
    if (!server) {
        return unexpected(server.error());
    }
    std::unique_ptr<Hosting> hosting(new Hosting(std::move(*server), std::move(wake)));
    if (Sentence refusal = hosting->set_up(options)) {
        hosting->journal_->erase();
        return unexpected(std::move(refusal));
    }
    hosting->start(options);
    return hosting;
}

Sentence Hosting::set_up(const HostingOptions& options) {
    if (options.resumes) {
        journal_.emplace(options.rooms_folder, server_->port(), &room_);
        if (journal_->was_whole() && room_.party().plan.game != nullptr &&
            options.fits(room_.party())) {
            return {};
        }
        room_ = {};
    }
    journal_.reset();
    journal_.emplace(options.rooms_folder, server_->port(), nullptr);
    room_.order({Order::Kind::open, options.language == Language::english ? 0 : 1, fresh_secret()},
                host_id, {});
    for (const Order& order : options.first_orders) {
        if (Sentence refusal = room_.order(order, host_id, {})) {
            return refusal;
        }
    }
    return {};
}

void Hosting::start(const HostingOptions& options) {
    urls_ = urls_of(options.venue, server_->port());
    announces_ = !options.venue.is_on_loopback();
    clock_offset_ = Instant::clock::now() - room_.last_order_at();
    net::Site site{
        .files = page_files(),
        .public_url = options.venue.public_url,
        .opened = [this](Link link, const std::string& address) { room_.opened(link, address); },
        .received =
            [this](Link link, std::string_view message) {
                room_.received(link, message, now());
                deliver();
            },
        .closed =
            [this](Link link, bool cleanly) {
                room_.closed(link, cleanly);
                deliver();
            },
        .woken = [this] { deliver(); }};
    if (options.takes_signals) {
        site.interrupted = [this] { inbox_.put({net::Event::Kind::lost}); };
    }
    inbox_.put({net::Event::Kind::opened});
    server_->start(std::move(site));
}

Instant Hosting::now() const {
    return std::chrono::floor<Millis>(Instant::clock::now() - clock_offset_);
}

void Hosting::send(std::string text) {
    server_->post([this, message = std::move(text)] {
        room_.received(Room::host_link, message, now());
        deliver();
    });
}

void Hosting::deliver() {
    const Instant time = now();
    const Output output = room_.flush(time);
    if (!output.journal.empty() && !journal_->append(output.journal)) {
        room_.note_not_kept();
    }
    for (const Link link : output.seated) {
        server_->keep(link);
    }
    for (const auto& [link, text] : output.deliveries) {
        if (link != Room::host_link) {
            text ? server_->send(link, text) : server_->close(link);
        } else if (text) {
            inbox_.put({net::Event::Kind::message, *text});
        }
    }
    const auto next = room_.next_change(time);
    server_->wake_at(next ? std::optional(*next + clock_offset_) : std::nullopt);
    if (announces_ && announced_title_ != room_.party().title) {
        announced_title_ = room_.party().title;
        server_->announce(usual_port,
                          announcement_of(room_.party().id, *announced_title_, server_->port()));
    }
    if (deserted_ && room_.is_deserted()) {
        std::exchange(deserted_, std::nullopt)->set_value();
    }
}

void Hosting::close(Millis patience) {
    const auto promise = std::make_shared<std::promise<void>>();
    const std::future<void> heard = promise->get_future();
    server_->post([this, promise] {
        deserted_ = std::move(*promise);
        room_.close_down();
        deliver();
    });
    heard.wait_for(patience);
    server_.reset();
    journal_->erase();
}

}  // namespace noripan::room
