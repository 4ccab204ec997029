#include "base/random.hpp"

#include <cassert>
#include <stdexcept>

#include <sodium.h>

namespace noripan {

Random::Random(const Seed& seed, std::uint32_t stream) {
    if (sodium_init() < 0) {
        throw std::runtime_error("libsodium could not start");
    }
    if (seed) {
        crypto_generichash(key_.data(), key_.size(),
                           reinterpret_cast<const unsigned char*>(seed->data()), seed->size(),
                           nullptr, 0);
    } else {
        randombytes_buf(key_.data(), key_.size());
    }
    for (std::size_t i = 0; i < sizeof stream; ++i) {
        nonce_[i] = static_cast<unsigned char>(stream >> (8 * i));
    }
}

int Random::below(int limit) {
    assert(limit > 0);
    const auto range = static_cast<std::uint32_t>(limit);
    // Dropping the lowest 2^32 mod range words leaves a whole number of ranges: no modulo bias.
    const std::uint32_t surplus = -range % range;
    std::uint32_t word = next_word();
    while (word < surplus) {
        word = next_word();
    }
    return static_cast<int>(word % range);
}

std::uint32_t Random::next_word() {
    if (used_ == block_.size()) {
        block_.fill(0);
        crypto_stream_chacha20_xor_ic(block_.data(), block_.data(), block_.size(), nonce_.data(),
                                      next_block_++, key_.data());
        used_ = 0;
    }
    std::uint32_t word = 0;
    for (std::size_t i = 0; i < sizeof word; ++i) {
        word |= std::uint32_t{block_[used_++]} << (8 * i);
    }
    return word;
}

}  // namespace noripan
