#pragma once

#include <cstdio>
#include <exception>

namespace noripan::test {

/// The exit status for a benchmark's `main`.
int run_benchmark(const auto& run) {
    try {
        run();
        return 0;
    } catch (const std::exception& error) {
        static_cast<void>(std::fputs(error.what(), stderr));
        return 1;
    }
}

}  // namespace noripan::test
