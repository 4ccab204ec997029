#pragma once

#include <memory>

#include "net/address.hpp"
#include "net/channel.hpp"

namespace noripan::net {

/// A WebSocket to a Server, which connects again whenever it is lost. The URL is not `secure`.
std::unique_ptr<Channel> connect(const Url& url, std::function<void()> wake);

}  // namespace noripan::net
