#include "net/server.hpp"

#include <csignal>
#include <set>

#include <boost/asio/signal_set.hpp>
#include <boost/beast/http.hpp>
#include <fmt/format.h>

#include "base/parse.hpp"
#include "net/socket.hpp"
#include "os/network.hpp"

namespace noripan::net {
namespace {

using namespace std::chrono_literals;

constexpr Limits guest_limits{4096, 1 << 20, 30s, 10ms, 200};
constexpr std::size_t most_connections = 512;
constexpr auto time_to_join = 10s;

using Request = http::request<http::empty_body>;

/// One exchange of HTTP.
struct Exchange {
    Link link = 0;
    std::shared_ptr<Socket> socket;
    beast::flat_buffer buffer{8192};
    Request request;
    http::response<http::string_body> response;
};

std::string field_of(const Request& request, http::field name) {
    return ascii_lower(std::string(request[name]));
}

class WebServer final : public Server {
public:
    ~WebServer() override { loop_.stop(); }

    Error bind(const Address& address) {
        Error error;
        const Tcp::endpoint place(
            asio::ip::make_address(address.host == "localhost" ? "127.0.0.1" : address.host, error),
            static_cast<std::uint16_t>(address.port));
        if (!error && !acceptor_.open(place.protocol(), error) &&
            !acceptor_.set_option(Tcp::acceptor::reuse_address(rebinding_needs_reuse()), error) &&
            !acceptor_.bind(place, error) &&
            !acceptor_.listen(Tcp::acceptor::max_listen_connections, error)) {
            port_ = acceptor_.local_endpoint(error).port();
        }
        return error;
    }

    int port() const override { return port_; }
    void post(std::function<void()> work) override { asio::post(loop_.io, std::move(work)); }

    void start(Site site) override {
        site_ = std::move(site);
        if (site_.interrupted) {
            signals_.emplace(loop_.io, SIGINT, SIGTERM);
            signals_->async_wait([this](Error /*error*/, int /*signal*/) { site_.interrupted(); });
        }
        accept();
        loop_.start();
    }

    void send(Link link, Text text) override {
        if (const auto found = sockets_.find(link); found != sockets_.end()) {
            found->second->send(std::move(text));
        }
    }

    void close(Link link) override {
        if (const auto found = sockets_.find(link); found != sockets_.end()) {
            found->second->close();
        }
    }

    void keep(Link link) override {
        if (strangers_.erase(link) > 0) {
            sockets_.at(link)->set_deadline(Instant::max());
        }
    }

    void wake_at(std::optional<Instant> moment) override {
        if (std::exchange(wakes_at_, moment) == moment) {
            return;
        }
        alarm_.expires_at(moment.value_or(Instant::max()));
        alarm_.async_wait([this](Error cancelled) {
            if (!cancelled) {
                wakes_at_.reset();
                site_.woken();
            }
        });
    }

    void announce(int udp_port, std::string text) override {
        announcement_ = std::move(text);
        // Without it the room is still there for those who have its address.
        if (Error error; !beacon_.is_open() && !beacon_.open(Udp::v4(), error) &&
                         !beacon_.set_option(Udp::socket::reuse_address(true), error) &&
                         !beacon_.bind({Udp::v4(), static_cast<std::uint16_t>(udp_port)}, error) &&
                         !beacon_.non_blocking(true, error)) {
            answer_finders();
        }
    }

private:
    void accept() {
        acceptor_.async_accept([this](Error error, Tcp::socket tcp) {
            if (!error) {
                admit(std::move(tcp));
                accept();
                return;
            }
            // The process may have run out of descriptors.
            retry_.expires_after(100ms);
            retry_.async_wait([this](Error /*error*/) { accept(); });
        });
    }

    void admit(Tcp::socket tcp) {
        if (sockets_.size() >= most_connections && !strangers_.empty()) {
            sockets_.at(*strangers_.begin())->drop();
            strangers_.erase(strangers_.begin());
        }
        Error ignored;
        tcp.set_option(Tcp::no_delay(true), ignored);
        const auto exchange = std::make_shared<Exchange>();
        exchange->link = ++last_link_;
        exchange->socket = sockets_[last_link_] =
            std::make_shared<Socket>(std::move(tcp), guest_limits);
        exchange->socket->set_deadline(Instant::clock::now() + time_to_join);
        strangers_.insert(last_link_);
        read_request(exchange);
    }

    void forget(Link link) {
        sockets_.erase(link);
        strangers_.erase(link);
    }

    void read_request(const std::shared_ptr<Exchange>& exchange) {
        exchange->request = {};
        http::async_read(exchange->socket->stream.next_layer(), exchange->buffer, exchange->request,
                         [this, exchange](Error error, std::size_t /*size*/) {
                             error ? forget(exchange->link) : answer(exchange);
                         });
    }

    /// `Host` stops a name that has been pointed at this address, and `Origin` another site's page.
    bool is_meant_for_us(const Exchange& exchange) const {
        const std::string host = field_of(exchange.request, http::field::host);
        const std::string origin = field_of(exchange.request, http::field::origin);
        const std::string named = parse_address(host, 0).value_or(Address{}).host;
        Error error;
        const auto own = exchange.socket->stream.next_layer().local_endpoint(error).address();
        const bool is_own = named == own.to_string() || "::ffff:" + named == own.to_string() ||
                            (named == "localhost" && own.is_loopback());
        const auto& shown = site_.public_url;
        return (is_own || (shown && named == shown->address.host)) &&
               (origin.empty() || (is_own && origin == "http://" + host) ||
                (shown && origin == shown->origin()));
    }

    void answer(const std::shared_ptr<Exchange>& exchange) {
        const Request& request = exchange->request;
        std::string_view target(request.target().data(), request.target().size());
        const std::string_view path = take_until(target, '?');
        const auto file = site_.files.find(path);
        auto& response = exchange->response = {http::status::ok, request.version()};
        if (!is_meant_for_us(*exchange)) {
            response.result(http::status::forbidden);
        } else if (path == "/ws" && beast::websocket::is_upgrade(request)) {
            upgrade(exchange);
            return;
        } else if (request.method() != http::verb::get) {
            response.result(http::status::method_not_allowed);
        } else if (file == site_.files.end()) {
            response.result(http::status::not_found);
        }
        const bool found = response.result() == http::status::ok;
        response.body() = found ? file->second.content : std::string(response.reason());
        response.set(http::field::content_type, found ? file->second.type : "text/plain");
        response.set(http::field::cache_control, "no-store");
        response.set("X-Content-Type-Options", "nosniff");
        response.set("Referrer-Policy", "no-referrer");
        // Older Safari does not count a WebSocket as 'self'.
        const std::string own_socket = found ? " ws://" + field_of(request, http::field::host) : "";
        response.set(
            "Content-Security-Policy",
            fmt::format(
                "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                "connect-src 'self'{}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
                own_socket));
        response.keep_alive(found && request.keep_alive());
        response.prepare_payload();
        http::async_write(exchange->socket->stream.next_layer(), response,
                          [this, exchange](Error error, std::size_t /*size*/) {
                              error || !exchange->response.keep_alive() ? forget(exchange->link)
                                                                        : read_request(exchange);
                          });
    }

    void upgrade(const std::shared_ptr<Exchange>& exchange) {
        exchange->socket->stream.async_accept(exchange->request, [this, exchange](Error error) {
            const Link link = exchange->link;
            Socket& socket = *exchange->socket;
            const auto from =
                error ? Tcp::endpoint() : socket.stream.next_layer().remote_endpoint(error);
            if (error) {
                socket.drop();
                forget(link);
                return;
            }
            socket.on_message = [this, link](std::string_view text) { site_.received(link, text); };
            socket.on_end = [this, link](bool cleanly) {
                forget(link);
                site_.closed(link, cleanly);
            };
            site_.opened(link, from.address().to_string());
            socket.read();
        });
    }

    void answer_finders() {
        beacon_.async_receive_from(
            asio::buffer(question_), asker_, [this](Error error, std::size_t size) {
                if (!error && size == datagram_size && question_.starts_with(finders_question)) {
                    beacon_.send_to(asio::buffer(announcement_, datagram_size), asker_, 0, error);
                }
                answer_finders();
            });
    }

    Loop loop_;
    Site site_;
    Tcp::acceptor acceptor_{loop_.io};
    int port_ = 0;
    asio::steady_timer retry_{loop_.io};
    asio::steady_timer alarm_{loop_.io};
    std::optional<Instant> wakes_at_;
    std::optional<asio::signal_set> signals_;

    Link last_link_ = 0;
    std::map<Link, std::shared_ptr<Socket>> sockets_;
    /// Those that have not been kept, oldest first.
    std::set<Link> strangers_;

    Udp::socket beacon_{loop_.io};
    Udp::endpoint asker_;
    std::string question_ = std::string(datagram_size, ' ');
    std::string announcement_;
};

}  // namespace

Result<std::unique_ptr<Server>, std::error_code> Server::listen(const Address& address) {
    auto server = std::make_unique<WebServer>();
    const Error error = server->bind(address);
    if (!error) {
        return server;
    }
    return unexpected(error == asio::error::address_in_use
                          ? std::make_error_code(std::errc::address_in_use)
                          : std::error_code(error));
}

}  // namespace noripan::net
