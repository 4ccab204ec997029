#pragma once

#include "games/ladder/view/seal_page.hpp"
#include "games/ladder/view/show/stage.hpp"

namespace noripan::ladder {

/// Presentation mode: a draw revealed to a room, one person at a time, and then its result board.
class Show {
public:
    explicit Show(const Visible& draw);

    /// False when the presenter leaves.
    bool draw(ui::Ui& ui, const Scene<Game>& scene, SealPage& seal, Rect area);

private:
    /// Sets new paths off, and greets those that arrive.
    Reveal follow(ui::Ui& ui, const ShownDraw& draw);
    /// What Space does.
    void go_on(const Scene<Game>& scene, const Reveal& reveal);
    bool buttons(ui::Ui& ui, const Scene<Game>& scene, const Reveal& reveal, Rect row);
    void copy_picture(const ui::Ui& ui, const Scene<Game>& scene);

    std::size_t first_path_;
    std::size_t known_paths_;
    Instant parted_at_;
    Instant set_off_at_;
    bool awaits_arrival_ = false;
    bool shows_board_;
    /// The place in an order whose turn it is.
    int turn_ = 0;
    std::optional<Instant> copied_at_;
};

}  // namespace noripan::ladder
