#pragma once

#include <cstdlib>

namespace noripan::test {

/// Tests in the suite `sweeps` take a sample at every run, and everything in `.ci/slow sweeps`.
inline int sweep_size(int sample, int whole) {
    return std::getenv("NORIPAN_SWEEP") != nullptr ? whole : sample;
}

}  // namespace noripan::test
