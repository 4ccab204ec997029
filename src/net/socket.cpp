#include "net/socket.hpp"

namespace noripan::net {

Socket::Socket(Tcp::socket tcp, const Limits& limits)
    : stream(std::move(tcp)),
      limits_(limits),
      deadline_(stream.get_executor()),
      pause_(stream.get_executor()) {
    stream.read_message_max(limits.message_bytes);
    stream.auto_fragment(false);
    stream.set_option(
        beast::websocket::stream_base::timeout{std::chrono::seconds(10), limits.silence, true});
}

void Socket::read() {
    stream.async_read(buffer_, [self = shared_from_this()](Error error, std::size_t /*size*/) {
        if (!error) {
            self->take_message();
        } else if (!self->closing_) {
            self->end(false);
        }
    });
}

void Socket::take_message() {
    if (closing_ || !on_end) {
        return;
    }
    on_message({static_cast<const char*>(buffer_.data().data()), buffer_.size()});
    buffer_.clear();
    if (closing_) {
        return;
    }
    const Instant now = Instant::clock::now();
    paid_up_ = std::max(paid_up_, now - limits_.pace * limits_.burst) + limits_.pace;
    if (paid_up_ <= now) {
        read();
        return;
    }
    pause_.expires_at(paid_up_);
    pause_.async_wait([self = shared_from_this()](Error /*error*/) {
        if (!self->closing_) {
            self->read();
        }
    });
}

void Socket::send(Text text) {
    if (closing_) {
        return;
    }
    if (backlog_ > limits_.backlog_bytes) {
        drop();
        return;
    }
    backlog_ += text->size();
    outbox_.push_back(std::move(text));
    if (outbox_.size() == 1) {
        write();
    }
}

void Socket::close() {
    if (!std::exchange(closing_, true) && outbox_.empty()) {
        write();
    }
}

void Socket::write() {
    if (!outbox_.empty()) {
        stream.async_write(asio::buffer(*outbox_.front()),
                           [self = shared_from_this()](Error error, std::size_t /*size*/) {
                               if (error) {
                                   self->end(false);
                                   return;
                               }
                               self->backlog_ -= self->outbox_.front()->size();
                               self->outbox_.pop_front();
                               self->write();
                           });
    } else if (closing_) {
        stream.async_close(beast::websocket::close_code::normal,
                           [self = shared_from_this()](Error error) { self->end(!error); });
    }
}

void Socket::drop() {
    Error ignored;
    stream.next_layer().close(ignored);
}

void Socket::set_deadline(Instant deadline) {
    deadline_.expires_at(deadline);
    deadline_.async_wait([weak = weak_from_this()](Error cancelled) {
        if (const auto self = weak.lock(); self && !cancelled) {
            self->drop();
        }
    });
}

void Socket::end(bool cleanly) {
    drop();
    if (const auto tell = std::exchange(on_end, {})) {
        tell(cleanly);
    }
}

}  // namespace noripan::net
