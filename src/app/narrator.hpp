#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "toolkit/screen.hpp"

namespace noripan::app {

/// Makes a screen reader's share of each frame, so that every piece of news is spoken once.
class Narrator {
public:
    /// Call for every pass, since most are never presented.
    void keep_speech(const ui::Screen& screen);
    /// After another try, the same refusal is news again.
    void forget_message() { told_.erase("message"); }
    ui::Reading read(const ui::Screen& screen, std::string title);

private:
    std::vector<std::string> speech_;
    /// By topic.
    std::map<std::string, std::string> told_;
    std::set<std::string> advised_;
};

}  // namespace noripan::app
