#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace noripan::omok::engine {

/// A hash table that starts small, so that a short search costs little. Where entries crowd, the
/// one with the least `work` behind it is forgotten. No key is 0.
template <typename Value>
class GrowingTable {
public:
    /// A power of two.
    explicit GrowingTable(std::size_t most_entries) : most_entries_(most_entries) {}

    /// Valid until the next `keep`.
    const Value* find(std::uint64_t key) const {
        for (const Slot& slot : std::span(slots_).subspan(bucket_of(key), bucket_size)) {
            if (slot.key == key) {
                return &slot.value;
            }
        }
        return nullptr;
    }

    void keep(std::uint64_t key, const Value& value) {
        if (2 * used_ > slots_.size() && slots_.size() < most_entries_) {
            used_ = 0;
            for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
                if (slot.key != 0) {
                    slot_for(slot.key) = slot;
                }
            }
        }
        slot_for(key) = {key, value};
    }

private:
    static constexpr std::size_t bucket_size = 4;

    struct Slot {
        std::uint64_t key = 0;
        Value value{};
    };

    std::size_t bucket_of(std::uint64_t key) const { return key & (slots_.size() - bucket_size); }

    Slot& slot_for(std::uint64_t key) {
        const auto bucket = std::span(slots_).subspan(bucket_of(key), bucket_size);
        Slot* cheapest = bucket.data();
        for (Slot& slot : bucket) {
            if (slot.key == key || slot.key == 0) {
                used_ += slot.key == 0 ? 1 : 0;
                return slot;
            }
            cheapest = slot.value.work < cheapest->value.work ? &slot : cheapest;
        }
        return *cheapest;
    }

    std::size_t most_entries_;
    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t used_ = 0;
};

}  // namespace noripan::omok::engine
