#pragma once

#include <concepts>
#include <memory>
#include <utility>

namespace noripan {

/// Holds an object of any class derived from `Base`, and is copied like a plain value, as C++26's
/// std::polymorphic is. `Base` needs a virtual `Cloned<Base> clone() const`.
template <class Base>
class Cloned {
public:
    Cloned() = default;
    template <std::derived_from<Base> Derived>
    Cloned(Derived object) : held_(std::make_unique<Derived>(std::move(object))) {}

    Cloned(const Cloned& other) : held_(other ? other->clone().held_ : nullptr) {}
    Cloned(Cloned&&) noexcept = default;
    Cloned& operator=(Cloned other) noexcept {
        held_ = std::move(other.held_);
        return *this;
    }
    ~Cloned() = default;

    explicit operator bool() const { return held_ != nullptr; }
    Base& operator*() { return *held_; }
    const Base& operator*() const { return *held_; }
    Base* operator->() { return held_.get(); }
    const Base* operator->() const { return held_.get(); }

private:
    std::unique_ptr<Base> held_;
};

}  // namespace noripan
