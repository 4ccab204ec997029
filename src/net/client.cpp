#include "net/client.hpp"

#include <future>

#include <boost/asio/connect.hpp>

#include "net/socket.hpp"

namespace noripan::net {
namespace {

using namespace std::chrono_literals;

constexpr Limits host_limits{1 << 20, 1 << 20, 6s};

class WebClient final : public Channel {
public:
    WebClient(Url url, std::function<void()> wake) : url_(std::move(url)), inbox_(std::move(wake)) {
        look_up();
        loop_.start();
    }

    /// Gives its last words a moment to leave.
    ~WebClient() override {
        asio::post(loop_.io, [this] {
            leaving_ = true;
            open_ ? open_->close() : left_.set_value();
        });
        left_.get_future().wait_for(300ms);
        loop_.stop();
    }

    std::vector<Event> take(Millis patience) override {
        std::vector<Event> events = inbox_.take(patience);
        for (const Event& event : events) {
            known_opening_ = std::max(known_opening_, event.opening);
        }
        return events;
    }

    void send(std::string text) override {
        asio::post(loop_.io, [this, opening = known_opening_,
                              shared = std::make_shared<const std::string>(std::move(text))] {
            if (open_ && opening == openings_) {
                open_->send(shared);
            }
        });
    }

private:
    void look_up() {
        resolver_.async_resolve(url_.address.host, std::to_string(url_.address.port),
                                Tcp::resolver::numeric_service,
                                [this](Error error, const Tcp::resolver::results_type& places) {
                                    error ? try_again(Event::Kind::no_answer) : call(places);
                                });
    }

    void call(const Tcp::resolver::results_type& places) {
        const auto socket = std::make_shared<Socket>(Tcp::socket(loop_.io), host_limits);
        socket->set_deadline(Instant::clock::now() + 5s);
        asio::async_connect(
            socket->stream.next_layer(), places,
            [this, socket](Error error, const Tcp::endpoint& /*place*/) {
                if (error) {
                    try_again(error == asio::error::connection_refused ? Event::Kind::nobody_listens
                                                                       : Event::Kind::no_answer);
                    return;
                }
                socket->stream.next_layer().set_option(Tcp::no_delay(true), error);
                socket->stream.async_handshake(
                    url_.authority(), url_.path + "ws", [this, socket](Error refused) {
                        if (!refused) {
                            begin(socket);
                            return;
                        }
                        socket->drop();
                        try_again(refused.category() == asio::error::get_system_category()
                                      ? Event::Kind::no_answer
                                      : Event::Kind::not_a_websocket);
                    });
            });
    }

    void begin(const std::shared_ptr<Socket>& socket) {
        if (leaving_) {
            return;
        }
        open_ = socket;
        socket->set_deadline(Instant::max());
        socket->on_message = [this](std::string_view text) {
            if (!inbox_.put({Event::Kind::message, std::string(text)})) {
                open_->drop();
            }
        };
        socket->on_end = [this](bool /*cleanly*/) {
            open_.reset();
            leaving_ ? left_.set_value() : try_again(Event::Kind::lost);
        };
        inbox_.put({Event::Kind::opened, "", ++openings_});
        socket->read();
    }

    void try_again(Event::Kind cause) {
        inbox_.put({cause});
        retry_.expires_after(400ms);
        retry_.async_wait([this](Error /*error*/) { look_up(); });
    }

    Loop loop_;
    Url url_;
    Inbox inbox_;
    Tcp::resolver resolver_{loop_.io};
    asio::steady_timer retry_{loop_.io};
    std::shared_ptr<Socket> open_;
    int openings_ = 0;
    bool leaving_ = false;
    std::promise<void> left_;
    /// On the owner's thread.
    int known_opening_ = 0;
};

}  // namespace

std::unique_ptr<Channel> connect(const Url& url, std::function<void()> wake) {
    return std::make_unique<WebClient>(url, std::move(wake));
}

}  // namespace noripan::net
