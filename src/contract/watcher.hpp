#pragma once

namespace noripan {

/// Is told of each step that the rules take. An empty one, which play uses, costs a test for null.
/// It does not own whoever looks, and a step is good only during the call.
template <class RuleStep>
class Watcher {
public:
    template <class Look>
    static Watcher calling(const Look& look) {
        Watcher watcher;
        watcher.look_ = &look;
        watcher.call_ = [](const void* one, const RuleStep& step) {
            (*static_cast<const Look*>(one))(step);
        };
        return watcher;
    }

    bool is_looking() const { return call_ != nullptr; }

    void operator()(const RuleStep& step) const {
        if (is_looking()) {
            call_(look_, step);
        }
    }

    /// For a part of the rules whose steps are one alternative of a variant.
    template <class Part>
    Watcher<Part> of_part() const {
        return is_looking() ? Watcher<Part>::calling(*this) : Watcher<Part>{};
    }

private:
    const void* look_ = nullptr;
    void (*call_)(const void*, const RuleStep&) = nullptr;
};

}  // namespace noripan
