#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "toolkit/host/input.hpp"

namespace noripan::ui {

/// Which control has the keyboard. With none, the board has it. Tab moves it and a click does not,
/// so keys still reach the board after a click on a button.
class Focus {
public:
    bool on_board() const { return holder_.empty(); }
    bool holds(std::string_view id) const { return holder_ == id; }
    /// Whether Tab moved it in the pass before.
    bool just_moved() const { return just_moved_; }
    bool holder_uses_arrows() const { return !on_board() && holder_ == arrow_user_; }
    bool in_text_field() const { return !on_board() && holder_ == text_field_; }

    /// Enters a control in this pass's Tab order, and says whether it has the focus.
    bool visit(std::string_view id);
    /// Tab comes here first from the board, and goes to the earlier stops last.
    void begin_here() { first_ = std::ssize(order_); }
    void give(std::string_view id) { holder_ = id; }
    /// As Tab would, from the next pass on.
    void move_to(std::string_view id) { moving_to_ = id; }
    void return_to_board() { holder_.clear(); }
    /// For the holder to call if it has a use for the arrows, which otherwise lead to the board.
    void claim_arrows() { arrow_user_ = holder_; }
    /// For a text field to call while it is the holder.
    void claim_text() { text_field_ = arrow_user_ = holder_; }

    void end_pass(const KeyPressed* key);

private:
    std::string holder_;
    std::string moving_to_;
    std::string arrow_user_;
    std::string text_field_;
    std::vector<std::string> order_;
    std::ptrdiff_t first_ = 0;
    bool just_moved_ = false;
};

}  // namespace noripan::ui
