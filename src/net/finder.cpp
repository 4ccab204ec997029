#include "net/finder.hpp"

#include <mutex>

#include "net/socket.hpp"

namespace noripan::net {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_answers = 32;

class UdpFinder final : public Finder {
public:
    UdpFinder(const std::vector<std::string>& places, int udp_port, std::function<void()> wake)
        : wake_(std::move(wake)) {
        Error error;
        for (const std::string& place : places) {
            if (const auto address = asio::ip::make_address_v4(place, error); !error) {
                places_.emplace_back(address, static_cast<std::uint16_t>(udp_port));
            }
        }
        const bool stays_here = std::ranges::all_of(
            places_, [](const Udp::endpoint& place) { return place.address().is_loopback(); });
        if (!socket_.open(Udp::v4(), error) &&
            !socket_.set_option(Udp::socket::broadcast(true), error) &&
            !socket_.bind(
                {stays_here ? asio::ip::address_v4::loopback() : asio::ip::address_v4::any(), 0},
                error)) {
            ask();
            listen();
            loop_.start();
        }
    }

    ~UdpFinder() override { loop_.stop(); }

    std::vector<Announcement> found() override {
        const std::lock_guard lock(mutex_);
        std::vector<Announcement> all;
        for (const auto& [announcement, heard] : heard_) {
            all.push_back(announcement);
        }
        return all;
    }

private:
    void ask() {
        std::string question(finders_question);
        question.resize(datagram_size, ' ');
        for (Error unreachable; const Udp::endpoint& place : places_) {
            socket_.send_to(asio::buffer(question), place, 0, unreachable);
        }
        const std::lock_guard lock(mutex_);
        if (std::erase_if(heard_, [](const auto& one) {
                return one.second < Instant::clock::now() - 4s;
            }) > 0) {
            wake_();
        }
        timer_.expires_after(1s);
        timer_.async_wait([this](Error /*error*/) { ask(); });
    }

    void listen() {
        socket_.async_receive_from(
            asio::buffer(answer_), sender_, [this](Error error, std::size_t size) {
                const Announcement one{sender_.address().to_string(), answer_.substr(0, size)};
                if (const std::lock_guard lock(mutex_);
                    !error && (heard_.size() < most_answers || heard_.contains(one)) &&
                    heard_.insert_or_assign(one, Instant::clock::now()).second) {
                    wake_();
                }
                listen();
            });
    }

    Loop loop_;
    std::function<void()> wake_;
    std::vector<Udp::endpoint> places_;
    Udp::socket socket_{loop_.io};
    asio::steady_timer timer_{loop_.io};
    Udp::endpoint sender_;
    std::string answer_ = std::string(datagram_size, ' ');
    std::mutex mutex_;
    std::map<Announcement, Instant> heard_;
};

}  // namespace

std::unique_ptr<Finder> Finder::start(const std::vector<std::string>& places, int udp_port,
                                      std::function<void()> wake) {
    return std::make_unique<UdpFinder>(places, udp_port, std::move(wake));
}

}  // namespace noripan::net
