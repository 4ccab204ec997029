#pragma once

#include <tl/expected.hpp>

// base: small tools that know nothing of games, files or the window.

namespace noripan {

/// A value, or the reason why there is none, as C++23's std::expected.
template <class Value, class Error>
using Result = tl::expected<Value, Error>;
using tl::unexpected;

}  // namespace noripan
