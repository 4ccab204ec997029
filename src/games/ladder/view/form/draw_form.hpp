#pragma once

#include "games/ladder/rules/teams.hpp"
#include "games/ladder/view/form/conditions.hpp"
#include "games/ladder/view/form/groups_card.hpp"
#include "games/ladder/view/form/names_side.hpp"

namespace noripan::ladder {

/// Sets a draw up.
class DrawForm {
public:
    /// True when the player leaves it for the draw behind it.
    bool board(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void cards(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

    /// Takes a newly pasted text or opened file as the names, and says whether there was one.
    bool take_pasted_text(const ui::Ui& ui, const Scene<Game>& scene);
    /// Fills itself in from a draw that it did not make.
    void show(const ui::Ui& ui, const Scene<Game>& scene);

private:
    /// The search for teams that meet a group's conditions, and its verdict once there is one.
    struct Attempt {
        Group group;
        TeamSearch search;
        std::optional<TeamSearch::Verdict> verdict;
    };

    Draft& draft(const ui::Ui& ui, const Scene<Game>& scene);
    void stakes_side(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void preview(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);
    void try_to_start(const ui::Ui& ui, const Scene<Game>& scene);
    void go_on_searching(ui::Ui& ui, const Scene<Game>& scene);
    void start(const ui::Ui& ui, const Scene<Game>& scene, Group group);
    ui::Message message(const ui::Ui& ui, const Scene<Game>& scene);

    std::optional<Draft> draft_;
    std::optional<Attempt> attempt_;
    Revision pasted_ = 0;
    /// Faults are pointed out only once the player has tried to start.
    bool tried_ = false;
    bool shows_pairs_ = false;
    /// The player has opened the question of columns, although it was settled.
    bool asks_column_ = false;

    NamesSide names_;
    PairsPage pairs_;
    GroupsCard groups_;
    ui::Scroll results_scroll_;
    ui::Scroll preview_scroll_;
};

}  // namespace noripan::ladder
