#pragma once

#include "games/ladder/view/draw_board.hpp"
#include "games/ladder/view/show/show.hpp"

namespace noripan::ladder {

/// A sealed draw and its reveal: the board, with what is said and offered around it.
class DrawView {
public:
    /// True when the player asks to edit the names.
    bool board(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void cards(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column) const;

    bool presenting() const { return show_.has_value(); }
    void stop_presenting() { show_.reset(); }

private:
    void speak(ui::Ui& ui, const Scene<Game>& scene) const;
    void heading(ui::Ui& ui, const Scene<Game>& scene, Rect& area);
    bool actions(ui::Ui& ui, const Scene<Game>& scene, Rect row);
    void copy(const ui::Ui& ui, const Scene<Game>& scene);
    ui::Message message(ui::Ui& ui, const Scene<Game>& scene) const;
    /// The latest first, until all are there.
    std::vector<const Path*> arrivals(ui::Ui& ui, const Scene<Game>& scene) const;

    DrawBoard board_;
    SealPage seal_;
    std::optional<Show> show_;
    std::optional<Revision> copied_at_;
};

}  // namespace noripan::ladder
