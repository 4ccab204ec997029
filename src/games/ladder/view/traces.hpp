#pragma once

#include "games/ladder/rules/game.hpp"
#include "toolkit/ui.hpp"

namespace noripan::ladder {

/// Times the animation of each path.
class Traces {
public:
    /// Sets off the paths that are new, and says whether there were any. Those that are there at
    /// the first look have arrived already.
    bool notice(const ui::Ui& ui, const Visible& game);
    bool has_noticed() const { return !set_off_at_.empty(); }

    float progress(ui::Ui& ui, const Path& path) const;
    bool arrived(ui::Ui& ui, const Path& path) const { return progress(ui, path) == 1; }
    bool has_set_off(int start) const { return set_off_at_[start].has_value(); }
    /// Once more, for those who missed it.
    void repeat(const ui::Ui& ui, int start) { set_off_at_[start] = ui.now; }
    void skip();

private:
    std::vector<std::optional<Instant>> set_off_at_;
};

}  // namespace noripan::ladder
