#include "games/ladder/view/traces.hpp"

#include <algorithm>

namespace noripan::ladder {

bool Traces::notice(const ui::Ui& ui, const Visible& game) {
    bool any = false;
    set_off_at_.resize(rail_count(game.ladder), Instant{});
    for (int rail = 0; rail < std::ssize(set_off_at_); ++rail) {
        if (std::ranges::count(game.paths, rail, &Path::start) == 0) {
            set_off_at_[rail].reset();
        } else if (!set_off_at_[rail]) {
            set_off_at_[rail] = ui.now;
            any = true;
        }
    }
    return any;
}

float Traces::progress(ui::Ui& ui, const Path& path) const {
    constexpr Millis for_each_row{60};
    constexpr Millis longest{3500};
    const int rows = path.corners.back().depth / points_per_row;
    return ui.progress(has_noticed() ? set_off_at_[path.start()].value_or(Instant{}) : Instant{},
                       std::min(Millis(800) + rows * for_each_row, longest));
}

void Traces::skip() {
    for (auto& moment : set_off_at_) {
        moment = moment ? std::optional(Instant{}) : std::nullopt;
    }
}

}  // namespace noripan::ladder
