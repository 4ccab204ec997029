#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>

#include "platform/linux/atspi/node.hpp"

namespace noripan::platform::atspi {

/// Keeps ATK's objects like the last Reading, and signals each difference.
class Tree {
public:
    explicit Tree(std::function<void(ReaderActed)> act);

    AtkObject* application() const { return application_.get(); }
    void update(ui::Reading reading, Frame frame);

private:
    struct Release {
        void operator()(AtkObject* object) const;
    };
    using Object = std::unique_ptr<AtkObject, Release>;
    using Changes = std::vector<std::pair<AtkObject*, ui::ShownWidget>>;

    Object make(AtkRole role, ui::ShownWidget widget);
    /// Returns what is to become of the objects that it has taken over from `old`.
    Changes rebuild(std::vector<ui::ShownWidget> widgets, std::map<std::string, Object>& old);
    void announce(std::string text);
    AtkObject* find(const std::string& id) const;

    Surroundings surroundings_;
    Object application_;
    Object frame_;
    /// Orca 43 does not hear announcements, but reads a notification when it is shown. It asks for
    /// the words later, so the last few are kept.
    std::deque<Object> notifications_;
    /// By id.
    std::map<std::string, Object> objects_;
};

}  // namespace noripan::platform::atspi
