#pragma once

#include <cstdint>

namespace noripan::test {

/// While it lives it stands in for the system's secure random source, so that a test can repeat a
/// game that has no seed.
class FixedEntropy {
public:
    /// Every request gets the same bytes, which depend on the number.
    explicit FixedEntropy(std::uint32_t number);
    FixedEntropy(const FixedEntropy&) = delete;
    FixedEntropy& operator=(const FixedEntropy&) = delete;
    ~FixedEntropy();

    /// From now on each request gets other bytes, and the same ones whatever the number was.
    static void run_on();
};

}  // namespace noripan::test
