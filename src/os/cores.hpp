#pragma once

namespace noripan {

/// How many threads can run at once; at least one.
int core_count();

}  // namespace noripan
