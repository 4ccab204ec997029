#include "support/fixed_entropy.hpp"

#include <array>
#include <cstring>

#include <sodium.h>

namespace noripan::test {
namespace {

std::uint64_t next_entropy = 0;
std::uint64_t entropy_step = 0;

void fill_with_entropy(void* bytes, std::size_t size) {
    std::array<unsigned char, randombytes_SEEDBYTES> seed{};
    std::memcpy(seed.data(), &next_entropy, sizeof next_entropy);
    randombytes_buf_deterministic(bytes, size, seed.data());
    next_entropy += entropy_step;
}

randombytes_implementation fixed_source{.buf = fill_with_entropy};

}  // namespace

FixedEntropy::FixedEntropy(std::uint32_t number) {
    // Starting libsodium takes random bytes, which would make the first test differ from the rest.
    [[maybe_unused]] const int started = sodium_init();
    next_entropy = number;
    entropy_step = 0;
    randombytes_set_implementation(&fixed_source);
}

FixedEntropy::~FixedEntropy() {
    randombytes_set_implementation(&randombytes_sysrandom_implementation);
}

void FixedEntropy::run_on() {
    next_entropy = std::uint64_t{1} << 32;
    entropy_step = 1;
}

}  // namespace noripan::test
