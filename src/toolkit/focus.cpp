#include "toolkit/focus.hpp"

#include <algorithm>
#include <utility>

namespace noripan::ui {

bool Focus::visit(std::string_view id) {
    order_.emplace_back(id);
    return id == holder_;
}

void Focus::end_pass(const KeyPressed* key) {
    std::ranges::rotate(order_, order_.begin() + std::exchange(first_, 0));
    // The board is the last stop, and also takes over from a control that has gone.
    order_.emplace_back();
    const auto stops = std::ssize(order_);
    auto stop = std::min(std::ranges::find(order_, holder_) - order_.begin(), stops - 1);
    just_moved_ = key != nullptr && key->key == Key::tab && !key->modifiers.alt;
    if (just_moved_) {
        stop = (stop + (key->modifiers.shift ? stops - 1 : 1)) % stops;
    }
    holder_ = order_[stop];
    order_.clear();
    if (!moving_to_.empty()) {
        holder_ = std::exchange(moving_to_, {});
        just_moved_ = true;
    }
}

}  // namespace noripan::ui
