#pragma once

namespace noripan {

/// How many threads can run at once; at least one.
int core_count();

/// For long work, beside which the computer should stay usable; at least one.
int all_cores_but_one();

}  // namespace noripan
