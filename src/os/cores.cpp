#include "os/cores.hpp"

#include <algorithm>
#include <thread>

namespace noripan {

int core_count() {
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

int all_cores_but_one() {
    return std::max(core_count() - 1, 1);
}

}  // namespace noripan
