#include "os/cores.hpp"

#include <algorithm>
#include <thread>

namespace noripan {

int core_count() {
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

}  // namespace noripan
